import { expect } from '@open-wc/testing';
import 'shader-elements';
import { cellSides, mixedCells } from '../support/cells.js';
import { pngUrl, rawImage, solidUrl } from '../support/images.js';
import { difference, expectColor, expectDifferent, expectSame, logged, markup } from '../support/tags.js';
import { mount, pixels, pixelsWith } from '../support/tags.js';

const art = (attributes, children) => mount(markup('pixel-art', { paused: true, ...attributes }, children));
const floored = (bytes, levels) => bytes.map((byte) => Math.round((255 * Math.floor((byte * levels) / 255)) / levels));
const colorsOf = ({ data }) =>
  new Set(Array.from({ length: data.length / 4 }, (_, i) => `${data.slice(4 * i, 4 * i + 4)}`));
const mean = ({ data }) => data.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0) / (data.length / 4);

describe('<pixel-art>', () => {
  // The 16 by 16 centres of its 3 px cells hold every byte in every channel, and all other texels hold something else.
  const everyByte = (x, y) => {
    const n = Math.floor(y / 3) * 16 + Math.floor(x / 3);
    return x % 3 === 1 && y % 3 === 1 ? [n, (n * 7) % 256, 255 - n, (n * 13 + 5) % 256] : [9, 200, 77, 255];
  };

  it('keeps each stroke of text that is thinner than a cell', async () => {
    const style = 'font: 24px monospace; letter-spacing: 6.3px; color: red';
    const image = pixels(await art({ style, 'pixel-size': 5 }, '||||||||'));
    const inked = Array.from({ length: image.width }, (_, x) => image.at(x, image.height >> 1)[3] > 60);
    expect(inked.filter((on, x) => on && !inked[x - 1])).to.have.length(8);
  });

  for (const levels of [1, 2, 3, 5, 16, 255]) {
    it(`shows floor(c·${levels})/${levels} of each cell's centre, in all four channels`, async () => {
      const tag = await art({ width: 48, src: solidUrl(0, 0, 0), columns: 16, levels });
      // Raw bytes, because WebKit's decoder rounds the colours of a file's translucent pixels.
      await pixelsWith(tag, { src: rawImage(48, 48, everyByte) });
      const reference = rawImage(48, 48, (x, y) => floored(everyByte(x - (x % 3) + 1, y - (y % 3) + 1), levels));
      // A canvas stores colour times alpha, which costs one step of rounding.
      expect(difference(pixels(tag), reference).worst).to.be.at.most(1);
    });
  }

  it('has 32 columns of square cells and 16 levels unless told otherwise, and levels="0" keeps colours', async () => {
    const color = (x, y) => [x * 8, y * 16, 250, 255];
    const tag = await art({ width: 96, src: pngUrl(32, 16, color) });
    const cell = (x, y) => color(Math.floor(x / 3), Math.floor(y / 3));
    expectSame(
      pixels(tag),
      rawImage(96, 48, (x, y) => floored(cell(x, y), 16)),
    );
    expectSame(await pixelsWith(tag, { levels: 0 }), rawImage(96, 48, cell));
  });

  it('cuts a box that columns and rows do not divide', async () => {
    const color = (x, y) => [x * 36, y * 100, 0, 255];
    const tag = await art({
      width: 50,
      height: 31,
      fit: 'fill',
      src: pngUrl(7, 3, color),
      columns: 7,
      rows: 3,
      levels: 0,
    });
    const reference = rawImage(50, 31, (x, y) =>
      color(Math.floor(((x + 0.5) * 7) / 50), Math.floor(((y + 0.5) * 3) / 31)),
    );
    expectSame(pixels(tag), reference);
  });

  it('fills the cells that the box cuts short', async () => {
    const tag = await art({ width: 41, height: 33, fit: 'fill', src: solidUrl(255, 0, 0), 'pixel-size': 8 });
    expect([...colorsOf(pixels(tag))]).to.eql(['255,0,0,255']);
  });

  it('keeps an enlarged sprite crisp', async () => {
    const src = pngUrl(2, 2, (x, y) => (x === y ? [255, 255, 255] : [0, 0, 0, 0]));
    expect([...colorsOf(pixels(await art({ width: 64, src })))]).to.have.members(['255,255,255,255', '0,0,0,0']);
  });

  describe('palettes', () => {
    const src = pngUrl(16, 16, (x, y) => [x * 17, y * 17, 128, 255 - x * y]);

    it('picks the nearest colour, from any CSS colours', async () => {
      const two = pngUrl(2, 1, (x) => (x ? [10, 30, 200] : [200, 40, 30]));
      const style = '--ink: rgb(0 0 255)';
      const image = pixels(await art({ width: 32, src: two, palette: 'white, red var(--ink) #0f0', style }));
      expect([image.at(4, 4), image.at(28, 4)]).to.eql([
        [255, 0, 0, 255],
        [0, 0, 255, 255],
      ]);
    });

    it('shows nothing but its colours and empty cells, dithered or not', async () => {
      const allowed = ['8,24,32,255', '52,104,86,255', '136,192,112,255', '224,248,208,255', '0,0,0,0'];
      const tag = await art({ width: 32, src, palette: 'game-boy' });
      for (const dither of [0, 1]) {
        const found = [...colorsOf(await pixelsWith(tag, { dither }))];
        expect(allowed).to.include.members(found);
        expect(found.length).to.be.above(3);
      }
    });

    it('reads a name however it is written, a palette file and an array', async () => {
      const tag = await art({ width: 32, src, palette: 'game-boy' });
      const expected = pixels(tag);
      const file = '081820\r\n346856\r\n88C070\r\nE0F8D0\r\n';
      for (const palette of ['GameBoy', ' Game Boy ', file, ['#081820', '#346856', '#88c070', '#e0f8d0']])
        expectSame(await pixelsWith(tag, { palette }), expected, `${palette}`);
    });

    it('refuses more than 256 colours, and says so', async () => {
      const warnings = await logged('warn', () => art({ width: 32, src, palette: 'red '.repeat(257) }));
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('up to 256 colours');
    });
  });

  for (const attributes of [{ levels: 1 }, { palette: 'mono' }]) {
    it(`dithers a grey to the same mean with ${JSON.stringify(attributes)}`, async () => {
      const tag = await art({ width: 32, src: solidUrl(0, 0, 0), dither: true, ...attributes });
      for (const grey of [48, 96, 128, 191]) {
        const image = await pixelsWith(tag, { src: solidUrl(grey, grey, grey) });
        expect([...colorsOf(image)]).to.have.members(['0,0,0,255', '255,255,255,255']);
        expect(mean(image)).to.be.closeTo(grey, 255 / 32);
      }
    });
  }

  describe('subjects', () => {
    const subjects = {
      'a shape': { shape: 'knot' },
      'a model': { src: '/docs/media/model.glb' },
      'an SVG': { src: '/docs/media/logo.svg' },
      text: { text: 'Ab' },
    };
    for (const [name, subject] of Object.entries(subjects)) {
      it(`cuts ${name} into cells`, async () => {
        const tag = await art({ width: 66, height: 66, 'pixel-size': 4, ...subject });
        expect(mixedCells(pixels(tag), 4)).to.equal(0);
        expect(cellSides(pixels(tag))).to.include(4);
        expect(mixedCells(await pixelsWith(tag, { disabled: true }), 4)).to.be.above(10);
      });
    }

    it('gives a 3D silhouette no half-covered cells, in the place where the plain one is', async () => {
      const tag = await art({ width: 66, shape: 'sphere', 'pixel-size': 5 });
      const [coarse, plain] = [pixels(tag), await pixelsWith(tag, { disabled: true })];
      for (let y = 2; y < 66; y += 5) {
        for (let x = 2; x < 66; x += 5) {
          const alpha = plain.at(x, y)[3];
          expect(coarse.at(x, y)[3], `${[x, y]}`).to.be.oneOf(alpha % 255 ? [0, 255] : [alpha]);
        }
      }
    });

    it('follows a video', async () => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
      const context = canvas.getContext('2d');
      const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
      const tag = await art({ width: 32, columns: 2, palette: 'red lime blue', src: solidUrl(0, 0, 0) });
      video.play();
      for (const [fill, expected] of [
        ['#e11', [255, 0, 0]],
        ['#1e1', [0, 255, 0]],
      ]) {
        do {
          context.fillStyle = fill;
          context.fillRect(0, 0, 32, 32);
          await (video.videoWidth ? pixelsWith(tag, { src: video }) : new Promise(requestAnimationFrame));
        } while (`${pixels(tag).at(8, 8)}` !== `${expected},255`);
        expectColor(pixels(tag).at(24, 24), expected);
      }
      video.pause();
    });
  });

  describe('in a stack', () => {
    const common = { width: 64, shape: 'sphere', paused: true };

    it('coarsens the finished picture, whether it is outside or inside', async () => {
      const [coarse, rim] = [{ 'pixel-size': 4, levels: 4 }, { color: 'red' }];
      const outside = pixels(await art({ ...common, ...coarse }, markup('rim-light', rim)));
      expectSame(pixels(await mount(markup('rim-light', { ...common, ...rim }, markup('pixel-art', coarse)))), outside);
      expectDifferent(pixels(await art({ ...common, ...coarse })), outside);
    });

    it('coarsens bloom too', async () => {
      const tag = await art({ ...common, zoom: 0.6, 'pixel-size': 4, bleed: 0 }, markup('rim-light', { intensity: 3 }));
      const [plain, glowing] = [pixels(tag), await pixelsWith(tag, { bloom: 2 })];
      expectDifferent(glowing, plain);
      expect(mixedCells(glowing, 4)).to.equal(0);
      const steps = Array.from({ length: 17 }, (_, step) => Math.round((step * 255) / 16));
      expect(steps).to.include.members([...new Set(glowing.data.filter((_, i) => i % 4 === 3))]);
    });
  });
});
