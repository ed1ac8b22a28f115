// What <emissive-waves> does by itself on each kind of subject.
import { expect } from '@open-wc/testing';
import { screenshot } from '../support/commands.js';
import { pngUrl, solidUrl } from '../support/images.js';
import { expectLoop } from '../support/loops.js';
import { expectColor, expectSame, markup, mount, pixels, pixelsWith, toLinear } from '../support/tags.js';
import 'shader-elements';

const waves = (attributes, children) => mount(markup('emissive-waves', { paused: true, ...attributes }, children));
const BADGE = `<svg viewBox="0 0 64 64" width="64" height="64">
  <path d="M0 0H64V64H0Z" fill="#0a8030"/><path d="M24 24H40V40H24Z" fill="white"/></svg>`;

/** One pixel of each of several moments. */
async function strip(tag, read, times = [0, 0.4, 0.8, 1.2, 1.6, 2, 2.4, 2.8]) {
  const all = [];
  for (const currentTime of times) all.push(read(await pixelsWith(tag, { currentTime })));
  return all;
}

describe('<emissive-waves> on coloured art', () => {
  it("lights its edges in the art's hue, and leaves a white detail white", async () => {
    const tag = await waves({}, BADGE);
    const film = await strip(tag, (image) => [image.at(1, 32), image.at(12, 12), image.at(25, 32)]);
    const greens = (n) => film.map((points) => points[n][1]);
    expect(Math.max(...greens(0))).to.be.above(235);
    expect(Math.min(...greens(0))).to.equal(128);
    expect(Math.max(...greens(1))).to.be.below(185);
    for (const [[r, g, b], , white] of film) {
      expect(g).to.be.above(Math.max(r, b) + 40);
      expectColor(white, [255, 255, 255], 2);
    }
  });

  it('keeps a color that is set through the hues of comet and the tail of beam', async () => {
    const tag = await waves({
      color: 'red',
      bloom: 0,
      core: 0,
      dim: 0,
      path: 'M0 0H9M0 1H9',
      width: 64,
      height: 16,
      fit: 'fill',
    });
    for (const preset of ['comet', 'beam']) {
      tag.preset = preset;
      const largest = (channel) =>
        strip(tag, ({ data }) => Math.max(...data.filter((_, i) => i % 4 === channel)), [1, 4.5, 9]);
      expect(Math.min(...(await largest(0)))).to.be.above(200);
      expect([...(await largest(1)), ...(await largest(2))]).to.eql([0, 0, 0, 0, 0, 0]);
    }
  });

  it('draws a plain pulse in azure with the attributes that the changelog gives', async () => {
    const tag = await waves({ 'art-hue': 0, gather: 0, 'trace-in-softness': 0.5, 'trace-out-softness': 0.5 }, BADGE);
    const film = await strip(tag, (image) => image.at(12, 12).join(), [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]);
    expect(film).to.include.members(['0,170,255,255', '10,128,48,255']);
  });
});

describe('<emissive-waves> on a photo or a model', () => {
  it("sweeps a photo's edges, and hardly its plain parts", async () => {
    const src = pngUrl(96, 96, (x, y) => Array(3).fill((x < 48 ? 30 : 90) + (y >> 2)));
    const film = await strip(await waves({ src, width: 96 }), (image) => [image.at(48, 48)[0], image.at(72, 48)[0]]);
    const swing = (n) => Math.max(...film.map((at) => at[n])) - Math.min(...film.map((at) => at[n]));
    expect(swing(0)).to.be.above(80);
    expect(swing(1)).to.be.below(swing(0) / 3);
  });

  it('keeps to the emissive parts of a model that has some', async () => {
    const panel = (left, material) => ({
      mesh: {
        positions: Float32Array.of(left, -1, 0, left + 1, -1, 0, left + 0.5, 1, 0),
        indices: Uint32Array.of(0, 1, 2),
      },
      material: { color: [0.1, 0.1, 0.1, 1], doubleSided: true, ...material },
    });
    const tag = await waves({ width: 48, yaw: 0, pitch: 0, lighting: 'matte', shape: 'plane' });
    tag.shape = () => ({ parts: [panel(-1), panel(0, { emissive: [1, 0, 0] })] });
    const film = await strip(tag, (image) => [image.at(17, 30), image.at(31, 30)]);
    expect(new Set(film.map(([dull]) => `${dull}`)).size).to.equal(1);
    const reds = film.map(([, lamp]) => lamp[0]);
    expect(Math.max(...reds) - Math.min(...reds)).to.be.above(80);
  });
});

describe('<emissive-waves> on text', () => {
  const luminance = ([r, g, b]) => 0.2126 * toLinear(r) + 0.7152 * toLinear(g) + 0.0722 * toLinear(b);
  const stems = (preset, color) =>
    waves({ preset, bleed: 0, style: `font: 700 64px sans-serif; color: ${color}` }, 'II');

  it('has a core in neon that is paler than its edges', async () => {
    const tag = await stems('neon', 'white');
    const image = await pixelsWith(tag, { bloom: 0 });
    const row = Array.from({ length: image.width >> 1 }, (_, x) => image.at(x, image.height / 2)).filter(
      (at) => at[3] > 250,
    );
    expect(row[row.length >> 1][1]).to.be.above(Math.max(row[0][1], row.at(-1)[1]) + 60);
  });

  for (const preset of ['neon', 'comet']) {
    it(`keeps every stem of ${preset} legible on a dark and a light page`, async () => {
      for (const [color, page] of [
        ['white', 'black'],
        ['black', 'white'],
      ]) {
        const tag = await stems(preset, color);
        const plain = await pixelsWith(tag, { strength: 0 });
        const y = plain.height / 2;
        const ink = [...Array(plain.width).keys()].filter((x) => plain.at(x, y)[3] === 255);
        for (const currentTime of [0, 0.7, 1.4, 2.1, 6.3]) {
          const image = await pixelsWith(tag, { strength: 1, currentTime }, page);
          const contrasts = ink.map((x) => (luminance(image.at(x, y)) + 0.05) / (page === 'white' ? 1.05 : 0.05));
          for (const stem of [contrasts.slice(0, ink.length / 2), contrasts.slice(ink.length / 2)])
            expect(
              Math.max(...stem.map((ratio) => Math.max(ratio, 1 / ratio))),
              `${page} at ${currentTime}`,
            ).to.be.at.least(2.5);
        }
      }
    });
  }
});

describe('<emissive-waves> on a box', () => {
  const CARD = '<div style="width:80px;height:60px;border-radius:10px;background:#222"></div>';

  it('runs a beam round it with a halo outside, leaves its middle alone and needs no bloom', async () => {
    const page = await mount(
      `<div style="padding:20px;width:80px;background:black">${markup('emissive-waves', { preset: 'beam', paused: true }, CARD)}</div>`,
    );
    const tag = page.firstChild;
    const peaks = [0, 0, 0];
    for (let currentTime = 0; currentTime < 5; currentTime += 0.5) {
      await Object.assign(tag, { currentTime }).whenRendered();
      const image = await screenshot(page);
      expectColor(image.at(60, 50), [34, 34, 34]);
      [image.at(60, 20), image.at(60, 79), image.at(60, 16)].forEach(
        ([red], n) => (peaks[n] = Math.max(peaks[n], red)),
      );
    }
    expect(Math.min(peaks[0], peaks[1])).to.be.above(200);
    expect(peaks[2]).to.be.within(30, 150);
    expectSame(pixels(tag), await pixelsWith(tag, { bloom: 0 }));
  });

  it('keeps the halo of neon out of a coloured button', async () => {
    const button = '<div style="width:120px;height:42px;background:#1cc88a"></div>';
    const image = await screenshot((await waves({ preset: 'neon' }, button)).firstElementChild);
    expect(image.at(60, 0)[0], 'the tube').to.be.above(200);
    expectColor(image.at(60, 4), [28, 200, 138], 2);
  });

  it('repeats its arcs under a period', () =>
    expectLoop(markup('emissive-waves', { preset: 'electric', period: 4, paused: true }, CARD)));
});

it('stacks a plain pulse with one that blinks, in either order', async () => {
  const plain = { 'glow-map': solidUrl(255, 0, 0) };
  const blinking = { 'glow-map': solidUrl(0, 0, 255), 'blink-wave': 'cosine' };
  for (const [outer, inner] of [
    [plain, blinking],
    [blinking, plain],
  ]) {
    const tag = await waves({ ...outer, width: 8 }, markup('emissive-waves', inner));
    expectColor(pixels(tag).at(4, 4), [255, 0, 255, 255], 1);
  }
});

it('repeats under a period where masks give each pixel its own rate', () => {
  const mask = pngUrl(16, 1, (x) => [255, 255 - x * 16, 255]);
  const masks = { 'trace-mask': mask, 'blink-mask': mask, 'hue-shift-mask': pngUrl(16, 1, (x) => [x * 16, 0, 0]) };
  const moving = {
    'blink-wave': 'cosine',
    'blink-frequency': 0.37,
    'trace-frequency': 0.61,
    'hue-shift': 0.3,
    color: 'red',
  };
  const maps = { 'trace-map': pngUrl(16, 1, (x) => [x * 16, 0, 255]), ...masks };
  return expectLoop(markup('emissive-waves', { ...maps, ...moving, width: 32, height: 8, period: 4, paused: true }));
});
