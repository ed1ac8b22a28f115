import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { decodeExr } from '../../src/media/data/exr.js';
import { decodeHdr } from '../../src/media/data/hdr.js';
import { decodePngMap } from '../../src/media/data/png-map.js';
import { pngChunks } from '../../src/media/png-chunks.js';
import { failureOf, largestDifference } from '../bake/support.js';
import { pngFile } from '../support/images.js';

const bytesOf = async (name) => (await fetch(new URL(`files/${name}`, import.meta.url))).bytes();

describe('a PNG map', () => {
  const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
  const forms = Object.entries(DEPTHS).flatMap(([type, depths]) => depths.map((depth) => ({ type: +type, depth })));
  const side = fc.integer({ min: 1, max: 11 });

  it('gives its own numbers at every depth, colour type, filter and interlacing', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...forms), side, side, fc.boolean(), async (form, width, height, interlaced) => {
        const { type, depth } = form;
        const sample = (x, y, channel) => (x * 7919 + y * y * 104_729 + channel * 15_013 * (x + 1)) % 2 ** depth;
        const entry = (index) => [index, 255 - index, 7];
        const palette = type === 3 && Array.from({ length: 2 ** depth }, (_, index) => entry(index));
        const bytes = await pngFile({ width, height, type, depth, interlaced, palette }, sample);
        const expected = Array.from({ length: width * height }, (_, i) => {
          const [a, b, c, d] = [0, 1, 2, 3].map((channel) => sample(i % width, Math.floor(i / width), channel));
          const most = 2 ** depth - 1;
          if (palette) return [...entry(a), 255].map((value) => value / 255);
          return { 0: [a, a, a, most], 2: [a, b, c, most], 4: [a, a, a, b], 6: [a, b, c, d] }[type].map(
            (v) => v / most,
          );
        }).flat();
        const { source } = await decodePngMap(pngChunks(bytes), depth > 8);
        const scale = source instanceof Float32Array ? 1 : 255;
        expect(
          largestDifference(
            Array.from(source, (value) => value / scale),
            expected,
          ),
        ).below(1e-7);
      }),
      { seed: 19, numRuns: 150 },
    ));

  it('is called damaged when it lacks rows', async () => {
    const bytes = await pngFile({ width: 4, height: 4, type: 0, depth: 16 }, (x) => x);
    bytes[23] = 5;
    expect(await failureOf(decodePngMap(pngChunks(bytes), true))).match(/damaged/);
  });
});

describe('an OpenEXR map', () => {
  const rgba = (x, y) => [x / 32, y / 32, (x + y) / 64 - 0.25, 1 - x / 64];
  const grey = (x) => [x / 32, x / 32, x / 32, 1];
  // The pixels, and what a lossy compression may add to them.
  // prettier-ignore
  const files = {
    'half-piz': [rgba], 'half-tiles': [rgba], 'half-dwaa': [rgba, 0.01], 'half-b44': [rgba, 0.02],
    'mixed-zip': [rgba], 'mixed-piz': [rgba], 'mixed-tiles': [rgba], 'depth-piz': [rgba],
    'multi-part': [rgba], 'multi-part-tiles': [rgba], layered: [rgba],
    'only-r': [grey], 'only-y': [grey], 'only-z': [grey], 'only-rg': [(x, y) => [x / 32, y / 32, 0, 1]],
    'not-finite': [(x, y) => (x + y ? rgba(x, y).with(3, 1) : [0, 65504, -65504, 1])],
  };
  for (const [name, [pixel, loss = 0]] of Object.entries(files))
    it(`gives its own numbers: ${name}`, async () => {
      const { width, height, source } = await decodeExr(await bytesOf(`${name}.exr`));
      const expected = Array.from({ length: 21 * 19 }, (_, i) => pixel(i % 21, Math.floor(i / 21))).flat();
      expect([width, height]).eql([21, 19]);
      expect(largestDifference(source, expected)).most(loss);
    });

  it('is refused, and never misread, when it mixes types under DWA', async () =>
    expect(await failureOf(decodeExr(await bytesOf('depth-dwaa.exr')))).match(/not supported.*dwaa/));

  it('says that it is damaged wherever it is cut short', async () => {
    for (const name of ['multi-part.exr', 'mixed-zip.exr']) {
      const bytes = await bytesOf(name);
      for (let end = 5; end < 0.7 * bytes.length; end += 61)
        expect(await failureOf(decodeExr(bytes.slice(0, end))), `${name} at ${end}`).match(/OpenEXR file is damaged/);
    }
  });
});

describe('a Radiance picture', () => {
  const file = (size, ...rows) =>
    Uint8Array.from([...new TextEncoder().encode(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${size}\n`), ...rows.flat()]);
  // Eight pixels: red counts up, and green, blue and the exponent are runs.
  const packed = [2, 2, 0, 8, 8, 0, 1, 2, 3, 4, 5, 6, 7, 136, 64, 132, 0, 132, 128, 136, 130];
  const flat = Array(8).fill([128, 64, 0, 128]).flat();

  it('gives its own numbers from packed and flat rows', async () => {
    const { source } = await decodeHdr(file('-Y 2 +X 8', packed, flat));
    expect([...source.subarray(28, 36)]).eql([7 / 64, 1, 2, 1, 0.5, 0.25, 0, 1]);
  });

  it('says that it is damaged when it lacks a row', async () =>
    expect(await failureOf(decodeHdr(file('-Y 2 +X 8', packed)))).match(/Radiance file is damaged/));
});
