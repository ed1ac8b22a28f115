import { census, growth } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, layer, number } from 'shader-elements';
import { mouse, screenshot } from '../support/commands.js';
import { solidUrl } from '../support/images.js';
import { expectColor, expectSame, frames, logged, mount, record } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';
import { BLUE, colorAt, GREEN, RED, WHITE } from './support.js';

/** As far as `amount` says, red becomes green, and green red. */
const SWAP = 'void material(Params p, inout Surface s) { s.base = mix(s.base, s.base.grb, p.amount); }';
defineEffect('test-swap', layer({ params: { amount: number(1) }, glsl: SWAP }));
defineEffect(
  'test-rotate',
  layer({ params: {}, glsl: 'void material(Params p, inout Surface s) { s.base = s.base.brg; }' }),
);

const BOX = 'width: 80px; height: 40px; padding: 0; border: 0; background: red';
const box = (more = '', style = '') => `<div class="it" style="${BOX}; ${style}" ${more}></div>`;
const page = (html, attributes = '') =>
  mount(`<main>${html}<test-swap apply-to=".it" ${attributes}></test-swap></main>`);

const shows = (element, color, at = [0.9, 0.5]) =>
  eventually(async () => expectColor(colorAt(await screenshot(element), ...at), color, 3, `<${element.localName}>`));

const layoutOf = (root) =>
  JSON.stringify(
    [...root.querySelectorAll(':not([aria-hidden], test-swap)')].map((each) => each.getBoundingClientRect()),
  );

// prettier-ignore
const ELEMENTS = {
  'a card': box(),
  'a button': `<button class="it" style="${BOX}"></button>`,
  'a button on a positioned picture': `<i style="position: absolute; width: 200px; height: 60px; background: blue"></i><button class="it" style="${BOX}; position: relative"></button>`,
  'a card that clips': box('', 'overflow: hidden'),
  'an image': `<img class="it" src="${solidUrl(...RED)}" style="width: 80px; height: 40px">`,
  'an image in a turned link': `<a style="display: inline-block; translate: 40px"><img class="it" src="${solidUrl(...RED)}" style="width: 80px; height: 40px"></a>`,
  'a list item': `<ul><li class="it" style="${BOX}"></li></ul>`,
  'an item in a scroller': `<ul style="height: 60px; overflow: hidden"><li style="height: 10px"></li><li class="it" style="${BOX}"></li><li style="height: 200px"></li></ul>`,
  'a table cell': `<table><tr><td class="it" style="${BOX}"></td></tr></table>`,
  'a table row': `<table><tr class="it" style="background: red"><td style="width: 80px; height: 40px"></td></tr></table>`,
  'a field': `<input class="it" style="${BOX}">`,
};

describe('apply-to', () => {
  for (const [name, html] of Object.entries(ELEMENTS))
    it(`works on ${name}, moves nothing and leaves no trace`, async () => {
      const main = fixtureSync(`<main>${html}</main>`);
      const element = main.querySelector('.it');
      await element.decode?.();
      const before = { layout: layoutOf(main), markup: main.innerHTML, picture: await screenshot(main) };
      main.insertAdjacentHTML('afterbegin', '<test-swap apply-to=".it"></test-swap>');
      const tag = main.firstChild;
      await tag.whenRendered();
      expectColor(colorAt(await screenshot(element), 0.9, 0.5), GREEN, 3);
      expect(layoutOf(main)).to.equal(before.layout);
      tag.remove();
      expect(main.innerHTML).to.equal(before.markup);
      expectSame(await screenshot(main), before.picture);
    });

  it('takes the text of headings and links, and keeps structural selectors', async () => {
    const main = await page(`<style>h1:first-of-type + a, h1 > :only-child { color: red }</style>
      <h1 class="it" style="font: 900 60px sans-serif; margin: 0"><b>█</b></h1><a class="it" style="font: 900 60px sans-serif">█</a>`);
    for (const element of main.querySelectorAll('b, a')) await shows(element, GREEN, [0.5, 0.5]);
    expect(main.querySelectorAll('[aria-hidden]')).to.have.length(0);
  });

  it('scrolls and clips with its element', async () => {
    const main = await page(ELEMENTS['an item in a scroller']);
    const list = main.querySelector('ul');
    list.scrollTop = 40;
    const { x, y } = list.getBoundingClientRect();
    const shot = await screenshot({ x: x + 60, y: y - 8, width: 1, height: 30 });
    expect([shot.at(0, 2), shot.at(0, 12), shot.at(0, 25)].map((pixel) => pixel.slice(0, 3))).to.eql([
      WHITE,
      GREEN,
      WHITE,
    ]);
  });

  it('shows on a modal dialog, above its backdrop', async () => {
    const main = await page(`<dialog class="it" style="${BOX}"></dialog>`);
    main.firstChild.showModal();
    await shows(main.firstChild, GREEN);
  });

  it('follows elements that come, go and stop matching, and survives a page that rewrites their children', async () => {
    const main = await page('');
    expect(main.lastChild.matches(':state(ready)')).to.equal(true);
    main.insertAdjacentHTML('afterbegin', ELEMENTS['an item in a scroller'] + box());
    const [item, card] = main.querySelectorAll('.it');
    await shows(card, GREEN);
    await shows(item, GREEN);
    item.replaceChildren();
    await until(() => item.firstChild);
    await shows(item, GREEN);
    card.className = '';
    await shows(card, RED);
    await expectIdle();
  });

  it('takes attributes, properties and layers, and reads CSS at each element', async () => {
    const main = await page(box('', '--amount: 0') + box('', '--amount: 1'), 'amount="var(--amount)"');
    const [first, second, tag] = main.children;
    await shows(first, RED);
    await shows(second, GREEN);
    first.style.setProperty('--amount', 1);
    await shows(first, GREEN);
    tag.amount = 0;
    await shows(second, RED);
    tag.innerHTML = '<test-rotate></test-rotate>';
    await shows(second, GREEN);
  });

  it('wraps its own content again without the attribute', async () => {
    const [card, tag] = (await page(box())).children;
    tag.innerHTML = `<div style="${BOX}"></div>`;
    tag.removeAttribute('apply-to');
    await shows(card, RED);
    await shows(tag.firstChild, GREEN);
  });

  it('stacks several tags in document order', async () => {
    const main = await page(box());
    const rotate = Object.assign(document.createElement('test-rotate'), { applyTo: '.it' });
    main.append(rotate);
    await shows(main.firstChild, BLUE);
    main.lastChild.previousSibling.before(rotate);
    await shows(main.firstChild, RED);
    await main.lastChild.whenRendered();
    await shows(main.firstChild, RED);
  });

  it('lets a motion answer each element by itself', async () => {
    const [first, second] = (await page(box() + box(), 'amount="hover(0, 1 / 0s)"')).children;
    const { x, y } = second.getBoundingClientRect();
    await mouse.move(x + 10, y + 10);
    await shows(second, GREEN);
    await shows(first, RED);
    await mouse.move(790, 590);
  });

  it('lays a background behind the content, and bursts on the element that was clicked', async () => {
    const code = 'void mainImage(out vec4 color, vec2 at) { color = vec4(0, 0, 1, 1); }';
    const main =
      await mount(`<main><p class="it" style="${BOX}; font: 40px/40px sans-serif; color: lime">█</p><button class="it">Go</button>
      <shader-effect apply-to="p.it" code="${code}"></shader-effect>
      <pixel-particles apply-to=".it" preset="celebrate" lifetime="0.1" burst-on="click" area="box"></pixel-particles></main>`);
    await shows(main.firstChild, BLUE);
    await shows(main.firstChild, GREEN, [0.1, 0.5]);
    const ends = record(main.lastElementChild, 'ended');
    main.querySelector('button').click();
    await until(() => ends.length);
    expect(ends).to.have.length(1);
  });

  it('draws only near the screen, however many elements match', async () => {
    const { draws } = census;
    const main = await page(box().repeat(1000));
    expect(census.draws - draws).to.be.within(15, 120);
    const far = main.children[900];
    far.scrollIntoView();
    await shows(far, GREEN);
    await expectIdle();
    expect((await growth(() => (main.classList.add('other'), frames(4)))).draws).to.equal(0);
    scrollTo(0, 0);
  });

  it('warns once about a selector that cannot be read, and reports one error for all elements', async () => {
    const warnings = await logged('warn', async () => {
      const tag = await mount('<test-swap apply-to="a[["></test-swap>');
      await tag.whenRendered();
    });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('expected a CSS selector');
    let main;
    const errors = await logged('error', async () => (main = await page(box() + box(), 'mask="/no-such-file.png"')));
    expect(errors).to.have.length(1);
    expect(main.lastChild.matches(':state(error)')).to.equal(true);
    await shows(main.firstChild, RED);
  });
});
