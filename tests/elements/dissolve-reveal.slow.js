import { expect } from '@open-wc/testing';
import { grey, itStaysSmooth, photo, pixelsIn, shot, show } from '../support/finishes.js';
import { coverage, difference, expectColor, pixelsWith } from '../support/tags.js';
import 'shader-elements';

describe('<dissolve-reveal>', () => {
  for (const pattern of ['noise', 'wipe', 'iris', 'blocks', 'draw']) {
    it(`${pattern} goes from gone to the untouched subject, and never takes a part back`, async () => {
      const tag = await show('dissolve-reveal', { src: photo, pattern });
      const frames = [];
      for (const progress of [0, 0.3, 0.55, 1]) frames.push(await pixelsWith(tag, { progress }));
      const shares = frames.map(coverage);
      expect([shares[0], shares[3]]).to.eql([0, 1]);
      expect(shares[1]).to.be.within(0.03, shares[2] - 0.1);
      expect(shares[2]).to.be.below(0.97);
      expect(frames[1].data.every((alpha, i) => i % 4 < 3 || alpha <= frames[2].data[i])).to.equal(true);
      expect(difference(frames[3], await pixelsWith(tag, { strength: 0 })).worst).to.be.at.most(1);
    });
  }

  it('wipes from the left, behind an edge in its colours', async () => {
    const wipe = { src: grey(60), pattern: 'wipe', distortion: 0, colors: 'lime', 'edge-width': 0.2 };
    const image = await shot('dissolve-reveal', { ...wipe, progress: 0.5 });
    expectColor(image.at(10, 24), [60, 60, 60, 255], 1);
    expectColor(image.at(26, 24), [0, 255, 0, 255], 2);
    expect(image.at(31, 24)[3]).to.equal(0);
  });

  it('draws along a stroke', async () => {
    const hook = { path: 'M0 0H40V40H0', 'stroke-width': 8, pattern: 'draw', 'edge-width': 0 };
    const image = await shot('dissolve-reveal', { ...hook, progress: 0.45 });
    const inked = (top) => pixelsIn(image, 12, top, 8, 8).some(([, , , alpha]) => alpha > 200);
    expect([inked(0), inked(40)]).to.eql([true, false]);
  });

  it('draws a picture with no strokes from the left', async () => {
    const image = await shot('dissolve-reveal', { src: grey(60), pattern: 'draw', progress: 0.5 });
    for (const y of [4, 44]) expect([image.at(4, y)[3], image.at(44, y)[3]]).to.eql([255, 0]);
  });

  it('draws in the colour of the subject unless it is given colours', async () => {
    const pen = { src: grey(60), pattern: 'draw', progress: 0.5 };
    const warmest = (image) => Math.max(...pixelsIn(image).map(([r, , b, alpha]) => (alpha > 200 ? r - b : 0)));
    expect(warmest(await shot('dissolve-reveal', pen))).to.be.at.most(1);
    expect(warmest(await shot('dissolve-reveal', { ...pen, colors: 'orange' }))).to.be.above(200);
  });

  it('keeps the ring of a large portal thin', async () => {
    const portal = { src: grey(60), preset: 'portal', distortion: 0, progress: 0.4, width: 600, height: 600 };
    const row = pixelsIn(await shot('dissolve-reveal', portal), 300, 300, 300, 1);
    expect(row.filter(([r, g, , alpha]) => alpha && Math.abs(r - g) > 4).length).to.be.within(8, 24);
  });

  it('appears by itself over `duration` unless progress is set', async () => {
    const tag = await show('dissolve-reveal', { src: photo, duration: 4 });
    const shown = async (currentTime) => coverage(await pixelsWith(tag, { currentTime }));
    expect([await shown(0), await shown(4), await shown(9)]).to.eql([0, 1, 1]);
    expect(await shown(2)).to.be.within(0.2, 0.9);
  });

  itStaysSmooth('dissolve-reveal', { src: photo, progress: 0.5 });
});
