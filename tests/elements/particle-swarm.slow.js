import '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { engine, mouse, touch } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { blob } from '../support/particles.js';
import { coverage, expectColor, expectSame, markup, mount, pixels, pixelsWith } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const CLEAR = [0, 0, 0, 0];
const LEFT = pngUrl(96, 96, (x) => (x < 32 ? [255, 0, 0, 255] : CLEAR));
const RIGHT = pngUrl(96, 96, (x) => (x >= 64 ? [0, 0, 255, 255] : CLEAR));
const FULL = pngUrl(96, 96, (x, y) => [x * 2, y * 2, 128]);

const swarm = (attributes) =>
  mount(markup('particle-swarm', { width: 96, bleed: 0, style: 'position: fixed; left: 0; top: 0', ...attributes }));

/** The colour at a point in CSS pixels. */
const colorAt = (tag, x, y) => pixels(tag).at(Math.floor(x * devicePixelRatio), Math.floor(y * devicePixelRatio));
const middleOf = (tag) => blob(pixels(tag)).x / devicePixelRatio;

describe('<particle-swarm>', () => {
  beforeEach(() => mouse.move(790, 590));

  it("puts all of `count` on the subject, evenly and in the subject's colours", async () => {
    const tag = await swarm({ src: LEFT, count: 48, size: 0.5, variation: 0 });
    const { data } = pixels(tag);
    const area = data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value / 255 : sum), 0) / devicePixelRatio ** 2;
    // Each of them has 8 by 8 pixels to itself, and so is a disc 4 across.
    expect(area / (4 * Math.PI)).to.be.closeTo(48, 3);
    expect(middleOf(tag)).to.be.closeTo(16, 2);
    await pixelsWith(tag, { count: 2000, size: 2 });
    expectColor(colorAt(tag, 16, 48), [255, 0, 0, 255], 2);
    expect(colorAt(tag, 60, 48)).to.eql(CLEAR);
    await expectIdle();
  });

  it('gathers by progress', async () => {
    const tag = await swarm({ src: LEFT, progress: 0 });
    expect(coverage(pixels(tag))).to.equal(0);
    const scattered = blob(await pixelsWith(tag, { progress: 0.4 }));
    const gathered = blob(await pixelsWith(tag, { progress: 1 }));
    expect(scattered.width).to.be.above(1.5 * gathered.width);
  });

  it('parts round the mouse, holds that with no frames, and springs back exactly', async () => {
    const tag = await swarm({ src: FULL, count: 1500, size: 2, radius: 24 });
    const home = pixels(tag);
    await mouse.move(48, 48);
    await expectIdle();
    expect([colorAt(tag, 48, 48)[3], colorAt(tag, 8, 8)[3]]).to.eql([0, 255]);
    await mouse.move(300, 300);
    await eventually(() => expectSame(pixels(tag), home));
    await expectIdle();
  });

  (engine === 'chromium' ? it : it.skip)('parts round each finger', async () => {
    const tag = await swarm({ src: FULL, count: 1500, size: 2, radius: 16 });
    await touch.start(20, 20, 0);
    await touch.start(76, 76, 1);
    try {
      await eventually(() =>
        expect([20, 48, 76].map((at) => colorAt(tag, at, at)[3] > 0)).to.eql([false, true, false]),
      );
    } finally {
      await touch.end(0);
      await touch.end(1);
    }
  });

  it('flies to a new subject, and ends as a new tag would be', async () => {
    const tag = await swarm({ src: LEFT, count: 500, duration: 60 });
    await pixelsWith(tag, { src: RIGHT });
    expect(middleOf(tag)).to.be.closeTo(16, 2);
    const start = tag.currentTime;
    await pixelsWith(tag, { paused: true, currentTime: start + 33 });
    expect(middleOf(tag)).to.be.within(30, 66);
    const landed = await pixelsWith(tag, { currentTime: start + 60 });
    expectSame(landed, pixels(await swarm({ src: RIGHT, count: 500 })));
  });
});
