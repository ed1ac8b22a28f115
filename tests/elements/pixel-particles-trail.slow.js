import '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { engine, mouse, screenshot, swipeTwoFingers } from '../support/commands.js';
import { blob, particles } from '../support/particles.js';
import { coverage, mount, pixels } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

const AT_THE_CORNER = 'position: fixed; left: 0; top: 0';
/** Squares of 4 px that stay where they are born, one for every 10 px. */
const dots = (changes) =>
  particles({ paused: null, spacing: 10, count: 100, lifetime: 1000, style: AT_THE_CORNER, ...changes });

/** Its squares and its bounds, in CSS pixels. */
function trailOf(tag) {
  const { area, width, height, y } = blob(pixels(tag));
  const ratio = devicePixelRatio;
  return { squares: Math.round(area / 16 / ratio ** 2), width: width / ratio, height: height / ratio, y: y / ratio };
}

describe('<pixel-particles> with spacing', () => {
  beforeEach(() => mouse.move(700, 500));

  it('shows nothing and asks for no frames until the pointer has moved', async () => {
    const tag = await mount(`<pixel-particles preset="trail" style="${AT_THE_CORNER}"></pixel-particles>`);
    await mouse.move(20, 150);
    await expectIdle();
    expect(coverage(pixels(tag))).to.equal(0);
  });

  it('emits by the distance, however many moves that takes, and no more while the pointer rests', async () => {
    const tag = await dots();
    for (const x of [10, 13, 19, 75]) await mouse.move(x, 30);
    await eventually(() => expect(trailOf(tag)).to.eql({ squares: 6, width: 54, height: 4, y: 30 }));
  });

  it('keeps the youngest `count`, and rests when they have died', async () => {
    const tag = await dots({ count: 3 });
    for (const x of [10, 95]) await mouse.move(x, 30);
    await eventually(() => expect(trailOf(tag)).to.include({ squares: 3, width: 24 }));
    tag.lifetime = 0.1;
    await expectIdle();
    expect(coverage(pixels(tag))).to.equal(0);
  });

  it('follows the pointer over the page', async () => {
    await mount(`<pixel-particles preset="trail" area="page" colors="red" lifetime="1000" size-over-life="1"
      speed="0" gravity="0 0" accents="false"></pixel-particles>`);
    let y = 380;
    await until(async () => {
      y += 1;
      for (const x of [420, 480]) await mouse.move(x, y);
      const { data } = await screenshot({ x: 400, y: 350, width: 100, height: 100 });
      return data.some((value, i) => i % 4 === 1 && value < 60);
    });
  });

  (engine === 'chromium' ? it : it.skip)('leaves a trail for each finger, and none between them', async () => {
    const tag = await dots({ style: `${AT_THE_CORNER}; touch-action: none` });
    // The same path again puts its squares on the same places.
    await eventually(async () => {
      await swipeTwoFingers([10, 52], [20, 80]);
      await tag.whenRendered();
      expect(trailOf(tag)).to.include({ squares: 8, height: 64, y: 50 });
    });
  });
});
