import { expect } from '@open-wc/testing';
import { screenshot } from '../support/commands.js';
import { chart, itStaysSmooth, photo, picture, pixelsIn, range, shot } from '../support/finishes.js';
import { expectColor, mount, pixels } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import { background, defineEffect, number, standalone } from 'shader-elements';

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

  describe('with content, on a background', () => {
    // Red says how far across the background a point lies, and green how far down.
    const glsl = 'vec4 paint(vec2 uv){return vec4(toLinear(vec3(uv,blue+time*.1)),1);}';
    defineEffect('chart-paper', background(standalone({ params: { blue: number(0) }, glsl })));
    const page = (attributes = '', style = '') =>
      mount(`<chart-paper paused current-time="0" style="display:block;width:255px;height:255px">
        <div style="height:255px;overflow:hidden"><div style="padding:40px 0 400px 60px">
          <glass-pane shine="0" fringe="0" ${attributes} style="display:block;width:120px;height:100px;border-radius:20px;${style}">
            <b style="display:block;width:10px;height:10px;margin-left:55px;background:white"></b><br>
          </glass-pane></div></div></chart-paper>`);

    it('shows what is behind its middle, bends it at the rim, and keeps its corners and its content', async () => {
      const around = await page();
      const image = pixels(around.querySelector('glass-pane'));
      expectColor(image.at(60, 50), [120, 90, 0, 255], 1);
      expect(image.at(2, 50)[0], 'at the rim').to.be.above(62 + 8);
      expect(image.at(1, 1)[3], 'corner').to.equal(0);
      const screen = await screenshot(around);
      expectColor(screen.at(120, 45), [255, 255, 255]);
      expectColor(screen.at(62, 90), image.at(2, 50).slice(0, 3), 1);
    });

    it('follows the background, and its own place on it', async () => {
      const around = await page('blur-radius="3"');
      const pane = around.querySelector('glass-pane');
      const shows = (color) => eventually(() => expectColor(pixels(pane).at(60, 50), color, 2));
      around.currentTime = 4;
      await shows([120, 90, 102]);
      around.firstElementChild.scrollTop = 30;
      await shows([120, 60, 102]);
      pane.style.translate = '40px';
      await shows([160, 60, 102]);
    });

    it('moves while the background plays', async () => {
      const around = await page();
      around.paused = false;
      await eventually(() => expect(pixels(around.querySelector('glass-pane')).at(60, 50)[2]).to.be.above(8));
    });

    it('lays its own CSS background over the glass', async () => {
      const around = await page('', 'background:rgb(0 0 255 / 50%)');
      expectColor((await screenshot(around)).at(120, 90), [60, 45, 128], 2);
    });
  });

  itStaysSmooth('glass-pane', { src: photo, pattern: 'water' });
});
