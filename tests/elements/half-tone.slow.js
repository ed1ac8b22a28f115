import { expect } from '@open-wc/testing';
import { grey, itStaysSmooth, mean, picture, pixelsIn, ramp, range, shot, show } from '../support/finishes.js';
import { expectColor, expectSame, logged, pixelsWith } from '../support/tags.js';
import 'shader-elements';

describe('<half-tone>', () => {
  const halves = (image) => [0, 24].map((left) => mean(pixelsIn(image, left, 0, 24, 48), 1));

  for (const pattern of ['dots', 'lines', 'cmyk']) {
    it(`${pattern} prints a grey as ink and paper that average to about that grey`, async () => {
      const list = pixelsIn(await shot('half-tone', { src: grey(128), pattern, colors: 'white, black', scale: 2.5 }));
      expect(range(list, 1)).to.be.above(200);
      expect(mean(list, 1)).to.be.closeTo(128, 25);
    });
  }

  it('keeps the picture positive whichever of ink and paper is lighter', async () => {
    for (const colors of ['white, black', 'black, white']) {
      const [left, right] = halves(await shot('half-tone', { src: ramp, colors }));
      expect(right - left, colors).to.be.above(80);
    }
  });

  it('prints cyan with cyan ink alone', async () => {
    const list = pixelsIn(
      await shot('half-tone', { src: picture(() => [0, 255, 255]), pattern: 'cmyk', colors: 'white' }),
    );
    expect(mean(list, 0)).to.be.below(60);
    expect(mean(list, 2)).to.be.above(235);
  });

  it('prints with your own characters, in whatever order they are given', async () => {
    const tag = await show('half-tone', { src: ramp, pattern: 'ascii', colors: 'black, white', scale: 2 });
    const image = await pixelsWith(tag, { characters: '.+@' });
    const [left, right] = halves(image);
    expect(right).to.be.above(2 * left);
    expectSame(await pixelsWith(tag, { characters: '@ . + @' }), image);
    expect(halves(await pixelsWith(tag, { characters: '.' }))[1]).to.be.within(1, right / 3);
    expectColor((await pixelsWith(tag, { characters: '@', src: grey(0) })).at(24, 24), [0, 0, 0, 255]);
  });

  it('refuses more characters than it can hold, and says how many it takes', async () => {
    const characters = String.fromCodePoint(...Array.from({ length: 256 }, (_, i) => 0x4e00 + i));
    const warnings = await logged('warn', () => show('half-tone', { src: ramp, characters }));
    expect(warnings.join()).to.include('up to 255 different characters');
  });

  itStaysSmooth('half-tone', { src: ramp, ripple: 0.6, speed: 1 });
});
