import { census } from '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { frames, markup, mount } from '../support/tags.js';
import { eventually, until } from '../support/waiting.js';

const gradient = (attributes, content) =>
  markup('mesh-gradient', { width: 32, quality: 'fixed', ...attributes }, content);

/** The draws in each of some frames in a row, after `change` has run in the frame before. */
async function drawsByFrame(change) {
  const counts = [];
  await frames(2);
  while (counts.length < 12) {
    const { draws } = census;
    change?.(counts.length);
    await frames(1);
    counts.push(census.draws - draws);
  }
  return counts;
}

describe('fps="auto"', () => {
  it('draws slow backgrounds 15 times a second, in the same frames, and sleeps in between', async () => {
    const tag = await mount(gradient());
    await frames(1);
    await mount(gradient({ seed: 1 }, '<p>Text on top</p>'));
    expect(tag.fps).to.equal('auto');
    await eventually(async () => expect(new Set(await drawsByFrame())).to.have.all.keys(0, 2));
    const start = performance.now();
    const { draws, frameRequests } = census;
    await until(() => census.draws >= draws + 20);
    const ticks = (census.draws - draws) / 2;
    expect(ticks).to.be.at.most((15 * (performance.now() - start)) / 1000 + 2);
    expect(census.frameRequests - frameRequests).to.be.at.most(2.5 * ticks);
  });

  // prettier-ignore
  const EVERY_FRAME = {
    'fps="0"': [{ fps: 0 }],
    'a high speed': [{ speed: 10 }],
    'a high playback rate': [{ 'playback-rate': -10 }],
    'a value in motion': [{ folds: 'loop(0, 0.1 / 100s linear)' }],
    'a layer': [{}, '<color-grade></color-grade>'],
  };
  for (const [name, [attributes, content]] of Object.entries(EVERY_FRAME))
    it(`draws every frame with ${name}`, async () => {
      await mount(gradient(attributes, content));
      await eventually(async () => expect(await drawsByFrame()).not.to.include(0));
    });

  it('draws every frame while a script changes a value', async () => {
    const tag = await mount(gradient());
    await eventually(async () => {
      const counts = await drawsByFrame((n) => Object.assign(tag, { rotation: n + 1 }));
      expect(counts.slice(1)).not.to.include(0);
    });
  });
});
