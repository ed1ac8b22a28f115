import { expect } from '@open-wc/testing';
import { grey, itStaysSmooth, mean, photo, picture, pixelsIn, range, shot, show } from '../support/finishes.js';
import { difference, pixelsWith } from '../support/tags.js';
import 'shader-elements';

describe('<retro-screen>', () => {
  const clean = { distortion: 0, grain: 0, curvature: 0, glow: 0 };

  it('draws scan lines a whole number of pixels apart', async () => {
    const column = pixelsIn(await shot('retro-screen', { ...clean, src: grey(150) }), 24, 0, 1, 48);
    expect(range(column, 1)).to.be.above(30);
    expect(column.slice(3)).to.eql(column.slice(0, -3));
  });

  it('rounds the corners of a curved tube', async () => {
    const image = await shot('retro-screen', { src: photo, curvature: 1 });
    expect([image.at(1, 1)[3], image.at(24, 24)[3]]).to.eql([0, 255]);
  });

  it('fringes black artwork in colour', async () => {
    const bar = picture((x) => [0, 0, 0, x > 15 && x < 32 ? 255 : 0]);
    const row = pixelsIn(await shot('retro-screen', { ...clean, src: bar, scanlines: 0, fringe: 1 }), 0, 24, 48, 1);
    expect(
      range(
        row.map(([r, , b, alpha]) => [((r - b) * alpha) / 255]),
        0,
      ),
    ).to.be.above(300);
  });

  it('shows one colour with `colors`', async () => {
    const list = pixelsIn(await shot('retro-screen', { ...clean, src: photo, colors: 'black, lime' }));
    expect(mean(list, 1)).to.be.above(60);
    expect(mean(list, 0) + mean(list, 2)).to.be.below(4);
  });

  it('glitches in bursts, and is calm between them, also after 30 days', async () => {
    const tag = await show('retro-screen', { src: photo, pattern: 'glitch', grain: 0 });
    for (const start of [0, 30 * 24 * 3600]) {
      const at = (time) => pixelsWith(tag, { currentTime: start + time });
      expect(difference(await at(0.2), await at(0.6)).worst, 'calm').to.equal(0);
      expect(difference(await at(1), await at(1.09), 16).count, 'burst').to.be.above(100);
    }
  });

  it('stacks on itself with another pattern', async () => {
    const glitch = '<retro-screen pattern="glitch"></retro-screen>';
    const [one, both] = [
      await shot('retro-screen', { src: photo }),
      await shot('retro-screen', { src: photo }, glitch),
    ];
    expect(difference(one, both, 16).count).to.be.above(100);
    expect(both.at(24, 24)[3]).to.equal(255);
  });

  itStaysSmooth('retro-screen', { src: photo, pattern: 'tape' }, 1 / 15);
});
