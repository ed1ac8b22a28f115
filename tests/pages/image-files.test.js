import { expect } from '@open-wc/testing';
import { encode } from 'fast-png';
import { screenshot, serve } from '../support/commands.js';
import { pngBytes, pngFile } from '../support/images.js';
import { expectColor, markup, mount, pixels } from '../support/tags.js';
import { linearProfile, withChunk, withLinearProfile, withOrientation } from './image-metadata.js';
import { BLUE, colorAt, expectAlike, GREEN, RED, sizeOf } from './support.js';

describe('one mask, saved in different ways', () => {
  const VALUES = [
    [128, 64, 200],
    [1, 254, 30],
    [0, 255, 128],
    [77, 77, 77],
  ];
  const plain = (alpha = 255) => pngBytes(4, 1, (x) => [...VALUES[x], alpha]);
  const files = {
    plain,
    'with a gamma chunk': () => withChunk(plain(), 'gAMA', [0, 1, 0x86, 0xa0]),
    'with an ICC profile': async () => withChunk(plain(), 'iCCP', await linearProfile()),
    'as a palette': () =>
      encode({ width: 4, height: 1, channels: 1, data: Uint8Array.of(0, 1, 2, 3), palette: VALUES }),
    'as a palette with transparency': () =>
      encode({
        width: 4,
        height: 1,
        channels: 1,
        data: Uint8Array.of(0, 1, 2, 3),
        palette: VALUES.map((rgb) => [...rgb, 0]),
      }),
    'in 16 bits with a gamma chunk': () =>
      withChunk(
        encode({
          width: 4,
          height: 1,
          channels: 3,
          depth: 16,
          data: Uint16Array.from(VALUES.flat(), (value) => value * 257),
        }),
        'gAMA',
        [0, 1, 0x86, 0xa0],
      ),
    'with colour under zero alpha': () => plain(0),
    'with colour under faint alpha': () => plain(3),
    'as an interlaced 2-bit palette with transparency': async () => {
      const png = await pngFile(
        { width: 4, height: 1, type: 3, depth: 2, interlaced: true, palette: VALUES },
        (x) => x,
      );
      return withChunk(png, 'tRNS', [0, 3, 0, 3], 12 + 3 * VALUES.length);
    },
    'as WebP with colour under faint alpha': async () => (await fetch('/tests/media/files/faint.webp')).bytes(),
  };
  /** Shows a data map's values as they reach the shader. */
  const code =
    'void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(4. * p.x / iResolution.x, 0), 0); }';

  for (const [name, bytes] of Object.entries(files)) {
    it(`${name}, it reaches a shader unchanged`, async () => {
      const channel0 = await serve(`${name}.png`, await bytes());
      const shot = await screenshot(await mount(markup('shader-effect', { code, channel0, width: 40, height: 10 })));
      VALUES.forEach((value, x) => expectColor(colorAt(shot, (x + 0.5) / 4, 0.5), value));
    });

    it(`${name}, it drives a layer as the plain file does, by URL and as an <img>`, async () => {
      const urls = [await serve('reference.png', plain()), await serve(`${name}.png`, await bytes())];
      const attributes = { 'blink-wave': 'sawtooth', paused: true, 'current-time': 0.7, width: 40, height: 10 };
      const tag = await mount(markup('emissive-waves', attributes));
      const shots = [];
      for (const blinkMask of [...urls, Object.assign(new Image(), { src: urls[1] })]) {
        await Object.assign(tag, { blinkMask, color: '#08f' }).whenRendered();
        shots.push(await screenshot(tag));
      }
      expect(colorAt(shots[0], 0.125, 0.5)).to.not.eql(colorAt(shots[0], 0.625, 0.5));
      for (const shot of shots.slice(1)) expectAlike(shot, shots[0], 0);
    });
  }

  it('as a JPEG file with an ICC profile, it reaches a shader unchanged', async () => {
    const context = new OffscreenCanvas(8, 8).getContext('2d');
    Object.assign(context, { fillStyle: '#808080' }).fillRect(0, 0, 8, 8);
    const jpeg = await (await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 1 })).bytes();
    const channel0 = await serve('profiled.jpg', await withLinearProfile(jpeg));
    const shot = await screenshot(await mount(markup('shader-effect', { code, channel0, width: 40, height: 10 })));
    expectColor(colorAt(shot, 0.5, 0.5), [128, 128, 128], 1);
  });

  it('in 16 bits, it keeps values that 8 bits lose', async () => {
    const png = await pngFile({ width: 4, height: 1, type: 0, depth: 16 }, (x) => 20 * x + 10);
    const magnified = code.replace('; }', ' * 65535. / 255.; }');
    const attributes = { code: magnified, channel0: await serve('deep.png', png), width: 40, height: 10 };
    const shot = await screenshot(await mount(markup('shader-effect', attributes)));
    for (let x = 0; x < 4; x++) expectColor(colorAt(shot, (x + 0.5) / 4, 0.5), Array(3).fill(20 * x + 10));
  });

  it('as OpenEXR with half and float channels, it reaches a shader unchanged', async () => {
    const read = 'void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(16, 2), 0); }';
    const attributes = { code: read, channel0: '/tests/media/files/mixed-piz.exr', width: 10, height: 10 };
    const shot = await screenshot(await mount(markup('shader-effect', attributes)));
    expectColor(colorAt(shot, 0.5, 0.5), [127.5, 127.5, 63.75], 1);
  });

  it('as a picture, it follows its ICC profile as an <img> does', async () => {
    const flat = pngBytes(8, 8, () => [128, 64, 200]);
    const src = await serve('managed.png', withChunk(flat, 'iCCP', await linearProfile()));
    const page = await mount(`<div><img src="${src}"><uv-transform src="${src}"></uv-transform></div>`);
    await page.firstElementChild.decode();
    const [image, tag] = [await screenshot(page.children[0]), await screenshot(page.children[1])];
    expectColor(colorAt(tag, 0.5, 0.5), colorAt(image, 0.5, 0.5), 2);
  });
});

describe('a large photo', () => {
  /** 3001 by 2000: stripes of one pixel, which must average to grey, and a red left half below them. */
  async function photo() {
    const context = new OffscreenCanvas(3001, 2000).getContext('2d', { willReadFrequently: true });
    Object.assign(context, { fillStyle: 'white' }).fillRect(0, 0, 3001, 2000);
    Object.assign(context, { fillStyle: 'red' }).fillRect(0, 1000, 1500, 1000);
    context.fillStyle = 'black';
    for (let x = 0; x < 3001; x += 2) context.fillRect(x, 0, 1, 1000);
    return context.canvas.convertToBlob();
  }

  it('keeps what its box needs, and has the rest again for a large export', async () => {
    const src = await serve('photo.png', await photo());
    const { prototype } = WebGL2RenderingContext;
    const [{ texImage2D }, widths] = [prototype, []];
    prototype.texImage2D = function (...args) {
      if (args.at(-1) instanceof ImageBitmap) widths.push(args.at(-1).width);
      texImage2D.apply(this, args);
    };
    try {
      const tag = await mount(markup('uv-transform', { src, width: 150 / devicePixelRatio }));
      const shot = await screenshot(tag);
      expect([widths, shot.height]).eql([[768], 100]);
      for (let x = 2; x < 148; x++) expectColor(shot.at(x, 20), [128, 128, 128], 6);
      expectColor(shot.at(20, 80), RED);
      await tag.toBlob({ width: 700 });
      expect(widths[1]).least(2048);
    } finally {
      prototype.texImage2D = texImage2D;
    }
  });
});

describe('a photo with EXIF rotation', () => {
  /** 64 by 32 as stored: green, with red in the top left and blue in the top right. */
  async function photo() {
    const context = new OffscreenCanvas(64, 32).getContext('2d');
    for (const [fillStyle, ...box] of [
      ['#0f0', 0, 0, 64, 32],
      ['#f00', 0, 0, 32, 16],
      ['#00f', 32, 0, 32, 16],
    ])
      Object.assign(context, { fillStyle }).fillRect(...box);
    return (await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 1 })).bytes();
  }

  // The box, then the top left, top right, bottom left and bottom right.
  const orientations = {
    2: [[64, 32], BLUE, RED, GREEN, GREEN],
    3: [[64, 32], GREEN, GREEN, BLUE, RED],
    6: [[32, 64], GREEN, RED, GREEN, BLUE],
    8: [[32, 64], BLUE, GREEN, RED, GREEN],
  };
  for (const [orientation, [size, ...quarters]] of Object.entries(orientations))
    it(`is upright, as src and as a child (orientation ${orientation})`, async () => {
      const src = await serve(`photo-${orientation}.jpg`, withOrientation(await photo(), Number(orientation)));
      const page = await mount(
        `<div><uv-transform src="${src}" width="${size[0]}"></uv-transform><uv-transform><img src="${src}"></uv-transform></div>`,
      );
      expect(pixels(page.lastElementChild).width).equal(size[0] * devicePixelRatio);
      for (const tag of [page.firstElementChild, page.querySelector('img')]) {
        expect(sizeOf(tag)).to.eql(size);
        const shot = await screenshot(tag);
        quarters.forEach((color, i) => expectColor(colorAt(shot, 0.25 + (i % 2) / 2, 0.25 + (i >> 1) / 2), color, 4));
      }
    });
});
