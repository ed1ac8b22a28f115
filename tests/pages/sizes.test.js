import { census } from '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import { screenshot, setPixelRatio, setViewport } from '../support/commands.js';
import { expectColor, frames, mount, pixels } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import {
  BLACK,
  BLUE,
  colorAt,
  expectPatch,
  expectSharp,
  LOAD_PATCH,
  ownPage,
  RED,
  showsPatch,
  sizeOf,
} from './support.js';

const bufferOf = (tag) => ['width', 'height'].map((side) => tag.shadowRoot.querySelector('canvas')[side]);
const inDevicePixels = (...lengths) => lengths.map((length) => Math.round(length * devicePixelRatio));

describe("a tag wider than the GPU's largest buffer", () => {
  for (const paused of ['', 'paused'])
    it(`shows all of its picture, and leaves a small neighbour sharp (${paused || 'moving'})`, async () => {
      const page = await mount(
        `<div style="overflow: hidden"><test-patch checks quality="fixed" ${paused}></test-patch></div>`,
      );
      const [gl] = census.contexts;
      const width = gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) + 4000;
      page.insertAdjacentHTML(
        'beforeend',
        `<test-patch color="blue" width="${width}" height="40" ${paused}></test-patch>`,
      );
      const [small, wide] = page.children;
      await wide.whenRendered();
      expect(sizeOf(wide)).to.eql([width, 40]);
      for (const [scroll, color] of [
        [0, BLACK],
        [width, BLUE],
      ]) {
        page.scrollLeft = scroll;
        const shot = await screenshot({ x: 0, y: wide.getBoundingClientRect().y, width: 800, height: 40 });
        expectColor(colorAt(shot, 0.5, 0.25), color, 1);
        expectColor(colorAt(shot, 0.5, 0.75), BLUE, 1);
      }
      page.scrollLeft = 0;
      await eventually(async () => expectSharp(await screenshot(small)));
    });
});

describe('a full-screen hero and 200 cards at pixel ratio 3', () => {
  it('are all right, within the budget while they move, and each holds just its own pixels at rest', async () => {
    const pixelBudget = 1e6;
    const card = '<test-patch width="20" height="20" quality="fixed" style="float: left"></test-patch>';
    const { frame, view, drawn } = await ownPage(
      `${LOAD_PATCH}<test-patch color="blue" quality="fixed" style="position: fixed; width: 100%; height: 100%"></test-patch>${card.repeat(200)}`,
    );
    (await view.eval('import("/dist/shader-elements.js")')).configure({ pixelBudget });
    // This keeps the zoomed page within the viewport.
    frame.style.cssText += 'scale: 0.5; transform-origin: 0 0';
    const restore = await setPixelRatio(frame, 3);
    try {
      const [hero, ...cards] = view.document.querySelectorAll('test-patch');
      const expectAllRight = () =>
        [hero, ...cards].forEach((tag) => expectPatch(pixels(tag), tag === hero ? BLUE : RED));
      await drawn();
      expectAllRight();
      const drawnPixels = () => [hero, ...cards].reduce((sum, tag) => sum + pixels(tag).data.length / 4, 0);
      // The hero gives way in its first frame after the last card has joined.
      await eventually(() => expect(drawnPixels()).to.be.within(0.95 * pixelBudget, 1.02 * pixelBudget));

      for (const tag of [hero, ...cards]) tag.pause();
      await drawn();
      expectAllRight();
      expect(bufferOf(hero)).to.eql([1200, 900]);
      expect(new Set(cards.map((tag) => String(bufferOf(tag))))).to.eql(new Set(['60,60']));
    } finally {
      await restore();
    }
  });
});

describe('whenRendered() on a page too busy to say yet what is on screen', () => {
  it('draws a moving tag within the budget', async () => {
    const lateReports = `<script>
      IntersectionObserver = class extends IntersectionObserver {
        constructor(report, options) { super((entries) => setTimeout(report, 500, entries), options) }
      }
    </script>`;
    const { view, find, drawn } = await ownPage(lateReports + LOAD_PATCH);
    (await view.eval('import("/dist/shader-elements.js")')).configure({ pixelBudget: 10 * 10 });
    view.document.body.innerHTML = '<test-patch quality="fixed"></test-patch>';
    await drawn();
    expect(pixels(find('test-patch')).width).to.equal(10);
  });
});

describe('a change of pixel ratio', () => {
  it('repaints a paused tag, sharp, each time', async () => {
    const { frame, find, drawn } = await ownPage(`${LOAD_PATCH}<test-patch checks paused></test-patch>`);
    await drawn();
    const expectSharpAt = (ratio) =>
      eventually(async () => {
        expect(bufferOf(find('test-patch'))).to.eql([40 * ratio, 40 * ratio]);
        const side = (40 * ratio) / devicePixelRatio;
        expectSharp(await screenshot({ x: 0, y: 0, width: side, height: side }));
      });
    const [first, other] = [devicePixelRatio, devicePixelRatio === 2 ? 1 : 2];
    const restore = await setPixelRatio(frame, other);
    await expectSharpAt(other).finally(restore);
    await expectSharpAt(first);
  });
});

describe('resizing', () => {
  it('repaints a paused tag that follows the window, and lets it shrink again', async () => {
    const page = await mount(
      `<div style="display: flex"><test-patch checks paused style="flex: 1; height: 20px"></test-patch></div>`,
    );
    for (const width of [1000, 600, 800]) {
      await setViewport(width, 600);
      expect(sizeOf(page.firstElementChild)).to.eql([width, 20]);
      await eventually(async () => expectSharp(await screenshot(page.firstElementChild)));
    }
  });

  for (const paused of ['', 'paused'])
    it(`never leaves a blank frame, and ends sharp (${paused || 'moving'})`, async () => {
      const page = await mount(`<div>${`<test-patch quality="fixed" ${paused}></test-patch>`.repeat(2)}</div>`);
      const tag = page.firstElementChild;
      for (let width = 41; width <= 60; width++) {
        tag.style.width = `${width}px`;
        await frames(1);
        expectPatch(pixels(tag), RED, `at ${width} px`);
      }
      await eventually(() => expect(pixels(tag).width).to.equal(inDevicePixels(60)[0]));
    });

  it('comes back from a size of zero', async () => {
    const tag = await mount('<test-patch paused></test-patch>');
    for (const side of ['width', 'height']) {
      tag.style[side] = 0;
      tag.color = side === 'width' ? 'blue' : 'red';
      await tag.whenRendered();
      tag.style[side] = '';
      await showsPatch(tag, side === 'width' ? BLUE : RED);
    }
  });

  it('does not feed back into the size of a tag that fills a parent with no height', async () => {
    const page = await mount(
      '<div style="width: 100px"><test-patch style="width: 100%; height: 100%"></test-patch></div>',
    );
    await frames(10);
    expect(sizeOf(page.firstElementChild)).to.eql([100, 100]);
    await showsPatch(page.firstElementChild, RED);
  });

  it('draws at the size of the box, not of its transform, so a tag that grows from nothing ends sharp', async () => {
    const tag = await mount('<test-patch checks paused style="scale: 0"></test-patch>');
    tag.style.scale = '';
    await eventually(async () => expectSharp(await screenshot(tag)));
  });
});
