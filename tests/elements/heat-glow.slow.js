import { expect } from '@open-wc/testing';
import { disc, itStaysSmooth, mean, pixelsIn, ramp, shot } from '../support/finishes.js';
import { pngUrl } from '../support/images.js';
import { expectColor, markup, mount, pixelsWith } from '../support/tags.js';

import 'shader-elements';

describe('<heat-glow>', () => {
  const heat = { src: disc, colors: 'black, white', bleed: 0 };

  it('is hotter in the shape than round it, and fades out within its reach', async () => {
    const image = await shot('heat-glow', { ...heat, reach: 8, detail: 0 });
    expect(image.at(24, 14)[0]).to.be.above(image.at(24, 9)[0] + 40);
    expect(image.at(24, 10)[3], 'just outside').to.be.above(100);
    expect(image.at(24, 1)[3], 'past its reach').to.be.below(4);
  });

  it('keeps to the shape without an outer glow', async () => {
    const image = await shot('heat-glow', { ...heat, 'outer-glow': 0 });
    expect([image.at(24, 10)[3], image.at(24, 14)[3]]).to.eql([0, 255]);
  });

  it('glows past its box', async () => {
    const image = await shot('heat-glow', { src: ramp, reach: 16 });
    expect(image.width).to.equal(48 + 2 * 16);
    expect(image.at(13, 40)[3]).to.be.above(100);
  });

  it('takes the light parts of a photo to be hot', async () => {
    const image = await shot('heat-glow', { ...heat, src: ramp });
    expect(mean(pixelsIn(image, 34, 0, 8, 48), 0) - mean(pixelsIn(image, 6, 0, 8, 48), 0)).to.be.above(80);
  });

  it('heats a logo and leaves its plain ground', async () => {
    const src = pngUrl(48, 48, (x, y) => (Math.hypot(x - 24, y - 24) < 12 ? [200, 0, 0] : [255, 255, 255]));
    const image = await shot('heat-glow', { src, colors: 'blue, blue', bleed: 0, reach: 6 });
    expectColor(image.at(24, 24), [0, 0, 255, 255], 2);
    expectColor(image.at(2, 2), [255, 255, 255, 255], 2);
    expect(image.at(24, 10)[0], 'the glow lies on the ground').to.be.below(200);
  });

  it('takes new colours', async () => {
    const tag = await mount(markup('heat-glow', { src: disc, width: 48, bleed: 0, paused: true, colors: 'red, red' }));
    expectColor((await pixelsWith(tag, { colors: 'lime, lime' })).at(24, 24), [0, 255, 0, 255], 2);
  });

  it('glows round a model', async () => {
    const sphere = { shape: 'sphere', zoom: 0.6, bleed: 0 };
    const shown = async (attributes) => mean(pixelsIn(await shot('heat-glow', { ...sphere, ...attributes })), 3);
    expect(await shown({})).to.be.above(1.5 * (await shown({ 'outer-glow': 0 })));
  });

  for (const pattern of ['heat', 'smoke']) itStaysSmooth('heat-glow', { src: disc, pattern });
});
