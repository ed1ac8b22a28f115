import { expect } from '@open-wc/testing';
import { disc, itStaysSmooth, mean, pixelsIn, range, shot } from '../support/finishes.js';
import { screenshot } from '../support/commands.js';
import { mount } from '../support/tags.js';
import 'shader-elements';

describe('<liquid-metal>', () => {
  const middle = async (attributes) =>
    pixelsIn(await shot('liquid-metal', { src: disc, ...attributes }), 16, 16, 16, 16);
  const mostColourful = (list) => Math.max(...list.map(([r, , b]) => Math.abs(r - b)));

  it('keeps the silhouette, and fills it with dark and bright reflections', async () => {
    const image = await shot('liquid-metal', { src: disc });
    expect([image.at(24, 24)[3], image.at(24, 9)[3], image.at(2, 2)[3]]).to.eql([255, 0, 0]);
    expect(range(pixelsIn(image, 16, 16, 16, 16), 1)).to.be.above(120);
  });

  it('splits grey metal into colours only with a fringe', async () => {
    expect(mostColourful(await middle({ colors: 'black, white', fringe: 0 }))).to.be.at.most(1);
    expect(mostColourful(await middle({ colors: 'black, white', fringe: 1 }))).to.be.above(40);
  });

  it('takes its colour from `colors`, or with `tint` from the subject', async () => {
    const [gold, tinted] = [await middle({ preset: 'gold' }), await middle({ tint: 1 })];
    expect(mean(gold, 1) - mean(gold, 2), 'gold').to.be.above(40);
    expect(mean(tinted, 0) - mean(tinted, 1), 'red').to.be.above(40);
  });

  it('is a rim on a box, and leaves its face alone', async () => {
    const tag = await mount(
      '<liquid-metal paused rim-width="6"><div style="width:120px;height:60px;background:#00f"></div></liquid-metal>',
    );
    const image = await screenshot(tag.firstElementChild);
    expect(range(pixelsIn(image, 0, 3, 120, 1), 0)).to.be.above(100);
    expect(new Set(pixelsIn(image, 9, 9, 102, 42).map(String))).to.eql(new Set(['0,0,255,255']));
  });

  itStaysSmooth('liquid-metal', { src: disc });
});
