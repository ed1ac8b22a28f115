// `min-contrast`. tests/matrix/contrast.slow.js measures the default for every tag and preset.
import { expect } from '@open-wc/testing';
import { contrast, LABEL, labelContrast, luminance, luminancesIn } from '../matrix/contrast.js';
import { screenshot } from '../support/commands.js';
import { mount, rendered } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import { defineEffect, layer } from 'shader-elements';

const WHITE = [255, 255, 255];
const glsl = 'void material(Params p, inout Surface s) { s.base = vec3(1, .8, .3); }';
defineEffect('pale-paint', layer({ params: {}, glsl }));
defineEffect('legible-paint', layer({ params: {}, glsl, legible: true }));

const button = `<div style="width:160px;padding:20px;background:#223;color:#fff;font:16px sans-serif">${LABEL}</div>`;
const heading = '<b style="font:900 80px/1 sans-serif;color:#000">█</b>';
const onWhite = (content) => mount(`<div style="background:#fff">${content}</div>`);

function middleOf(image, element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return image.at(Math.round(x + width / 2), Math.round(y + height / 2));
}

describe('min-contrast', () => {
  it("limits a user's layer only when it is set, and a legible one unless it is 0", async () => {
    const page = await onWhite(`<pale-paint>${button}</pale-paint><pale-paint min-contrast="7">${button}</pale-paint>
      <legible-paint>${button}</legible-paint><legible-paint min-contrast="0">${button}</legible-paint>`);
    const image = await screenshot();
    const [unset, seven, usual, off] = [...page.children].map((tag) => labelContrast(image, tag, WHITE));
    expect([unset, off].map((ratio) => ratio < 1.5)).to.eql([true, true]);
    expect(seven).to.be.within(7, 9);
    expect(usual).to.be.within(4.5, 6);
  });

  it('keeps the hue, and leaves no patch behind the words', async () => {
    const page = await onWhite(`<legible-paint>${button}</legible-paint>`);
    const image = await screenshot();
    const { right, bottom } = page.querySelector('div').getBoundingClientRect();
    const behind = middleOf(image, page.querySelector('[data-gap]'));
    expect(image.at(Math.round(right) - 6, Math.round(bottom) - 6)).to.eql(behind);
    expect(behind[2] / behind[0]).to.be.closeTo(149 / 255, 0.06);
  });

  it('follows a change of the label, under a reveal too', async () => {
    const page = await onWhite(
      `<legible-paint>${button}<dissolve-reveal subject="box" progress="1"></dissolve-reveal></legible-paint>`,
    );
    expect(labelContrast(await screenshot(), page, WHITE)).to.be.above(4.5);
    Object.assign(page.querySelector('div').style, { color: '#000', background: '#eee' });
    await eventually(async () => expect(labelContrast(await screenshot(), page, [0, 0, 0])).to.be.above(12));
  });

  it('darkens a background under light words, and lightens it under dark ones', async () => {
    const hero = (color, more) =>
      `<mesh-gradient paused colors="#fff, #f0a, #000, #0cf" ${more} style="display:block;height:80px;padding:4px;font:40px sans-serif;color:${color}">${LABEL}</mesh-gradient>`;
    const page = await onWhite(hero('#fff', 'min-contrast="7"') + hero('#000', 'min-contrast="7"') + hero('#fff', ''));
    const image = await screenshot();
    const [light, dark, unset] = page.children;
    expect(labelContrast(image, light, WHITE)).to.be.at.least(7);
    expect(labelContrast(image, dark, [0, 0, 0])).to.be.at.least(7);
    expect(luminancesIn(image, unset).some((each) => each > 0.2)).to.equal(true);
  });

  it('holds filled text against the page, and follows a change of theme', async () => {
    const page = await onWhite(
      `<legible-paint>${heading}</legible-paint> <pale-paint min-contrast="7">${heading}</pale-paint>`,
    );
    const shown = async () => {
      await rendered(page);
      const image = await screenshot();
      return [...page.querySelectorAll('b')].map((each) => luminance(middleOf(image, each)));
    };
    const [usual, seven] = await shown();
    expect(contrast(usual, 1)).to.be.within(3, 3.6);
    expect(contrast(seven, 1)).to.be.within(7, 10);
    page.style.background = '#000';
    for (const each of page.querySelectorAll('b')) each.style.color = '#fff';
    await eventually(async () => expect(Math.min(...(await shown()))).to.be.above(0.75));
  });
});
