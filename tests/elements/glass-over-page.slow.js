import { expect } from '@open-wc/testing';
import { engine, screenshot } from '../support/commands.js';
import { difference, expectColor, mount } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import 'shader-elements';

const PANE = 'display:block;position:sticky;top:0;height:80px;border-radius:20px;font:30px/80px sans-serif;color:black';

const page = (attributes, content, behind) =>
  mount(`<div style="width:240px;height:80px;overflow:hidden"><glass-pane ${attributes} style="${PANE}">${content}</glass-pane>
    <div style="height:400px;background:${behind}"></div></div>`);

describe('<glass-pane> over the page', () => {
  it('shows what scrolls behind it, under a label that stays as it is', async () => {
    const scroller = await page('', '██', 'linear-gradient(red 50%, blue 0)');
    for (const [top, color] of [
      [100, [255, 128, 128]],
      [340, [128, 128, 255]],
    ]) {
      scroller.scrollTop = top;
      await eventually(async () => expectColor((await screenshot(scroller)).at(150, 40), color, 24));
      expectColor((await screenshot(scroller)).at(12, 40), [0, 0, 0]);
    }
  });

  it('bends the page at its rim where the engine can, and frosts it elsewhere', async () => {
    const scroller = await page('shine="0" color="#fff1"', '.', 'repeating-linear-gradient(black 0 8px, white 0 16px)');
    const pane = scroller.firstChild;
    scroller.scrollTop = 100;
    const { x, y } = pane.getBoundingClientRect();
    const parts = async () => [
      await screenshot({ x: x + 80, y, width: 80, height: 16 }),
      await screenshot({ x: x + 80, y: y + 32, width: 80, height: 16 }),
    ];
    const [rim, middle] = await parts();
    if (engine !== 'chromium') {
      // A driver's screenshots may show no backdrop-filter at all, so the measure is the engine's own blur.
      pane.outerHTML = `<div style="${PANE};background:#fff1;backdrop-filter:blur(12px)"></div>`;
      const [, frosted] = await parts();
      return void expect(difference(middle, frosted).worst).to.be.below(20);
    }
    pane.distortion = 0;
    await pane.whenRendered();
    const [flatRim, flatMiddle] = await parts();
    expect(difference(rim, flatRim).worst).to.be.above(60);
    expect(difference(middle, flatMiddle).worst).to.be.below(20);
  });
});
