import { expect } from '@open-wc/testing';
import { coverage, pixels, pixelsWith } from '../support/tags.js';
import { behavesAsField, expectFaithfulInMotion, still } from './mesh-gradient-fields.js';
import 'shader-elements';

const TAG = 'flow-field';

const ink = ({ data }) => data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value : 0), 0);

describe('<flow-field>', () => {
  behavesAsField(TAG, { light: 'pearl', dark: 'contours' });

  it('shades marble small while it moves, and looks the same', async () =>
    expect(await expectFaithfulInMotion(TAG, { pattern: 'marble' })).to.be.below(0.75));

  it('shades every pixel of bands that have edges', async () =>
    expect(await expectFaithfulInMotion(TAG, { preset: 'terraces' })).to.equal(1));

  it('parts into the colours themselves at softness 0, with anti-aliased edges', async () => {
    const { data } = pixels(await still(TAG, { pattern: 'marble', colors: 'black white', softness: 0, density: 0.5 }));
    const reds = data.filter((_, i) => i % 4 === 0);
    const share = (test) => reds.filter(test).length / reds.length;
    expect(
      Math.min(
        share((red) => red <= 1),
        share((red) => red >= 254),
      ),
    ).to.be.above(0.1);
    expect(share((red) => red > 1 && red < 254)).to.be.within(0.005, 0.15);
  });

  it('draws lines of one colour on nothing, as wide as `thickness`', async () => {
    const element = await still(TAG, { pattern: 'contours', colors: 'teal', density: 0.3, width: 240, height: 160 });
    const thin = pixels(element);
    expect(coverage(thin)).to.be.within(0.02, 0.3);
    expect(ink(await pixelsWith(element, { thickness: 2 })) / ink(thin)).to.be.within(1.8, 2.2);
  });

  it('gives a swirl three arms for each unit of density', async () => {
    const attributes = { pattern: 'swirl', colors: 'black white', softness: 0, distortion: 0, density: 2 };
    const image = pixels(await still(TAG, attributes));
    const lit = (degrees) =>
      image.at(48 + 28 * Math.cos((degrees * Math.PI) / 180), 32 + 28 * Math.sin((degrees * Math.PI) / 180))[0] > 128;
    expect(Array.from({ length: 36 }, (_, i) => lit(10 * i) && !lit(10 * i + 10)).filter(Boolean)).to.have.length(6);
  });
});
