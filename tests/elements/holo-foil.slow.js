import { expect } from '@open-wc/testing';
import { grey, itStaysSmooth, mean, photo, pixelsIn, range, shot, show } from '../support/finishes.js';
import { expectColor, mount, pixelsWith } from '../support/tags.js';
import 'shader-elements';

describe('<holo-foil>', () => {
  it('shows a rainbow on black and on white', async () => {
    for (const level of [0, 255]) {
      const list = pixelsIn(await shot('holo-foil', { src: grey(level) }));
      expect(
        range(
          list.map(([r, , b]) => [r - b]),
          0,
        ),
        `red against blue on ${level}`,
      ).to.be.above(80);
    }
  });

  it('leaves the subject alone at intensity 0', async () => {
    expectColor((await shot('holo-foil', { src: grey(90), intensity: 0 })).at(20, 20), [90, 90, 90, 255], 1);
  });

  it('puts the spotlight at the focal point', async () => {
    const image = await shot('holo-foil', {
      src: grey(20),
      pattern: 'spotlight',
      'focal-point': '.8 .8',
      scale: 0.6,
      colors: 'blue',
    });
    expect(mean(pixelsIn(image, 34, 34, 8, 8), 2)).to.be.above(120);
    expectColor(image.at(8, 8), [20, 20, 20], 3);
  });

  it('passes the shine from left to right, and then rests', async () => {
    const tag = await show('holo-foil', { src: grey(20), pattern: 'shine' });
    const row = async (currentTime) => pixelsIn(await pixelsWith(tag, { currentTime }), 0, 24, 48, 1).map(([, g]) => g);
    const peak = (levels) => levels.indexOf(Math.max(...levels));
    expect(peak(await row(1.3)) - peak(await row(0.9))).to.be.above(10);
    expect(Math.max(...(await row(3)))).to.be.at.most(21);
  });

  it('passes a shimmer along quiet words, which is darker than they are on a light page', async () => {
    const tag = await mount(
      '<holo-foil preset="shimmer" paused style="font:30px monospace;color:#000">████████████</holo-foil>',
    );
    const row = async (currentTime) => {
      const image = await pixelsWith(tag, { currentTime });
      return pixelsIn(image, 4, image.height >> 1, image.width - 8, 1).map(([, green, , alpha]) =>
        alpha > 250 ? green : 112,
      );
    };
    const early = await row(0.6);
    const late = await row(1.1);
    expect(Math.max(...early)).to.be.within(100, 119);
    expect(Math.min(...early)).to.be.below(10);
    expect(late.indexOf(Math.min(...late)) - early.indexOf(Math.min(...early))).to.be.above(60);
  });

  for (const pattern of ['foil', 'glitter']) itStaysSmooth('holo-foil', { src: photo, pattern });
});
