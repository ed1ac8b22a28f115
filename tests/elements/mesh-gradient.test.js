import { expect } from '@open-wc/testing';
import { difference, expectColor, expectSame, logged, mount, pixels, pixelsWith } from '../support/tags.js';
import { expectIdle } from '../support/waiting.js';
import { behavesAsField, expectFaithfulInMotion, meanDifference, still } from './mesh-gradient-fields.js';
import 'shader-elements';

const TAG = 'mesh-gradient';
const PLAIN = { distortion: 0, folds: 0 };

describe('<mesh-gradient>', () => {
  behavesAsField(TAG, { light: 'calm', dark: 'midnight' });

  it('shades a third of the width or less while it moves, and looks the same', async () =>
    expect(await expectFaithfulInMotion(TAG)).to.be.at.most(1 / 3));

  it('keeps its grain sharp while it moves', async () =>
    expect(await expectFaithfulInMotion(TAG, { preset: 'grainy' })).to.equal(1));

  it('mixes in OKLab', async () => {
    const element = await still(TAG, { ...PLAIN, pattern: 'waves', colors: 'red blue', height: 65 });
    // What color-mix(in oklab, red, blue) gives.
    expectColor(pixels(element).at(48, 32), [140, 83, 162], 1);
  });

  it('dithers a shallow gradient, so that the mean of a row passes between levels', async () => {
    const image = pixels(await still(TAG, { ...PLAIN, pattern: 'waves', colors: '#202020 #232323' }));
    const mean = (y) => Array.from({ length: 96 }, (_, x) => image.at(x, y)[0]).reduce((a, b) => a + b) / 96;
    for (let y = 1; y < 64; y++) expect(Math.abs(mean(y) - mean(y - 1))).to.be.below(0.25);
    expect(mean(63) - mean(0)).to.be.above(2);
  });

  it('shows each of ten colours', async () => {
    const element = await still(TAG, PLAIN);
    for (let n = 0; n < 10; n++) {
      const colors = Array.from({ length: 10 }, (_, i) => (i === n ? 'white' : 'black'));
      const { data } = await pixelsWith(element, { colors });
      expect(Math.max(...data.filter((_, i) => i % 4 === 0)), `colour ${n}`).to.be.above(60);
    }
  });

  it('fades one colour to a transparent ground, with no dark fringe', async () => {
    const [r, g, b, alpha] = pixels(await still(TAG, { ...PLAIN, pattern: 'waves', colors: '#f80' })).at(48, 32);
    expectColor([r, g, b], [255, 136, 0], 3);
    expect(alpha).to.be.within(115, 145);
  });

  it('keeps a radial gradient round in a wide box, about its focal point', async () => {
    const attributes = { ...PLAIN, pattern: 'radial', colors: 'black white', 'focal-point': '0.25 0.5', scale: 0.4 };
    const image = pixels(await still(TAG, { ...attributes, width: 200, height: 50, rotation: 30 }));
    expectColor(image.at(50, 25), [255, 255, 255], 2);
    expect(image.at(65, 25)[0]).to.be.within(40, 200);
    expectColor(image.at(50, 40), image.at(65, 25), 1);
  });

  it('keeps its own colours while a variable is undefined', async () => {
    let element;
    await logged('warn', async () => (element = await still(TAG, { colors: 'var(--none), red' })));
    expectSame(pixels(element), pixels(await still(TAG)));
  });

  it('turns clockwise', async () => {
    const image = pixels(await still(TAG, { ...PLAIN, pattern: 'waves', colors: 'black white', rotation: 90 }));
    expect(image.at(2, 32)[0] - image.at(93, 32)[0]).to.be.above(200);
  });

  it('runs at its speed, and asks for no frames at 0', async () => {
    const element = await still(TAG, { 'current-time': 4 });
    const usual = pixels(element);
    expect(difference(await pixelsWith(element, { speed: 2, currentTime: 2 }), usual).worst).to.be.at.most(1);
    await pixelsWith(element, { speed: 0, paused: false });
    await expectIdle();
  });

  it('adds grain that stands still and keeps the mean', async () => {
    const element = await still(TAG, { ...PLAIN, colors: '#808080 #808080' });
    const smooth = pixels(element);
    const grainy = await pixelsWith(element, { grain: 0.5 });
    expect(meanDifference(grainy, smooth)).to.be.above(8);
    expect(grainy.data.reduce((sum, value, i) => sum + value - smooth.data[i], 0) / (96 * 64 * 3)).to.be.within(-1, 1);
    expectSame(await pixelsWith(element, { currentTime: 9 }), grainy);
  });

  it('blends as a layer of another background', async () => {
    const over = `<${TAG} colors="#0f0 #0f0" folds="0" blend="multiply"></${TAG}>`;
    expectColor(pixels(await still(TAG, { ...PLAIN, colors: '#ff0 #ff0' }, over)).at(9, 9), [0, 255, 0], 1);
  });

  it('is a map by its id', async () => {
    const page = await mount(`<div><${TAG} id="paint" hidden colors="#08f #08f" folds="0"></${TAG}>
      <uv-transform src="#paint" width="32" paused></uv-transform></div>`);
    expectColor(pixels(page.lastElementChild).at(9, 9), [0, 136, 255], 1);
  });
});
