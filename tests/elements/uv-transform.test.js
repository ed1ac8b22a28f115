import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { decode } from 'fast-png';
import parseExr from 'parse-exr';
import { bakeRegionMaps, encodeMap, scrollRegions } from 'shader-elements';
import { pngUrl } from '../support/images.js';
import { expectLoop } from '../support/loops.js';
import { difference, expectColor, markup, mount, pixels, pixelsWith } from '../support/tags.js';

/** Red is twice a pixel's x and green four times its y, so a colour says where it came from. */
const src = pngUrl(100, 50, (x, y) => [2 * x, 4 * y, 0]);
const moved = (attributes) =>
  mount(markup('uv-transform', { src, width: 100, paused: true, 'current-time': 1, ...attributes }));
const expectFrom = (picture, [x, y], [fromX, fromY]) =>
  expectColor(picture.at(x, y), [2 * fromX, 4 * fromY, 0, 255], 1);

describe('<uv-transform> with regions', () => {
  it('scrolls each rectangle its own way, and wraps inside it', async () => {
    const picture = pixels(await moved({ 'scroll-regions': '10% 0 40% 50% right; .6, .2, .3, .6, UP, 2' }));
    expectFrom(picture, [30, 10], [20, 10]);
    expectFrom(picture, [12, 10], [42, 10]);
    expectFrom(picture, [70, 15], [70, 25]);
    expectFrom(picture, [70, 35], [70, 15]);
    expectFrom(picture, [30, 40], [30, 40]);
  });

  it('brings regions of any size and speed back after a period', () => {
    const regions = { 'scroll-regions': '0 0 .3 .5 left 1.3; .4 0 .6 .5 up .1', 'rotate-regions': '.5 .75 .2 cw 1.7' };
    return expectLoop(markup('uv-transform', { src, width: 100, paused: true, period: 4, ...regions }));
  });

  it('turns a true circle on a picture that is not square', async () => {
    const tag = await moved({ 'rotate-regions': '50% 50% 40%', 'rotate-speed': '90deg' });
    expectFrom(pixels(tag), [50, 40], [65, 24]);
    expectFrom(pixels(tag), [75, 25], [75, 25]);
    expectFrom(await pixelsWith(tag, { rotateRegions: '50% 50% 40% ccw' }), [50, 40], [34, 25]);
  });

  it('matches the maps that bakeRegionMaps() makes, long after the start', async () => {
    const regions = { scrollRegions: '0 0 1 .2 left; .1 .4 .3 .5 down .5', rotateRegions: '.7 .6 .3 -.5' };
    const tag = await moved({ 'current-time': 1000.3 });
    const declared = await pixelsWith(tag, regions);
    const maps = await bakeRegionMaps({ width: 100, height: 50, ...regions });
    const mapped = await pixelsWith(tag, { ...maps, scrollRegions: null, rotateRegions: null, rotateSpace: 'picture' });
    expect(difference(declared, mapped).worst).at.most(1);
  });

  it('reads regions as people type them, and nothing else', () => {
    const { parse, resolve } = scrollRegions();
    expect(resolve(' 0,0 , 100% 50%  Left 50% ;\n0 .5 1 .5 -1;')).eql([
      [0, 0, 1, 0.5, 2, 0.5],
      [0, 0.5, 1, 0.5, 2, 1],
    ]);
    for (const bad of ['0 0 1', '0 0 100 30', '0 0 1 0', '0 0 1 1 sideways', '0 0 1 1 1 1', '0 0 1 1;'.repeat(9)]) {
      expect(parse(bad), bad).undefined;
    }
    const word = fc.oneof(fc.double({ min: -1, max: 2 }), fc.constantFrom('left', ';', ',', '50%', 'x', '1e999'));
    const property = fc.property(fc.array(word), (words) => {
      const value = parse(words.join(' '));
      return value === undefined || resolve(value).every((row) => row.length === 6 && row.every(Number.isFinite));
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });
});

describe('encodeMap()', () => {
  // The height is not a whole number of OpenEXR blocks.
  const map = {
    width: 3,
    height: 21,
    data: Float32Array.from({ length: 3 * 21 * 4 }, (_, i) => (i % 4 < 3 ? (i * 0.137) % 1 : 1)),
  };
  const colors = [...map.data].filter((_, i) => i % 4 < 3);

  for (const [format, top] of [
    ['png', 255],
    ['png16', 65535],
  ]) {
    it(`writes ${format}`, async () => {
      const { data } = decode(await (await encodeMap(map, format)).arrayBuffer());
      expect([...data]).eql(colors.map((value) => Math.round(value * top)));
    });
  }

  it('writes OpenEXR without loss', async () => {
    const FLOAT = 1015;
    const { width, height, data } = parseExr(await (await encodeMap(map, 'exr')).arrayBuffer(), FLOAT);
    // The parser gives rows from the bottom up.
    const rows = Array.from({ length: height }, (_, y) => [...data.subarray(4 * width * y, 4 * width * (y + 1))]);
    expect(rows.reverse().flat()).eql([...map.data]);
  });
});
