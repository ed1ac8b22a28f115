import { cacheDrained } from '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import { configure } from 'shader-elements';
import { collectGarbage } from '../support/commands.js';
import { lively } from '../support/effects.js';
import { shader } from '../support/media.js';
import { markup, mount, pixels, pixelsWith, rendered } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const previous = 'texelFetch(iChannel0, ivec2(pixel), 0)';
const code = `${shader(previous)}\n#pragma pass buffer-a channel0=buffer-a\n${shader(`${previous} + .1`)}`;
const feedback = (attributes) =>
  markup('shader-effect', { code, channel0: 'buffer-a', width: 80, height: 80, ...attributes });

describe('a shader with buffers', () => {
  it('keeps to max-pixel-ratio, moving or not', async () => {
    const tag = await mount(feedback({ 'max-pixel-ratio': devicePixelRatio / 2 }));
    expect(pixels(tag).width).to.equal(40 * devicePixelRatio);
    expect((await pixelsWith(tag, { paused: true })).width).to.equal(40 * devicePixelRatio);
    await expectIdle();
  });

  it('holds no more memory than the pixel budget stands for', async () => {
    // A buffer's pixel takes as much as eight of a frame's.
    configure({ pixelBudget: 8 * 20 * 20 });
    try {
      expect(pixels(await mount(feedback({ paused: true }))).width).to.equal(20);
    } finally {
      configure({ pixelBudget: 4096 * 4096 });
    }
  });
});

for (const [name, html] of Object.entries({
  feedback: feedback(),
  transition: lively('image-transition', { width: 20 }),
}))
  it(`lets go of a removed ${name} tag that was the last to draw`, async () => {
    const page = await mount('<div></div>');
    page.innerHTML = html;
    await rendered(page);
    const reference = new WeakRef(page.firstChild);
    page.replaceChildren();
    await cacheDrained();
    await eventually(async () => {
      await collectGarbage();
      expect(reference.deref()?.localName).to.equal(undefined);
    });
  });
