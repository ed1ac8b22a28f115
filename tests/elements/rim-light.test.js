import { expect } from '@open-wc/testing';
import { eachPixel, EVEN_LIGHT, expectShading, linear, sphere } from '../subjects/model/sphere.js';
import { screenshot } from '../support/commands.js';
import { solidUrl } from '../support/images.js';
import { markup, mount, pixels, pixelsWith } from '../support/tags.js';

const rim = (base, color, intensity, power) => (n) =>
  base.map((value, c) => value + color[c] * intensity * (1 - n[2]) ** power);

describe('<rim-light>', () => {
  const [base, color] = [
    [0.02, 0.05, 0.1],
    [1, 0.5, 0.2],
  ];
  const lit = { ...EVEN_LIGHT, 'base-color': linear(base), color: linear(color) };

  it('adds its colour by the edge term, with a power of 2.5 and an intensity of 1', async () => {
    expectShading(await sphere('rim-light', lit), rim(base, color, 1, 2.5));
  });

  it('follows power, intensity and mask, from any side', async () => {
    const more = { power: 1.2, intensity: 3, mask: solidUrl(51, 255, 102), yaw: 70, pitch: -40 };
    expectShading(await sphere('rim-light', { ...lit, ...more }), rim(base, [0.2, 0.5, 0.08], 3, 1.2));
  });

  it('has the colours of moss', async () => {
    expectShading(
      await sphere('rim-light', { ...EVEN_LIGHT, preset: 'moss' }),
      rim([0.05, 0.1, 0], [0.5, 0.7, 0.5], 1, 2.5),
    );
  });

  it('adds up when it appears twice', async () => {
    const image = await sphere('rim-light', lit, markup('rim-light', { color: 'blue', power: 1 }));
    expectShading(image, (n) => rim(rim(base, color, 1, 2.5)(n), [0, 0, 1], 1, 1)(n));
  });

  it('takes its opacity from the edge term when translucent', async () => {
    const errors = [];
    eachPixel(await sphere('rim-light', { translucent: true, power: 1 }), (n, pixel) =>
      errors.push(Math.abs(pixel[3] - 255 * (1 - n[2]))),
    );
    expect(errors.reduce((sum, error) => sum + error) / errors.length).to.be.below(0.75);
  });

  it('shows on white, unless `cover` is 0', async () => {
    const tag = await mount(markup('rim-light', { style: 'font: 700 64px sans-serif; color: white' }, 'I'));
    const reds = ({ data }) => data.filter((_, i) => i % 4 === 0 && data[i + 3] === 255);
    expect(Math.min(...reds(pixels(tag)))).to.be.below(150);
    expect(Math.max(...reds(pixels(tag)))).to.be.above(235);
    expect(Math.min(...reds(await pixelsWith(tag, { cover: 0 })))).to.equal(255);
  });

  it('follows the edges of a flat subject and leaves its middle alone', async () => {
    const disc = { path: 'M0 50a50 50 0 0 0 100 0a50 50 0 0 0-100 0Z', 'stroke-width': 0, style: 'color: black' };
    const image = pixels(await mount(markup('rim-light', { ...disc, color: 'white', width: 64, height: 64 })));
    const [edge, middle] = [4, 32].map((x) => image.at(x * devicePixelRatio, image.height / 2));
    expect(edge[0]).to.be.above(150);
    expect(middle).to.eql([0, 0, 0, 255]);
  });

  it('is a line on a card, which is brightest at the top left', async () => {
    const card = '<div style="width:160px;height:100px;background:black"></div>';
    const tag = await mount(markup('rim-light', { preset: 'ember' }, card));
    const image = await screenshot(tag.firstElementChild);
    expect(image.at(20, 0)[0], 'the line').to.be.above(240);
    expect(image.at(20, 4)[0], 'just inside it').to.be.below(120);
    expect(image.at(140, 99)[0], 'the far corner').to.be.within(40, 160);
  });

  it("gives a logo the body of a preset, and keeps the logo's hue without one", async () => {
    const disc = { path: 'M0 50a50 50 0 0 0 100 0a50 50 0 0 0-100 0Z', 'stroke-width': 0, style: 'color: lime' };
    const tag = await mount(markup('rim-light', { ...disc, width: 64, height: 64 }));
    const middle = (image) => image.at(image.width / 2, image.height / 2);
    expect(middle(pixels(tag))[1]).to.be.above(200);
    const [red, green] = middle(await pixelsWith(tag, { preset: 'ember' }));
    expect(red).to.be.above(2 * green);
  });
});
