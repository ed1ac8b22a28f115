// A shader that reads iChannel0 without setting it.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { minimumLimits, mouse, screenshot, serve } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { corner, shader } from '../support/media.js';
import { expectColor, logged, markup, mount, pixels, pixelsWith } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

/** Red over blue, with a transparent right half. */
const photo = pngUrl(16, 16, (x, y) => (x > 7 ? [0, 0, 0, 0] : y < 8 ? [255, 0, 0, 255] : [0, 0, 255, 255]));
const SWAP = shader('vec4(texture(iChannel0, uv).grb, 1)');
const filter = (attributes, children) => markup('shader-effect', { code: SWAP, ...attributes }, children);
const quarters = (image) =>
  [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => image.at(x * image.width, y * image.height)));
const CLEAR = [0, 0, 0, 0];
const SWAPPED = [[0, 255, 0, 255], CLEAR, [0, 0, 255, 255], CLEAR];

describe('<shader-effect> as a filter', () => {
  it("takes its child's picture, size and shape, also with a source that comes late", async () => {
    const late = { code: '', shader: await serve('swap.glsl', SWAP, { delay: 50 }) };
    for (const attributes of [{}, late]) {
      let tag;
      const warnings = await logged(
        'warn',
        async () => (tag = await mount(filter(attributes, `<img src="${photo}">`))),
      );
      expect([quarters(pixels(tag)), warnings]).to.eql([SWAPPED, []]);
      expectColor((await screenshot(tag.firstChild)).at(2, 2), SWAPPED[0], 0, 'in place of the child');
    }
    await expectIdle();
  });

  it('is a background under its child again with channel0="none", or with a source that reads no channel', async () => {
    const tag = await mount(filter({ width: 16, height: 16 }, `<img src="${photo}">`));
    for (const [properties, color] of [
      [{ channel0: 'none' }, [0, 0, 0, 255]],
      [{ channel0: null }, SWAPPED[0]],
      [{ code: shader('vec4(1)') }, [255, 255, 255, 255]],
    ]) {
      expect((await pixelsWith(tag, properties)).at(2, 2)).to.eql(color);
      expectColor((await screenshot(tag.firstChild)).at(2, 2), color === SWAPPED[0] ? color : [255, 0, 0]);
    }
  });

  it('follows the pointer across its child', async () => {
    const code = shader('vec4(iMouse.xy / iResolution.xy, 0, texture(iChannel0, uv).a)');
    const child = `<img src="${photo}" width="100" height="100">`;
    const tag = await mount(filter({ code, pointer: 'hover' }, child));
    const { x, y } = tag.firstChild.getBoundingClientRect();
    await mouse.move(x + 20, y + 40);
    await eventually(() => expectColor(corner(tag), [51, 153, 0], 3));
    await mouse.move(0, 0);
  });

  it('takes the picture so far as a layer, in order and with a strength', async () => {
    const tag = await mount(`<uv-transform src="${photo}" width="16">${filter()}</uv-transform>`);
    expect(quarters(pixels(tag))).to.eql(SWAPPED);
    tag.firstChild.strength = 0.6;
    expectColor((await pixelsWith(tag, {})).at(2, 2), [102, 153, 0, 255], 1);
    tag.firstChild.strength = null;
    tag.insertAdjacentHTML(
      'beforeend',
      filter({ code: shader('texture(iChannel0, vec2(1. - uv.x, uv.y))'), alpha: 'straight' }),
    );
    expect(quarters(await pixelsWith(tag, {}))).to.eql([CLEAR, SWAPPED[0], CLEAR, SWAPPED[2]]);
  });

  it('moves with the background that it filters', async () => {
    const attributes = { code: shader('vec4(iTime, 0, 0, 1)'), width: 8, paused: true, 'current-time': 0.2 };
    const tag = await mount(markup('shader-effect', attributes, filter()));
    expect(corner(tag)).to.eql([0, 51, 0, 255]);
    expect((await pixelsWith(tag, { currentTime: 0.4 })).at(0, 0)).to.eql([0, 102, 0, 255]);
  });

  (minimumLimits ? it.skip : it)('gives the picture to its buffers too', async () => {
    const sum = shader('texture(iChannel1, uv) + texture(iChannel0, uv) * .2');
    const code = `${shader('texture(iChannel1, uv)')}\n#pragma pass buffer-a channel1=buffer-a\n${sum}`;
    const attributes = { code, channel1: 'buffer-a', paused: true, 'current-time': 2 / 60 };
    expectColor(pixels(await mount(filter(attributes, `<img src="${photo}">`))).at(2, 2), [153, 0, 0, 255], 1);
  });
});
