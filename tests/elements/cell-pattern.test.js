import { expect } from '@open-wc/testing';
import { coverage, expectColor, pixels, pixelsWith } from '../support/tags.js';
import { brightness, choicesOf, behavesAsField, still } from './mesh-gradient-fields.js';
import 'shader-elements';

const TAG = 'cell-pattern';
const WIDE = { width: 240, height: 120, glow: 0 };

/** Where a row of pixels enters something that is drawn. */
const entries = (image, y) =>
  Array.from({ length: image.width - 1 }, (_, x) => x + 1).filter(
    (x) => image.at(x, y)[3] > 30 && image.at(x - 1, y)[3] <= 30,
  );

describe('<cell-pattern>', () => {
  behavesAsField(TAG, { light: 'paper', dark: 'dots' });

  it('spaces dots by CSS pixels, in a box of any size', async () => {
    const element = await still(TAG, { ...WIDE, colors: 'red' });
    for (const [width, scale, dots] of [
      [240, 1, 11],
      [120, 1, 5],
      [240, 2, 5],
    ])
      expect(entries(await pixelsWith(element, { width, scale }), 60).filter((x) => x > 2)).to.have.length(dots);
  });

  it('fills the corners when it is turned', async () => {
    const image = pixels(await still(TAG, { ...WIDE, colors: 'black white', rotation: 40, scale: 0.4, size: 3 }));
    for (const x of [0, 228]) for (const y of [0, 108]) expect(brightness(image, x, y, 12, 12)).to.be.above(10);
  });

  it('draws grid lines one pixel wide, in a box of odd or even size', async () => {
    const element = await still(TAG, { ...WIDE, pattern: 'grid', colors: 'red' });
    for (const width of [240, 241]) {
      const image = await pixelsWith(element, { width });
      const alphas = [117, 118, 119, 120, 121, 122].map((x) => image.at(x, 75)[3]);
      expect(alphas.filter((alpha) => alpha > 70)).to.have.length(1);
    }
  });

  for (const pattern of choicesOf(TAG, 'pattern')) {
    it(`${pattern} lights up and parts round the focal point`, async () => {
      const dense = pattern === 'blobs' ? { size: 4 } : { scale: 0.4, size: pattern === 'voronoi' ? 1 : 2 };
      const element = await still(TAG, { ...WIDE, ...dense, pattern, colors: 'black #888', glow: 1 });
      const left = async (focalPoint) => brightness(await pixelsWith(element, { focalPoint }), 40, 30, 60, 60);
      expect(await left([0.3, 0.5])).to.be.above(1.1 * (await left([1, 0.5])));

      const parted = await pixelsWith(element, { focalPoint: [0.3, 0.5], glow: 0, repel: 1, reach: 0.5 });
      expect(brightness(parted, 52, 40, 40, 40)).to.be.below(0.5);
      expect(brightness(parted, 140, 0, 100, 120)).to.be.above(0.5);
    });
  }

  it('keeps a flat ground exactly, and a transparent one empty', async () => {
    const element = await still(TAG, { colors: '#123456 white', glow: 0, size: 0 });
    expectColor(pixels(element).at(30, 30), [0x12, 0x34, 0x56, 255], 1);
    expect(coverage(await pixelsWith(element, { colors: 'transparent white', glow: 1 }))).to.equal(0);
  });
});
