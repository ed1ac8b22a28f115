import { expect } from '@open-wc/testing';
import { dot, eachPixel, EVEN_LIGHT, expectShading, linear, mix, sat, sphere, unit } from '../subjects/model/sphere.js';
import { screenshot } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { expectLoop } from '../support/loops.js';
import {
  coverage,
  difference,
  expectDifferent,
  expectSame,
  markup,
  mount,
  pixels,
  pixelsWith,
  record,
} from '../support/tags.js';

const [BASE, SNOW, EDGE] = [
  [0.2, 0.02, 0.01],
  [0.9, 0.9, 0.8],
  [0.1, 0.3, 1],
];
const PLAIN = {
  ...EVEN_LIGHT,
  'base-color': linear(BASE),
  color: linear(SNOW),
  'fresnel-color': linear(EDGE),
  noise: 0,
};

function formula({ amount, sharpness, direction, fresnel, 'fresnel-power': power }) {
  return (n) => {
    const cover = sat(0.5 + sharpness * (dot(n, unit(direction)) - (1 - 2 * amount) * (1 + 0.5 / sharpness)));
    return mix(BASE, mix(SNOW, EDGE, sat(fresnel * (1 - n[2]) ** power)), cover);
  };
}

/** The first row from the top with something in it, in one column. */
const topOf = (image, x) => [...Array(image.height).keys()].find((y) => image.at(x, y)[3] > 128);

const share = ({ data }, test) =>
  data.filter((_, i) => i % 4 === 0 && data[i + 3] === 255 && test(data[i], data[i + 1], data[i + 2])).length /
  (data.length / 4);

describe('<snow-cover>', () => {
  const usual = { amount: 0.5, sharpness: 4, direction: [0, 1, 0], fresnel: 1.5, 'fresnel-power': 2 };
  for (const change of [
    {},
    { amount: 0 },
    { amount: 1 },
    { amount: 0.3, sharpness: 0.7 },
    { direction: [3, -1, 2], sharpness: 20 },
  ]) {
    it(`matches the formula with ${JSON.stringify(change)}`, async () => {
      expectShading(await sphere('snow-cover', { ...PLAIN, ...usual, ...change }), formula({ ...usual, ...change }));
    });
  }

  it('keeps up in world space when the camera moves', async () => {
    const image = await sphere('snow-cover', { ...PLAIN, ...usual, yaw: 110, pitch: 30 });
    expectShading(image, formula({ ...usual, direction: [0, Math.cos(Math.PI / 6), 0.5] }));
  });

  it('is bare at 0 and buried at 1 with any noise', async () => {
    for (const amount of [0, 1]) {
      expectShading(
        await sphere('snow-cover', { ...PLAIN, ...usual, amount, noise: 1 }),
        formula({ ...usual, amount }),
      );
    }
  });

  it('is lit, whether it stands before or after the shading', async () => {
    const dim = { 'light-color': 'gray', 'ambient-color': 'black' };
    const image = await sphere('toon-shade', dim, '<snow-cover amount="1"></snow-cover>');
    expectSame(await sphere('snow-cover', { ...dim, amount: 1 }, '<toon-shade></toon-shade>'), image);
    eachPixel(image, (_, pixel) => expect(pixel[0]).to.be.at.most(128));
  });

  it('leaves the holes in a cut-out', async () => {
    const holes = { 'base-map': pngUrl(8, 1, (x) => [0, 90, 0, x % 2 ? 255 : 0]), shape: 'plane' };
    const [bare, buried] = [
      await sphere('snow-cover', { ...holes, amount: 0 }),
      await sphere('snow-cover', { ...holes, amount: 1 }),
    ];
    expect(coverage(bare)).to.be.within(0.35, 0.45);
    expect(coverage(buried)).to.equal(coverage(bare));
    expectDifferent(buried, bare);
  });

  it('raises a box by its depth, with snow down its sides and no crack', async () => {
    const box = { ...PLAIN, shape: 'box', yaw: 0, pitch: 0, zoom: 0.8, amount: 0.4, fresnel: 0 };
    const [flat, deep] = [await sphere('snow-cover', box), await sphere('snow-cover', { ...box, depth: 0.15 })];
    const x = flat.width / 2;
    const [before, after] = [topOf(flat, x), topOf(deep, x)];
    expect((before - after) / flat.height).to.be.within(0.04, 0.09);
    for (let y = after + 1; y < before; y++) expect(deep.at(x, y), `row ${y}`).to.eql([243, 243, 231, 255]);
    expect(deep.at(x, flat.height / 2)).to.eql(flat.at(x, flat.height / 2));
  });

  it('heaps on top of a letter and not under it', async () => {
    const letter = { text: 'H', style: 'font: 900 96px sans-serif; color: red', noise: 0 };
    const tag = await mount(markup('snow-cover', letter));
    const [snowy, bare] = [pixels(tag), await pixelsWith(tag, { amount: 0 })];
    const stem = [...Array(bare.width).keys()].find((x) => topOf(bare, x)) + Math.round(6 * devicePixelRatio);
    const top = topOf(bare, stem);
    expect(top - topOf(snowy, stem)).to.be.above(3 * devicePixelRatio);
    expect(snowy.at(stem, top - 2)[1]).to.be.above(200);
    for (let y = Math.round(bare.height * 0.6); y < bare.height; y++)
      expect(snowy.at(stem, y)).to.eql(bare.at(stem, y));
  });

  it('lays none in a slot, where the shape is overhead', async () => {
    const path = 'M0 0H100V100H0ZM20 45V60H80V45Z';
    const slotted = { path, 'stroke-width': 0, style: 'color: red', width: 100, inset: 0, bleed: 0 };
    const tag = await mount(markup('snow-cover', slotted));
    expect(pixels(tag).at(50, 58)[3]).to.be.below(10);
    expect((await pixelsWith(tag, { proportional: false })).at(50, 58)[3]).to.equal(255);
  });

  it('lays less on a thin stroke than on a thick one, and leaves it showing', async () => {
    const bars = {
      path: 'M0 20H40V60H0ZM60 20H100V23H60ZM0 0H1V1Z',
      'stroke-width': 0,
      style: 'color: red',
      width: 200,
    };
    const tag = await mount(markup('snow-cover', { ...bars, noise: 0, depth: 0.08, bleed: 0 }));
    const [snowy, even] = [pixels(tag), await pixelsWith(tag, { proportional: false })];
    expect(40 - topOf(snowy, 160)).to.be.within(2, (40 - topOf(snowy, 40)) / 2);
    expect(snowy.at(160, 44)).to.eql([255, 0, 0, 255]);
    expect(topOf(even, 160)).to.equal(topOf(even, 40));
  });

  it("caps a photo's top edge above its box, and changes nothing below", async () => {
    const src = pngUrl(40, 40, (x, y) => [120 + 3 * x, 2 * y, 0]);
    const page = await mount(
      `<div style="padding:20px;background:black">${markup('snow-cover', { src, width: 100, style: 'display:block' })}</div>`,
    );
    const image = await screenshot(page);
    for (const x of [35, 70, 105]) expect(image.at(x, 18)[2], 'above the edge').to.be.above(200);
    for (let y = 34; y < 120; y += 2) for (let x = 22; x < 120; x += 4) expect(image.at(x, y)[2]).to.equal(0);
  });

  it('is snow on metal too', async () => {
    const buried = { shape: 'sphere', width: 48, amount: 1, lighting: 'physical', 'base-color': 'gold' };
    const on = async (metalness, roughness) =>
      pixels(await mount(markup('snow-cover', { ...buried, metalness, roughness })));
    expect(difference(await on(1, 0.1), await on(0, 1)).worst).to.be.at.most(1);
  });

  it('has form under toon shading and a rim light', async () => {
    const layers = '<toon-shade></toon-shade><rim-light color="skyblue"></rim-light>';
    const tag = await mount(markup('snow-cover', { shape: 'box', width: 96, pitch: 80, amount: 0.45 }, layers));
    const shaded = (image) => share(image, (r, g, b) => r < 225 && b > r + 15) / coverage(image);
    expect(shaded(pixels(tag))).to.be.above(0.3);
    expect(shaded(await pixelsWith(tag, { drifts: 0 }))).to.be.below(
      shaded(await pixelsWith(tag, { drifts: null })) / 2,
    );
  });

  it('falls and glints in a loop under a period', () =>
    expectLoop(markup('snow-cover', { shape: 'box', width: 48, preset: 'powder', period: 4, paused: true })));

  it('accumulates evenly from time 0, and then ends', async () => {
    const at = (time) =>
      sphere('snow-cover', { ...PLAIN, ...usual, amount: 0.8, accumulate: '4s', 'current-time': time });
    expectShading(await at(1), formula({ ...usual, amount: 0.2 }));
    expectShading(await at(9), formula({ ...usual, amount: 0.8 }));
    const tag = await mount(
      markup('snow-cover', { shape: 'box', width: 32, accumulate: 0.2, paused: true, 'current-time': 0 }),
    );
    const events = record(tag, 'ended');
    tag.play();
    await new Promise((resolve) => tag.addEventListener('ended', resolve));
    expect(events).to.have.length(1);
  });

  it('drops flakes around the subject, which fall as smoothly after 30 days', async () => {
    const tag = await mount(markup('snow-cover', { shape: 'box', zoom: 0.05, snowfall: 1, width: 96, paused: true }));
    const at = (currentTime) => pixelsWith(tag, { currentTime });
    expect(coverage(await at(1))).to.be.above(0.02);
    expectDifferent(await at(1), await at(1.02));
    expect(difference(await at(30 * 86400 + 1.02), await at(1.02)).worst).to.be.at.most(1);
  });

  it('keeps to the pixels of a pixelated sprite', async () => {
    const src = pngUrl(8, 8, (x, y) => (y > 3 && x > 1 && x < 6 ? [200, 0, 0] : [0, 0, 0, 0]));
    const sprite = `<img src="${src}" style="width:64px;image-rendering:pixelated">`;
    const image = pixels(await mount(markup('snow-cover', { bleed: 0 }, sprite)));
    const side = image.width / 8;
    for (let y = 0; y < image.height; y += side) {
      for (let x = 0; x < image.width; x += side) expect(image.at(x + side - 1, y + side - 1)).to.eql(image.at(x, y));
    }
    expect(image.at(3 * side, 3 * side)[2], 'snow above the sprite').to.be.above(200);
  });

  it('leaves the face of a box unscratched under deep snow', async () => {
    const box = '<div style="width:96px;height:96px;background:#00f"></div>';
    const tag = await mount(markup('snow-cover', { amount: 0.5, depth: 0.09 }, box));
    const image = await screenshot(tag.firstElementChild);
    for (let n = 40; n < 90; n++) expect(image.at(n, n)).to.eql([0, 0, 255, 255]);
  });

  it('shows, when bare, green trees and a red cabin on which snow settles', async () => {
    const tag = await mount(markup('snow-cover', { width: 128, paused: true, 'current-time': 0 }));
    const [autumn, winter] = [pixels(tag), await pixelsWith(tag, { currentTime: 8 })];
    const white = (r, g, b) => Math.min(r, g, b) > 170;
    expect(share(autumn, white)).to.be.below(0.02);
    expect(share(winter, white)).to.be.above(0.12);
    expect(share(winter, (r, g) => g > 1.5 * r)).to.be.above(0.01);
    expect(share(winter, (r, g) => r > 2 * g)).to.be.above(0.003);
  });
});
