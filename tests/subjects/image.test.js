// Rasters as subjects: the silhouette of a cut-out, and of a logo on a plain ground.
import { expect } from '@open-wc/testing';
import { findFigure } from '../../src/bake/figure.js';
import { pngUrl, rawImage } from '../support/images.js';
import { difference, expectColor, markup, mount, pixels, pixelsWith } from '../support/tags.js';
import 'shader-elements';

const inDisc = (x, y) => Math.hypot(x - 31.5, y - 31.5) < 20;
const disc = (ground) => (x, y) => (inDisc(x, y) ? [20, 60, 160] : ground(x, y));
const cream = (x, y) => [250 - ((x * 7 + y * 3) % 4), 240, 220];
const sky = (x, y) => [40 + 2 * y, 90 + x, 200];

describe('the relief of a canvas', () => {
  it('is that of a still picture of it, follows it, and reads no pixels back', async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
    const context = canvas.getContext('2d');
    const tag = await mount(markup('toon-shade', { width: 64, outline: 2, feather: 0.3, quality: 'fixed' }));
    const still = await mount(markup('toon-shade', { width: 64, outline: 2, feather: 0.3 }));
    for (const radius of [26, 14]) {
      context.reset();
      context.fillStyle = 'orange';
      context.ellipse(32, 32, radius, 20, 0, 0, 7);
      context.fill();
      const expected = await pixelsWith(still, { src: canvas.toDataURL() }, 'white');
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = () => expect.fail('pixels were read back');
      try {
        Object.assign(tag, { src: canvas, currentTime: radius });
        await tag.whenRendered();
      } finally {
        CanvasRenderingContext2D.prototype.getImageData = getImageData;
      }
      expect(difference(pixels(tag, 'white'), expected, 48).count).to.be.below(40);
    }
  });
});

describe('findFigure()', () => {
  const find = (color) => findFigure(rawImage(64, 64, color));
  it('finds a cut-out', () => expect(find(disc(() => [0, 0, 0, 0]))).to.eql({}));

  it('finds a ground of any colour, with noise in it and a logo that touches its border', () => {
    const cropped = (x, y) => (x > 24 && x < 40 ? [0, 0, 0] : cream(x, y));
    for (const color of [disc(cream), cropped])
      expectColor(
        find(color).ground.map((value) => value * 255),
        [248, 240, 220],
        1,
      );
  });

  it('finds none in a photo, a vignette, a framed picture or one flat colour', () => {
    const vignette = (x, y) => Array(3).fill(Math.max(0, 90 - 3 * Math.hypot(x - 32, y - 32)));
    const framed = (x, y) => (Math.min(x, y, 63 - x, 63 - y) ? sky(x, y) : [255, 255, 255]);
    for (const color of [disc(sky), vignette, framed, cream]) expect(find(color)).to.equal(undefined);
  });
});

describe('a raster', () => {
  const tag = (name, color, more) =>
    mount(markup(name, { src: pngUrl(64, 64, color), width: 64, paused: true, bleed: 0, ...more }));
  const RED = { color: 'red', 'trace-frequency': 1, 'trace-in-width': 0.2, 'trace-out-width': 0.2 };
  const changedAround = (a, b) =>
    a.data.some(
      (value, i) => Math.hypot(((i >> 2) % 64) - 31.5, (i >> 8) - 31.5) > 22 && Math.abs(value - b.data[i]) > 1,
    );

  for (const [name, ground] of [
    ['a cut-out', () => [0, 0, 0, 0]],
    ['a logo on a plain ground', cream],
  ]) {
    it(`sends light round ${name}, and nowhere else`, async () => {
      const waves = await tag('emissive-waves', disc(ground), RED);
      const plain = await pixelsWith(waves, { disabled: true });
      const peaks = new Map();
      for (let step = 0; step < 12; step++) {
        const image = await pixelsWith(waves, { disabled: false, currentTime: step / 12 });
        expect(changedAround(image, plain)).to.equal(false);
        // Clockwise from the top.
        [image.at(32, 15), image.at(48, 32), image.at(32, 48), image.at(15, 32)].forEach(([red], side) => {
          if (red > 240) peaks.set(side, step);
        });
      }
      for (const side of [0, 1, 2]) expect((peaks.get(side + 1) - peaks.get(side) + 12) % 12).to.be.within(2, 4);
    });
  }

  it('keeps every pixel of a keyed picture under a layer that adds nothing', async () => {
    const soft = (x, y) =>
      cream(x, y).map((value) => value * Math.min(1, Math.max(0.2, (Math.hypot(x - 32, y - 32) - 12) / 8)));
    const rim = await tag('rim-light', soft, { intensity: 0, 'key-color': 'rgb(248 240 220)' });
    expect(difference(pixels(rim), await pixelsWith(rim, { disabled: true, keyColor: 'none' })).worst).to.be.at.most(1);
  });

  it('is a rectangle with key-color="none", and has the ground that key-color names', async () => {
    const rim = await tag('rim-light', disc(cream), { color: 'red' });
    // The light comes from the top left, so each of these edges faces that way.
    const lit = (image) => [image.at(0, 32), image.at(12, 32), image.at(53, 32)].map(([r, g]) => r > g + 60);
    expect(lit(pixels(rim)), 'the border, the disc and the ground beside it').to.eql([false, true, false]);
    expect(lit(await pixelsWith(rim, { keyColor: 'none' }))).to.eql([true, false, false]);
    expect(lit(await pixelsWith(rim, { keyColor: 'rgb(20 60 160)' }))).to.eql([true, false, true]);
  });
});
