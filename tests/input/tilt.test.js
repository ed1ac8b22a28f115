import { expect } from '@open-wc/testing';
import 'shader-elements';
import { mouse, screenshot, setReducedMotion } from '../support/commands.js';
import { growth } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { expectDifferent, expectSame, frames, markup, mount, pixels } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const matrixOf = (element) => new DOMMatrix(getComputedStyle(element).transform);
const degrees = (sine) => (Math.asin(sine) * 180) / Math.PI;
const PLACED = 'position: absolute; left: 100px; top: 100px;';

describe('pointer-tilt', () => {
  beforeEach(() => mouse.move(700, 500));

  it('turns the tag towards the pointer with no draw, keeps its transform, and leaves no trace', async () => {
    const style = `${PLACED} transform: translate(100px)`;
    const tag = await mount(markup('orbit-ring', { width: 200, paused: true, 'pointer-tilt': '20deg', style }));
    await expectIdle();
    const { draws } = await growth(async () => {
      await mouse.move(398, 200);
      await eventually(() => expect(degrees(-matrixOf(tag).m13)).to.be.closeTo(19.6, 0.01));
      await expectIdle();
    });
    expect(draws).to.equal(0);
    expect(degrees(-matrixOf(tag).m13), 'still, though its edge has left the pointer').to.be.closeTo(19.6, 0.01);
    expect(matrixOf(tag).m41).to.be.closeTo(100, 1e-3);
    expect(tag.getAttribute('style')).to.equal(style);
    await mouse.move(700, 500);
    await eventually(() => expect(tag.getAnimations()).to.eql([]));
  });

  it('turns an image that an inline tag wraps, with its picture', async () => {
    const image = `<img src="${solidUrl(255, 0, 0)}" width="200" height="200">`;
    await mount(`<div style="${PLACED}">${markup('color-grade', { 'pointer-tilt': 30 }, image)}</div>`);
    const isEmpty = async (x, y) => (await screenshot({ x, y, width: 1, height: 1 })).at(0, 0)[1] > 240;
    expect([await isEmpty(294, 200), await isEmpty(112, 96)]).to.eql([false, true]);
    await mouse.move(298, 200);
    await eventually(async () => expect([await isEmpty(294, 200), await isEmpty(112, 96)]).to.eql([true, false]));
  });

  it('turns a card about its own middle, and not about that of a wider wrapper', async () => {
    const card = '<div style="width: 200px; height: 100px; background: navy"></div>';
    const tag = markup('color-grade', { 'pointer-tilt': 20, style: 'display: block' }, card);
    const page = await mount(`<div style="${PLACED} width: 600px">${tag}</div>`);
    const wrapped = page.firstChild.firstChild;
    await mouse.move(250, 150);
    await eventually(() => expect(degrees(-matrixOf(wrapped).m13)).to.be.closeTo(10, 0.01));
    await mouse.move(600, 150);
    await eventually(() => expect(matrixOf(wrapped).isIdentity).to.equal(true));
  });

  it('turns each element that the tag applies to by itself, with its picture', async () => {
    const image = `<img class="tilted" src="${solidUrl(255, 0, 0)}" width="200" height="200">`;
    const tag = markup('color-grade', { 'pointer-tilt': 30, 'apply-to': '.tilted' });
    const page = await mount(`<div style="${PLACED} display: flex; gap: 50px">${image}${image}${tag}</div>`);
    const isEmpty = async (x, y) => (await screenshot({ x, y, width: 1, height: 1 })).at(0, 0)[1] > 240;
    await mouse.move(298, 200);
    await eventually(async () => expect([await isEmpty(294, 200), await isEmpty(112, 96)]).to.eql([true, false]));
    await expectIdle();
    expect(await isEmpty(265, 200), 'the picture is turned only once').to.equal(false);
    expect(matrixOf(page.children[1]).isIdentity).to.equal(true);
  });

  it('has focal-point follow from where it rests, unless that is set', async () => {
    const rays = (more) => mount(markup('light-rays', { width: 64, height: 64, paused: true, style: PLACED, ...more }));
    const atRest = pixels(await rays());
    const fixed = await rays({ 'pointer-tilt': 5, 'focal-point': '0.5 -0.12', trigger: 'html' });
    const tag = await rays({ 'pointer-tilt': 5 });
    expectSame(pixels(tag), atRest);
    await mouse.move(110, 150);
    await eventually(() => expectDifferent(pixels(tag), atRest));
    expectSame(pixels(fixed), atRest);
  });

  it('does nothing under reduced motion', async () => {
    await setReducedMotion(true);
    try {
      const tag = await mount(markup('orbit-ring', { width: 200, 'pointer-tilt': true, style: PLACED }));
      await mouse.move(290, 200);
      await frames(3);
      expect(tag.getAnimations()).to.eql([]);
    } finally {
      await setReducedMotion(false);
    }
  });
});
