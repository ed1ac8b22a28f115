// Real overload: shaders that are made slower until the page gives way. No test here asserts how long anything takes.
import { census, growth } from '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import { configure, defineEffect, flag, number, standalone } from 'shader-elements';
import { frames, mount } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

// Each canvas then holds just its own picture.
configure({ presenter: 'copy' });

const SIDE = 128;

const slow = standalone({
  params: { work: number(0), content: flag() },
  size: [SIDE, SIDE],
  glsl: `vec4 paint(vec2 uv) {
    float sum = uv.x + time;
    for (float i = 0.; i < work; i++) sum = sin(sum + uv.y + i);
    return vec4(0, 1, sum * .1 + .1, 1);
  }`,
});
defineEffect('slow-patch', {
  ...slow,
  plan(node, scope) {
    scope.layout.pageContent = node.values.content;
    return slow.plan(node, scope);
  },
});

const canvasOf = (tag) => tag.shadowRoot.querySelector('canvas');
const shows = (tag) => getComputedStyle(canvasOf(tag)).visibility === 'visible';
const isFullSize = (tag) => canvasOf(tag).width === SIDE * devicePixelRatio;

/** Doubles a tag's work, with enough draws each time for it to be judged, until the page gives way as `test` says. */
async function slowDown(tag, test) {
  for (tag.work = 4000; ; tag.work *= 2) {
    const { draws } = census;
    await until(() => test() || census.draws > draws + 30);
    if (test()) return;
  }
}

describe('under overload', () => {
  it('a costly tag shrinks, its neighbour does not, and no pixel is read back to find that out', async () => {
    const page = await mount('<div><slow-patch></slow-patch><slow-patch></slow-patch></div>');
    const [costly, cheap] = page.children;
    const { readbacks } = await growth(() => slowDown(costly, () => !isFullSize(costly) && isFullSize(cheap)));
    expect(readbacks).to.equal(0);
    costly.work = 0;
    await until(() => isFullSize(costly));
  });

  it('page content keeps its resolution, steps aside, stays there while it is slow, and comes back', async () => {
    const tag = await mount('<slow-patch content></slow-patch>');
    const sizes = new Set();
    await slowDown(tag, () => sizes.add(isFullSize(tag)) && !shows(tag));
    expect([...sizes]).to.eql([true]);
    tag.work *= 2;
    const shown = [];
    const watcher = new MutationObserver(() => shown.push(shows(tag)));
    watcher.observe(canvasOf(tag), { attributes: true });
    await expectIdle();
    const { draws } = census;
    await until(() => census.draws > draws, 'it is tried again');
    await expectIdle();
    expect(shown).not.to.include(true);
    tag.work = 0;
    await until(() => shows(tag));
    watcher.disconnect();
    expect(isFullSize(tag)).to.equal(true);
  });

  it('page content that has stepped aside shows again once it is paused', async () => {
    const tag = await mount('<slow-patch content></slow-patch>');
    await slowDown(tag, () => !shows(tag));
    tag.pause();
    await tag.whenRendered();
    expect([shows(tag), isFullSize(tag)]).to.eql([true, true]);
    await expectIdle();
  });
});

it('page content past the pixel budget skips frames, and keeps its resolution', async () => {
  const tag = await mount('<slow-patch content></slow-patch>');
  configure({ pixelBudget: (SIDE * devicePixelRatio) ** 2 / 30 });
  try {
    await frames(2);
    const start = performance.now();
    const { draws } = await growth(() => frames(30));
    expect(draws).to.be.at.most((performance.now() - start) / 500 + 2);
    expect(isFullSize(tag)).to.equal(true);
  } finally {
    configure({ pixelBudget: 4096 * 4096 });
  }
});

it('a display that is held at 30 Hz is not taken for overload', async function () {
  // Another test file that compiles shaders can really overload the machine for a while.
  this.retries(3);
  const real = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => real(() => real(callback));
  try {
    const tag = await mount('<slow-patch></slow-patch>');
    const { draws } = census;
    const widths = new Set();
    await eventually(async () => {
      widths.add(canvasOf(tag).width);
      expect(census.draws - draws).to.be.above(110);
    });
    expect([...widths]).to.eql([SIDE * devicePixelRatio]);
  } finally {
    window.requestAnimationFrame = real;
  }
});
