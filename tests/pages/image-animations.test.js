import { expect } from '@open-wc/testing';
import { GIFEncoder } from 'gifenc';
import 'shader-elements';
import { serve } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { mountShader } from '../support/media.js';
import {
  coverage,
  expectColor,
  expectSame,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  readImage,
} from '../support/tags.js';
import { until } from '../support/waiting.js';

const urlOf = (name) => `/tests/media/files/${name}`;
const walker = (name, more) =>
  mount(markup('uv-transform', { src: urlOf(name), width: 32, paused: true, 'current-time': 0, ...more }));

/** Which frame of a `walk` file the picture is. Each quarter is red, blue or clear. */
function frameIn(image) {
  const [red, ...others] = ['00', '10', '11', '01'].map(([x, y]) =>
    image.at(image.width * (0.25 + x / 2), image.height * (0.25 + y / 2)),
  );
  const index = others.findIndex((color) => color[3] > 128);
  expectColor(red, [255, 0, 0, 255], 8);
  others.forEach((color, i) => expectColor(color, i === index ? [0, 0, 255, 255] : [0, 0, 0, 0], 8, `quarter ${i}`));
  return index;
}

async function framesAt(tag, times) {
  const shown = [];
  for (const currentTime of times) shown.push(frameIn(await pixelsWith(tag, { currentTime })));
  return shown;
}

describe('an animated image', () => {
  const TIMES = [0, 0.45, 0.1, 0.399, 0.4, 0.65, 60.2, -0.1];
  const FRAMES = [0, 2, 1, 1, 2, 0, 1, 2];

  for (const name of ['walk.gif', 'walk.png', 'walk-after-still.png', 'walk.webp', 'walk-lossy.webp'])
    it(`follows the tag's time in both directions: ${name}`, async () =>
      expect(await framesAt(await walker(name), TIMES)).eql(FRAMES));

  it('plays as AVIF where the browser has a decoder for its frames, and otherwise says that it cannot', async () => {
    if (await globalThis.ImageDecoder?.isTypeSupported('image/avif'))
      return expect(await framesAt(await walker('walk.avif'), TIMES)).eql(FRAMES);
    const errors = [];
    const warnings = await logged('warn', async () =>
      errors.push(...(await logged('error', () => walker('walk.avif')))),
    );
    expect(warnings.join()).match(/cannot play .*walk\.avif/);
  });

  it('holds its last frame if it does not loop', async () =>
    expect(await framesAt(await walker('walk-once.gif'), [0.2, 0.65, 9, 0])).eql([1, 2, 2, 0]));

  it('plays by itself as a child, beside a tag that stands still', async () => {
    const still = await walker('walk.gif', { 'current-time': 0.2 });
    const tag = await mount(`<uv-transform><img src="${urlOf('walk.gif')}"></uv-transform>`);
    const seen = new Set();
    await until(() => seen.add(frameIn(pixels(tag))).size === 3);
    expect(frameIn(await pixelsWith(still, { fit: 'fill' }))).equal(1);
  });

  it('is exported at the time asked for', async () => {
    const blob = await (await walker('walk.webp')).toBlob({ time: 0.5 });
    expect(frameIn(readImage(await createImageBitmap(blob)))).equal(2);
  });

  it('is a map too', async () => {
    const code = 'void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(.75, .75)); }';
    const tag = await mountShader(code, { channel0: urlOf('walk.png'), paused: true, 'current-time': 0 });
    expectColor(pixels(tag).at(0, 0), [0, 0, 255]);
    expectColor((await pixelsWith(tag, { currentTime: 0.2 })).at(0, 0), [0, 0, 0]);
  });

  it('is a sprite too', async () => {
    const attributes = { src: urlOf('walk-once.gif'), count: 20, size: 40, paused: true, width: 40, height: 40 };
    const tag = await mount(markup('pixel-particles', { ...attributes, 'current-time': 0.2 }));
    const moving = pixels(tag);
    const still = pngUrl(32, 32, (x, y) => (x < 16 !== y < 16 ? [0, 0, 0, 0] : x < 16 ? [255, 0, 0] : [0, 0, 255]));
    expect(coverage(moving)).above(0);
    expectSame(await pixelsWith(tag, { src: still }), moving);
  });

  it('keeps no more than 32 MB of frames besides those in use', async () => {
    const [side, count] = [1024, 14];
    const gif = GIFEncoder();
    for (let i = 0; i < count; i++)
      gif.writeFrame(new Uint8Array(side * side), side, side, {
        palette: [
          [10 * i, 0, 0],
          [0, 0, 0],
        ],
        delay: 100,
      });
    gif.finish();
    const src = await serve('large.gif', gif.bytes());
    const [bitmaps, create] = [[], createImageBitmap];
    window.createImageBitmap = (...args) => create(...args).then((bitmap) => (bitmaps.push(bitmap), bitmap));
    try {
      const tag = await mount(markup('uv-transform', { src, width: 8, paused: true, 'current-time': 0 }));
      for (const i of [...Array(count).keys(), 2])
        expectColor((await pixelsWith(tag, { currentTime: i / 10 })).at(4, 4), [10 * i, 0, 0, 255]);
    } finally {
      window.createImageBitmap = create;
    }
    // Eight are spare. The first, the one shown, the next and its patch may be in use.
    expect(bitmaps.filter(({ width }) => width === side).length).within(8, 12);
  });
});

describe('a sprite sheet', () => {
  /** Three columns and two rows of 8 by 4 pixels, each with its number in red. */
  const cells = pngUrl(24, 8, (x, y) => [40 * (Math.floor(x / 8) + 3 * (y >> 2)), 0, 0]);
  const sheet = (more) =>
    mount(markup('uv-transform', { src: cells, sheet: '3 2', width: 32, paused: true, 'current-time': 0, ...more }));

  it('shows one whole cell at a time, in the shape of a cell', async () => {
    const tag = await sheet({ 'sheet-fps': 10 });
    for (const [currentTime, cell] of [
      [0, 0],
      [0.1, 1],
      [0.3, 3],
      [0.59, 5],
      [0.6, 0],
      [-0.05, 5],
    ]) {
      const image = await pixelsWith(tag, { currentTime });
      expect(image.width).equal(2 * image.height);
      expectColor(image.at(0, 0), [40 * cell, 0, 0, 255]);
      expectColor(image.at(image.width - 1, image.height - 1), [40 * cell, 0, 0, 255]);
    }
  });

  it('plays by itself, and leaves out the cells past sheet-frames', async () => {
    const tag = await sheet({ 'sheet-frames': 2, 'sheet-fps': 3 });
    expectColor((await pixelsWith(tag, { currentTime: 1 })).at(4, 4), [40, 0, 0]);
    tag.play();
    await until(() => pixels(tag).at(4, 4)[0] === 0);
  });
});
