import { expect } from '@open-wc/testing';
import { screenshot, setReducedMotion } from '../support/commands.js';
import { effects, lively } from '../support/effects.js';
import { coverage, difference, expectDifferent, expectSame, frames, mount, pixels } from '../support/tags.js';
import { expectIdle } from '../support/waiting.js';
import { expectMoving, ownPage } from './support.js';

const SIZE = 'width="96" height="96" quality="fixed"';

describe('displays of 30, 60 and 144 Hz', () => {
  /** The page's frames are real, and their time stamps are the test's. */
  const STEPPED_CLOCK = `<script>
    window.now = 0;
    performance.now = () => now;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback(now));
  </script><script type="module" src="/dist/shader-elements.js"></script>`;
  const TAGS = ['orbit-ring trail="0.5"', 'emissive-waves', 'pixel-particles'].map(
    (tag) => `<${tag} ${SIZE}></${tag.split(' ')[0]}>`,
  );

  it('show the same pictures at the same time', async () => {
    const results = [];
    for (const hertz of [30, 60, 144]) {
      const { frame, view, drawn } = await ownPage(STEPPED_CLOCK + TAGS.join(''));
      const read = () => [...view.document.querySelectorAll('[quality]')].map((tag) => pixels(tag));
      await drawn();
      const start = read();
      for (let step = 1; step <= hertz / 6; step++) {
        view.now = (1000 * step) / hertz;
        await frames(1);
      }
      await drawn();
      results.push(read());
      results.at(-1).forEach((picture, i) => expectDifferent(picture, start[i]));
      frame.remove();
    }
    for (const pictures of results.slice(1)) pictures.forEach((picture, i) => expectSame(picture, results[0][i]));
  });
});

describe('reduced motion', () => {
  afterEach(() => setReducedMotion(false));

  async function expectStill(page) {
    await expectIdle();
    const first = await screenshot(page);
    await frames(3);
    expect(difference(first, await screenshot(page)).count).to.equal(0);
  }

  it('switched on gives every tag a still with something in it and no draws, and switched off gives motion', async function () {
    // It compiles the shaders of every tag.
    this.timeout(480_000);
    const page = await mount(
      `<div>${effects.map(([name]) => lively(name, { width: 48, height: 48, quality: 'fixed' })).join('')}</div>`,
    );
    await setReducedMotion(true);
    await expectStill(page);
    for (const tag of page.children) expect(coverage(pixels(tag)), tag.localName).to.be.above(0.02);
    await setReducedMotion(false);
    await Promise.all([...page.children].map((tag) => expectMoving(tag, pixels)));
  });

  it('holds a tag that is added under it, until play() is called', async () => {
    await setReducedMotion(true);
    const tag = await mount(`<orbit-ring ${SIZE}></orbit-ring>`);
    await expectStill(tag);
    tag.play();
    await expectMoving(tag);
  });

  it('leaves a paused tag on its own frame', async () => {
    const tag = await mount(`<orbit-ring ${SIZE} paused current-time="0.4"></orbit-ring>`);
    const before = await screenshot(tag);
    for (const on of [true, false]) {
      await setReducedMotion(on);
      await expectStill(tag);
      expectSame(await screenshot(tag), before);
    }
  });
});
