import '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { engine, mouse, screenshot, setReducedMotion, swipeTwoFingers, touch } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { clipFrames, meanDifference } from '../support/loops.js';
import { coverage, expectDifferent, expectSame, frames, markup, mount } from '../support/tags.js';
import { pixels, pixelsWith, readImage, record } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

const PHOTO = pngUrl(64, 64, (x, y) => [x * 4, y * 4, (x + y) % 8 < 4 ? 255 : 0]);
const AT_THE_CORNER = 'position: fixed; left: 0; top: 0';
const inChromium = engine === 'chromium' ? it : it.skip;

const fluid = (attributes, content) => mount(markup('pointer-fluid', { width: 48, ...attributes }, content));
const exported = async (tag, options) => readImage(await createImageBitmap(await tag.toBlob(options)));
const alphaAt = (image, x, y) => image.at(Math.floor(x * image.width), Math.floor(y * image.height))[3];

/** Moves the mouse to and fro along a row until an assertion holds. */
function strokeUntil([left, right, y], assert) {
  let moves = 0;
  return eventually(async () => {
    await mouse.move(moves++ % 2 ? left : right, y);
    await assert();
  });
}

describe('<pointer-fluid>', () => {
  beforeEach(() => mouse.move(790, 590));

  for (const pattern of ['ink', 'smoke', 'trail', 'ripples', 'smear']) {
    it(`draws ${pattern} along the mouse's path, and then rests blank`, async () => {
      const tag = await fluid({ pattern, width: 96, height: 96, stir: 0, lifetime: 0.5, style: AT_THE_CORNER });
      expect(coverage(pixels(tag))).to.equal(0);
      await strokeUntil([20, 76, 24], () => {
        const image = pixels(tag);
        expect(alphaAt(image, 0.5, 0.25)).to.be.above(alphaAt(image, 0.5, 0.9) + 20);
      });
      await expectIdle();
      expect(pixels(tag).data.every((value) => !value)).to.equal(true);
    });
  }

  it('gives equal seeks and equal exports the same picture, whatever came before', async () => {
    const tag = await fluid({ paused: true, 'current-time': 5 });
    const first = pixels(tag);
    expectDifferent(await pixelsWith(tag, { currentTime: 4.9 }), first);
    expectSame(await pixelsWith(tag, { currentTime: 5 }), first);
    expectSame(await exported(tag, { time: 7 }), await exported(tag, { time: 7 }));
  });

  inChromium('runs at the same pace at 18, 30, 60 and 144 frames a second', async () => {
    const tag = await fluid({ pattern: 'ripples', stir: 0, paused: true, 'current-time': 0 });
    tag.splash();
    const lastAt = async (fps) => (await clipFrames(tag, { start: 0, duration: 1 / 6 + 1 / fps, fps })).at(-1);
    const usual = await lastAt(60);
    expect(coverage(usual)).to.be.above(0.05);
    for (const fps of [18, 30]) expect(meanDifference(await lastAt(fps), usual), `${fps}`).to.equal(0);
    // A clip has at most 60 frames a second, so time is slowed for the rest.
    tag.playbackRate = 60 / 144;
    const fast = (await clipFrames(tag, { start: 0, duration: 25 / 60, fps: 60 })).at(-1);
    expect(meanDifference(fast, usual), '144').to.equal(0);
  });

  it('keeps its dye through a resize and a stall', async () => {
    const tag = await fluid({ width: 96, height: 96, stir: 0, lifetime: 60, style: AT_THE_CORNER });
    await strokeUntil([20, 76, 48], () => expect(coverage(pixels(tag))).to.be.above(0.02));
    const end = performance.now() + 400;
    while (performance.now() < end);
    expect(coverage(await pixelsWith(tag, { width: 140 }))).to.be.within(0.01, 0.9);
  });

  it('is a still under reduced motion, which the pointer does not stir', async () => {
    await setReducedMotion(true);
    try {
      const tag = await fluid({ style: AT_THE_CORNER });
      const still = pixels(tag);
      for (const x of [5, 40]) await mouse.move(x, 12);
      await expectIdle();
      expect(coverage(still)).to.be.above(0.05);
      expectSame(pixels(tag), still);
    } finally {
      await setReducedMotion(false);
    }
  });

  it("as a hidden mask, follows the pointer across each user's own box", async () => {
    const user = `<color-grade preset="duotone" src="${PHOTO}" width="64" mask="#stroke" style="float: left"></color-grade>`;
    const page = await mount(`<div style="${AT_THE_CORNER}">${user}${user}
      <pointer-fluid id="stroke" colors="white" scale="3" hidden></pointer-fluid></div>`);
    const [first, second] = page.children;
    const plain = pixels(first);
    await strokeUntil([74, 118, 32], () => expectDifferent(pixels(second), plain));
    expectSame(pixels(first), plain);
  });

  it('over the page, shows strokes and lets clicks through', async () => {
    const page = await mount(`<div><button style="${AT_THE_CORNER}; width: 60px; height: 60px"></button>
      <pointer-fluid area="page" pattern="trail" colors="red" detail="0.2"></pointer-fluid></div>`);
    const clicks = record(page.firstElementChild, 'click');
    await strokeUntil([300, 400, 300], async () => {
      expect((await screenshot({ x: 348, y: 298, width: 4, height: 4 })).at(2, 2)[1]).to.be.below(60);
    });
    await mouse.click(30, 30);
    await until(() => clicks.length === 1);
  });

  inChromium('is stirred by each finger, with no stroke between them', async () => {
    const style = `${AT_THE_CORNER}; touch-action: none`;
    const tag = await fluid({ pattern: 'trail', width: 96, height: 96, stir: 0, lifetime: 60, style });
    await eventually(async () => {
      await swipeTwoFingers([10, 86], [19, 77]);
      await frames(2);
      expect([0.2, 0.5, 0.8].map((y) => alphaAt(pixels(tag), 0.5, y))).to.eql([255, 0, 255]);
    });
  });

  inChromium('lets a finger scroll the page', async () => {
    const page = await mount(`<div style="${AT_THE_CORNER}; height: 200px; overflow: auto">
      <pointer-fluid pattern="trail" width="60" height="400" stir="0" lifetime="60"></pointer-fluid></div>`);
    await until(async () => {
      await touch.start(20, 180);
      for (const y of [150, 110, 70]) await touch.move(20, y);
      await touch.end();
      return page.scrollTop > 20 && coverage(pixels(page.firstElementChild)) > 0;
    });
  });
});
