import { expect } from '@open-wc/testing';
import { chart, itStaysSmooth, photo, picture, pixelsIn, range, shot } from '../support/finishes.js';
import { expectColor } from '../support/tags.js';
import 'shader-elements';

describe('<glass-pane>', () => {
  /** Which pixel of the subject shows at a point. */
  const sourceAt = (image, x, y) =>
    image
      .at(x, y)
      .slice(0, 2)
      .map((level) => level / 5);
  const clear = { src: chart, shine: 0, fringe: 0 };

  it('ribs move the picture across themselves, and not along', async () => {
    const image = await shot('glass-pane', clear);
    const moves = pixelsIn(image, 8, 20, 32, 1).map(([r, g], x) => [r / 5 - x - 8, g / 5 - 20]);
    expect(range(moves, 0)).to.be.above(4);
    expect(range(moves, 1)).to.equal(0);
  });

  it('a lens enlarges what is at the focal point, and leaves the rest', async () => {
    const image = await shot('glass-pane', { ...clear, pattern: 'lens', 'focal-point': '.4 .4' });
    expect(sourceAt(image, 24, 19)[0] - sourceAt(image, 14, 19)[0]).to.be.within(5, 8);
    expect(sourceAt(image, 44, 44)).to.eql([44, 44]);
  });

  it('liquid glass is flat in the middle and bends at the rim', async () => {
    const image = await shot('glass-pane', { ...clear, pattern: 'liquid' });
    expect(sourceAt(image, 20, 24)).to.eql([20, 24]);
    expect(sourceAt(image, 6, 24)[0]).to.be.above(8);
  });

  it('blurs as CSS does, and keeps a photo opaque to its corners', async () => {
    const step = picture((x) => Array(3).fill(x < 24 ? 0 : 255));
    const image = await shot('glass-pane', {
      ...clear,
      src: step,
      pattern: 'frosted',
      distortion: 0,
      'blur-radius': 5.5,
    });
    // One standard deviation each side of the step.
    expectColor([image.at(18, 24)[0], image.at(29, 24)[0]], [0.159 * 255, 0.841 * 255], 5);
    expect([image.at(0, 0), image.at(47, 47)]).to.eql([
      [0, 0, 0, 255],
      [255, 255, 255, 255],
    ]);
  });

  itStaysSmooth('glass-pane', { src: photo, pattern: 'water' });
});
