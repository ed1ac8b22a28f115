import { expect } from '@open-wc/testing';
import { PixelParticles } from 'shader-elements';
import { mixedCells } from '../support/cells.js';
import { pngUrl, rawImage } from '../support/images.js';
import { blob, particles } from '../support/particles.js';
import { difference, expectColor, expectDifferent, expectSame, markup } from '../support/tags.js';
import { mount, pixels, pixelsWith } from '../support/tags.js';

const MONTH = 30 * 24 * 3600;
const at = (tag, currentTime) => pixelsWith(tag, { currentTime });
const shape = async (changes) => blob(pixels(await particles(changes)));
const preset = (name, more) => mount(markup('pixel-particles', { width: 96, paused: true, preset: name, ...more }));

describe('<pixel-particles>', () => {
  describe('sprites', () => {
    const texel = (x, y) => [x * 10 + 5, y * 21, (x * y * 11) % 256, 255 - ((x * 9 + y * 5) % 200)];

    it('coarsens its sprite to floor(c·levels)/levels at the centres of columns by rows cells', async () => {
      const own = { src: pngUrl(24, 12, texel), colors: null, width: 48, height: 24, size: 1 };
      const tag = await particles({ ...own, columns: 8, rows: 4, levels: 5 });
      const reference = rawImage(48, 24, (x, y) =>
        texel(Math.floor(x / 6) * 3 + 1, Math.floor(y / 6) * 3 + 1).map((byte) => Math.floor((byte * 5) / 255) * 51),
      );
      expect(difference(pixels(tag), reference).worst).to.be.at.most(1);
    });

    for (const more of [{}, { palette: 'pico-8', dither: true }, { levels: 3, dither: 0.7 }]) {
      it(`coarsens as <pixel-art> does, with ${JSON.stringify(more)}`, async () => {
        const shared = { src: pngUrl(32, 32, texel), width: 64, ...more };
        const tag = await particles({ colors: null, levels: null, 'pixel-size': null, size: 1, ...shared });
        expectSame(pixels(tag), pixels(await mount(markup('pixel-art', shared))));
      });
    }

    it('shows no tilted pixels on a screen grid', async () => {
      const tag = await particles({ src: pngUrl(24, 12, texel), count: 9, size: 0.3, spin: 2, emitter: 'box' });
      expect(mixedCells(pixels(tag), 5)).to.be.above(20);
      expect(mixedCells(await pixelsWith(tag, { pixelSize: 5 }), 5)).to.equal(0);
      expect(blob(pixels(tag)).area).to.be.above(1000);
    });

    it('plays a sheet once in a life, or loops it, and skips its empty frames', async () => {
      const src = pngUrl(3, 2, (x, y) => [(y * 3 + x) * 50, 0, 0]);
      const tag = await particles({ src, sheet: '3 2', 'sheet-frames': 5, lifetime: 5 });
      const frames = async (times) => {
        const seen = [];
        for (const time of times) seen.push((await at(tag, time)).at(50, 50)[0] / 50);
        return seen;
      };
      expect(await frames([0.5, 1.5, 2.5, 3.5, 4.9])).to.eql([0, 1, 2, 3, 4]);
      tag.sheetFps = 10;
      expect(await frames([0.15, 0.45, 0.55, 0.85])).to.eql([1, 4, 0, 3]);
    });

    it('takes size and colour from its age', async () => {
      const tag = await particles({ size: 0.2, 'size-over-life': '0 1 0.2', colors: 'red lime blue', shading: 0 });
      for (const [time, side, color] of [
        [0.5, 10, [255, 0, 0]],
        [1, 20, [0, 255, 0]],
        [1.5, 12, [0, 0, 255]],
      ]) {
        expect(blob(await at(tag, time))).to.include({ width: side, height: side });
        expectColor(pixels(tag).at(50, 50), color);
      }
      expectColor((await pixelsWith(tag, { colors: 'linear-gradient(black, white)' })).at(50, 50), [191, 191, 191], 1);
      expectColor((await pixelsWith(tag, { colors: 'red', fade: 0.5 })).at(50, 50), [255, 0, 0, 128], 1);
    });
  });

  describe('motion', () => {
    for (const drag of [0, 0.02, 2.5]) {
      it(`matches a step-by-step simulation with drag ${drag}`, async () => {
        const tag = await particles({ position: '0.1 0.8', speed: 0.9, direction: 60, gravity: '0.1 0.7', drag });
        let [x, y, vx, vy] = [10, 80, 90 * Math.cos(Math.PI / 3), -90 * Math.sin(Math.PI / 3)];
        for (let step = 1, dt = 1e-4; step <= 15000; step++) {
          [vx, vy] = [vx + (10 - drag * vx) * dt, vy + (70 - drag * vy) * dt];
          [x, y] = [x + vx * dt, y + vy * dt];
          if (step % 5000) continue;
          const found = blob(await at(tag, step * dt));
          expect(Math.hypot(found.x - x, found.y - y), `at ${step * dt} s`).to.be.below(0.8);
        }
      });
    }

    for (const count of [7, 1024, 2500]) {
      it(`has exactly ${count} particles alive`, async () => {
        // Each adds 1 to the red of one cell.
        const dots = { colors: '#010000', blend: 'add', size: 0.01, 'pixel-size': 1, emitter: 'box' };
        const tag = await particles({ ...dots, count });
        for (const currentTime of [0, 0.77, -3.1, MONTH + 0.3]) {
          const { data } = await pixelsWith(tag, { currentTime }, 'black');
          expect(data.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0)).to.equal(count);
        }
      });
    }

    it('clamps its count at a million', () => {
      expect(Object.assign(new PixelParticles(), { count: 5e7 }).count).to.equal(1e6);
    });

    it('fills each kind of emitter', async () => {
      const many = { count: 900, size: 0.02, width: 200, height: 100, 'emitter-size': '0.6 0.4' };
      const sizes = { point: [2, 2], line: [122, 2], box: [122, 42], circle: [62, 42], ring: [62, 42] };
      for (const [emitter, [width, height]] of Object.entries(sizes)) {
        const image = pixels(await particles({ ...many, emitter }));
        expectColor([blob(image).width, blob(image).height], [width, height], 2, emitter);
        if (emitter === 'ring') expect(image.at(100, 50)[3]).to.equal(0);
      }
    });

    it('repeats a volley, and shows nothing between two', async () => {
      const tag = await particles({ interval: 3, speed: 0.2, direction: 0 });
      expect(blob(await at(tag, 7))).to.include({ x: 70, y: 50 });
      expect(blob(await at(tag, 8.5)).area).to.equal(0);
      expect(blob(await pixelsWith(tag, { interval: 0.5, currentTime: 7.1 })).area).to.equal(4 * 16);
    });

    it('stretches a sprite behind itself', async () => {
      expect(await shape({ speed: 0.4, direction: 90, stretch: 0.25 })).to.include({ width: 4, height: 14, y: 35 });
    });
  });

  describe('blending', () => {
    const pile = { count: 3, colors: 'rgb(80 40 10)' };

    it('covers normally, and sums with add', async () => {
      const tag = await particles(pile);
      expectColor(pixels(tag, 'black').at(50, 50), [80, 40, 10]);
      expectColor((await pixelsWith(tag, { blend: 'add' }, 'black')).at(50, 50), [240, 120, 30], 1);
    });

    it('keeps added light within its alpha, so that it tints a white page', async () => {
      const tag = await particles({ ...pile, count: 1, blend: 'add' });
      expectColor(pixels(tag).at(50, 50), [255, 128, 32, 80], 2);
      expectColor(pixels(tag, 'white').at(50, 50), [255, 215, 185], 1);
    });

    it('colours merged sprites by their density', async () => {
      const tag = await particles({ blend: 'merge', colors: 'red lime blue' });
      expectColor(pixels(tag).at(50, 50), [0, 0, 255, 255]);
      expectColor((await pixelsWith(tag, { count: 5 })).at(50, 50), [255, 0, 0, 255]);
    });
  });

  describe('time', () => {
    for (const name of PixelParticles.params.preset.choices.filter((each) => each !== 'trail')) {
      it(`gives ${name} one picture for a seed and a time, whatever came before`, async () => {
        const [tag, twin] = [await preset(name), await preset(name, { seed: 9 })];
        for (const time of [0.3, MONTH + 0.3]) {
          const expected = await at(tag, time);
          const other = await pixelsWith(twin, { seed: 9, currentTime: time });
          expectDifferent(other, expected, 'another seed');
          await at(twin, time + 5);
          expectSame(await pixelsWith(twin, { seed: 0, currentTime: time }), expected);
        }
      });
    }

    for (const interval of [0, 2]) {
      it(`moves as evenly after 30 days as at the start, with interval ${interval}`, async () => {
        const tag = await particles({ interval, position: '0.1 0.5', speed: 1.2, direction: 0 });
        for (let frame = 0; frame < 10; frame++)
          expect(blob(await at(tag, MONTH + (frame + 1) / 120)).x).to.equal(11 + frame);
      });
    }

    it('carries each particle on from one lifetime of the stream to the next', async () => {
      const tag = await particles({ count: 20, lifetime: 1, emitter: 'box', turbulence: 0.2, speed: 0.1, spread: 360 });
      for (const seam of [1, 64, 0, 2 ** 23]) {
        const [before, after] = [await at(tag, seam - 1e-5), await at(tag, seam + 1e-5)];
        // One square has gone and one has come.
        expect(difference(before, after).count, `at ${seam} s`).to.be.within(1, 2 * 16 + 8);
      }
    });
  });

  it('lets attributes win over a preset, in its accents too', async () => {
    const tag = await preset('fire', { colors: 'blue', 'current-time': 1 });
    const { data } = pixels(tag);
    expect(blob(pixels(tag)).area).to.be.above(500);
    expect(data.filter((value, i) => i % 4 < 2 && value)).to.have.length(0);
    expect(blob(await pixelsWith(tag, { count: 0 })).area).to.equal(0);
  });
});
