import { expect, fixtureSync } from '@open-wc/testing';
import { encode } from 'fast-png';
import 'shader-elements';
import { requests, serve } from '../support/commands.js';
import { pngBytes, pngUrl, rawImage, solidUrl } from '../support/images.js';
import { expectColor, expectSame, logged, markup, mount, pixels, pixelsWith, record, toSrgb } from '../support/tags.js';

/** Shows a data map's B channel as light, so the screen has its value encoded as sRGB. */
const showData = (source) =>
  mount(markup('emissive-waves', { 'trace-map': source, 'trace-frequency': 0, width: 8, height: 8 }));

/** Sets `src` on a new tag, and resolves to the one error that follows. */
async function failure(src) {
  const tag = fixtureSync('<uv-transform width="8"></uv-transform>');
  const [errors, loads] = [record(tag, 'error'), record(tag, 'load')];
  tag.src = src;
  const lines = await logged('error', async () => {
    await tag.whenRendered();
    await pixelsWith(tag, { fit: 'fill' }).catch(() => {});
  });
  expect([errors.length, lines.length, loads.length]).to.eql([1, 1, 0]);
  return errors[0].message;
}

describe('files', () => {
  it('fetches a file once for all tags, and fires one load on each', async () => {
    const src = await serve(
      'shared.png',
      pngBytes(4, 4, () => [1, 2, 3]),
    );
    const page = fixtureSync(`<div>${markup('uv-transform', { src, width: 8 }).repeat(5)}</div>`);
    const loads = [...page.children].map((tag) => record(tag, 'load'));
    for (const tag of page.children) await pixelsWith(tag, { fit: 'fill' });
    expect(await requests('shared.png')).to.have.length(1);
    expect(loads.map((events) => events.length)).to.eql([1, 1, 1, 1, 1]);
  });

  const grey = (channels, depth, value) =>
    encode({
      width: 2,
      height: 2,
      channels,
      depth,
      data: new (depth > 8 ? Uint16Array : Uint8Array)(4 * channels).fill(value),
    });
  const forms = {
    greyscale: grey(1, 8, 100),
    '16-bit greyscale': grey(1, 16, 100 * 257),
    '16-bit colour': grey(3, 16, 100 * 257),
    'greyscale with alpha': grey(2, 8, 100),
    palette: encode({
      width: 2,
      height: 2,
      channels: 1,
      depth: 8,
      data: new Uint8Array(4).fill(1),
      palette: [
        [0, 0, 0],
        [100, 100, 100],
      ],
    }),
  };
  for (const [form, bytes] of Object.entries(forms)) {
    it(`reads a ${form} PNG as the same map, whatever its name and content type`, async () => {
      const url = await serve(`my ${form} mäp.JPG`, bytes, { type: 'text/plain' });
      expectSame(pixels(await showData(`${url}?v=2`)), pixels(await showData(solidUrl(100, 100, 100))));
    });
  }

  it('takes every kind of image source as a property', async () => {
    const raw = rawImage(2, 2, () => [10, 120, 230]);
    const blob = new Blob([encode(raw)]);
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    await image.decode();
    URL.revokeObjectURL(image.src);
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
    canvas.getContext('2d').drawImage(image, 0, 0);
    const tag = await mount(markup('uv-transform', { src: solidUrl(0, 0, 0), width: 8 }));
    for (const src of [
      raw,
      blob,
      image,
      canvas,
      await createImageBitmap(blob),
      new ImageData(new Uint8ClampedArray(raw.data), 2),
    ]) {
      expectColor((await pixelsWith(tag, { src })).at(4, 4), [10, 120, 230, 255], 0, src.constructor.name);
    }
  });

  it('keeps more than 8 bits of a float map', async () => {
    const tag = await showData(solidUrl(0, 0, 0));
    const image = await pixelsWith(tag, { traceMap: rawImage(1, 1, () => [0, 0, 0.0015], Float32Array) }, 'black');
    expectColor(image.at(4, 4), [toSrgb(0.0015)], 1);
  });

  it('scales down an image that is wider than the largest texture', async () => {
    const tag = await mount(
      markup('uv-transform', {
        src: pngUrl(20000, 2, (x) => (x < 10000 ? [255, 0, 0] : [0, 0, 255])),
        width: 16,
        height: 8,
        fit: 'fill',
      }),
    );
    const image = pixels(tag);
    expect([image.at(1, 4), image.at(image.width - 2, 4)]).to.eql([
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ]);
  });

  it('names the URL and the cause of each failure', async () => {
    const png = pngBytes(32, 32, (x, y) => [x * y, x, y]);
    const failures = [
      [await serve('missing.png', 'no', { status: 404 }), /404/],
      [await serve('page.png', '<!DOCTYPE html><title>Oops</title>'), /web page/],
      [await serve('damaged.png', png.slice(0, 30)), /damaged/],
      [await serve('empty.png', ''), /empty/],
      [await serve('damaged.exr', 'v/1\x01 and then nothing'), /OpenEXR/],
      [await serve('foreign.png', png, { crossOrigin: true }), /CORS/],
    ];
    for (const [url, cause] of failures)
      expect(await failure(url))
        .to.include(url)
        .and.match(cause);
  });

  it('keeps the last good picture after a failure, and recovers', async () => {
    const tag = await mount(markup('uv-transform', { src: solidUrl(9, 8, 7), width: 8 }));
    const src = `${await serve('here.png', 'x')}-not`;
    await logged('error', async () => expectColor((await pixelsWith(tag, { src })).at(4, 4), [9, 8, 7]));
    expectColor((await pixelsWith(tag, { src: solidUrl(1, 2, 3) })).at(4, 4), [1, 2, 3]);
  });

  it('refuses an image of over 100 megapixels from its header alone', async () => {
    const header = pngBytes(1, 1, () => [0, 0, 0]).slice();
    for (const at of [16, 20]) new DataView(header.buffer).setUint32(at, 10001);
    expect(await failure(await serve('vast.png', header))).to.include('limit of 100 megapixels');
  });

  it('refuses a file of over 256 MB without reading it', async () => {
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    expect(await failure(new Blob(Array(257).fill(megabyte)))).to.include('limit of 256 MB');
  });
});
