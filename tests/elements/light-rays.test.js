import { expect } from '@open-wc/testing';
import { expectColor, pixels, pixelsWith } from '../support/tags.js';
import { brightness, choicesOf, behavesAsField, expectFaithfulInMotion, still } from './mesh-gradient-fields.js';
import 'shader-elements';

const TAG = 'light-rays';

describe('<light-rays>', () => {
  behavesAsField(TAG, { light: 'morning', dark: 'rays' });

  it('shades rays small while they move, and looks the same', async () =>
    expect(await expectFaithfulInMotion(TAG)).to.be.at.most(0.5));

  it('shines from its focal point', async () => {
    const element = await still(TAG, { colors: 'black white', 'focal-point': '0 0.5' });
    const lean = (image) => brightness(image, 0, 0, 20, 64) - brightness(image, 76, 0, 20, 64);
    expect(lean(pixels(element))).to.be.above(80);
    expect(lean(await pixelsWith(element, { focalPoint: [1, 0.5] }))).to.be.below(-80);
  });

  it('leaves the ground exactly as it is with no light', async () => {
    const element = await still(TAG, { colors: '#123456 white', intensity: 0 });
    for (const pattern of choicesOf(TAG, 'pattern'))
      expectColor((await pixelsWith(element, { pattern })).at(40, 20), [0x12, 0x34, 0x56], 1, pattern);
  });

  it('shows no edge of its box round a ring on no ground', async () => {
    const image = pixels(
      await still(TAG, { pattern: 'ring', colors: 'transparent, red', reach: 2, width: 64, height: 64 }),
    );
    const last = image.width - 1;
    for (let n = 0; n <= last; n++)
      expect(Math.max(image.at(n, 0)[3], image.at(n, last)[3], image.at(0, n)[3], image.at(last, n)[3])).to.be.at.most(
        1,
      );
  });

  it('keeps the glow round a ring on no ground within a circle in a wide box', async () => {
    const ring = { pattern: 'ring', colors: 'transparent, red', reach: 2, width: 192, height: 64 };
    const image = pixels(await still(TAG, ring));
    expect(image.at(96 + 14, 32)[3], 'the rim').to.be.above(150);
    for (const x of [96 - 34, 96 + 34]) expect(image.at(x, 32)[3]).to.be.at.most(1);
  });

  it('keeps its ring round in a wide box', async () => {
    const image = pixels(await still(TAG, { pattern: 'ring', colors: 'black white', width: 200, height: 72 }));
    // The radius is 0.22 of the side of a square with the box's area.
    for (const [x, y] of [
      [126, 36],
      [73, 36],
      [100, 9],
      [100, 62],
    ])
      expect(image.at(x, y)[0]).to.be.above(170);
    expect(image.at(100, 36)[0]).to.be.below(30);
  });
});
