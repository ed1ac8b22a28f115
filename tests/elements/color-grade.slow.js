import { expect } from '@open-wc/testing';
import { disc, grey, itStaysSmooth, mean, photo, pixelsIn, ramp, range, shot } from '../support/finishes.js';
import { difference, expectColor, expectSame } from '../support/tags.js';
import 'shader-elements';

describe('<color-grade>', () => {
  const graded = (attributes) => shot('color-grade', attributes);

  it('maps black to the first colour and white to the last', async () => {
    const image = await graded({ src: ramp, colors: 'rgb(20 16 120), rgb(255 140 160)' });
    expectColor(image.at(0, 5), [20, 16, 120], 2);
    expectColor(image.at(47, 5), [255, 140, 160], 2);
  });

  it('changes nothing at neutral values, and shows `dusk` when none is set', async () => {
    expect(
      difference(await graded({ src: photo, contrast: 1 }), await graded({ src: photo, disabled: true })).worst,
    ).to.be.at.most(1);
    expectSame(await graded({ src: photo }), await graded({ src: photo, preset: 'dusk' }));
  });

  it('doubles the light with one stop of exposure', async () => {
    expectColor((await graded({ src: grey(100), exposure: 1 })).at(9, 9), [138, 138, 138], 2);
  });

  it('darkens away from the focal point', async () => {
    const image = await graded({ src: grey(200), vignette: 1, 'focal-point': '0 0' });
    expectColor(image.at(2, 2), [200, 200, 200], 1);
    expect(image.at(45, 45)[0]).to.be.below(60);
  });

  it('adds grain and paper that keep the tone and the silhouette', async () => {
    for (const texture of ['grain', 'paper']) {
      const list = pixelsIn(await graded({ src: grey(128), [texture]: 0.8 }));
      expect(range(list, 1), texture).to.be.above(20);
      expect(mean(list, 1), texture).to.be.closeTo(128, 14);
      expect((await graded({ src: disc, [texture]: 0.8 })).at(3, 3)[3]).to.equal(0);
    }
  });

  itStaysSmooth('color-grade', { src: photo, grain: 0.5, speed: 1 }, 1 / 24);
});
