// The box of a tag that has content, and what a background shows while it has no picture.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { stillGradient } from '../../src/params/still-gradient.js';
import { defineTags } from '../pages/boxes.js';
import { colorAt, ownPage, sizeOf } from '../pages/support.js';
import { screenshot } from '../support/commands.js';
import { expectColor, mount } from '../support/tags.js';
import { eventually } from '../support/waiting.js';

const RED = 'paused colors="red red" folds="0"';
const block = (height, style = '') => `<div style="height: ${height}px; ${style}"></div>`;
const inColumn = async (html, style = '') =>
  (await mount(`<div style="width: 400px; ${style}">${html}</div>`)).firstElementChild;

describe('a background or particles with content', () => {
  const cases = {
    'as tall as a block': [`<mesh-gradient paused>${block(30)}</mesh-gradient>`, [400, 30]],
    'as tall as a block, for particles': [`<pixel-particles paused>${block(30)}</pixel-particles>`, [400, 30]],
    'as tall as a block, in a filter': [
      `<pixel-art paused><mesh-gradient>${block(30)}</mesh-gradient></pixel-art>`,
      [400, 30],
    ],
    'as wide as its attribute': [`<mesh-gradient paused width="90">${block(30)}</mesh-gradient>`, [90, 30]],
    'of the shape that the page gives': [
      `<mesh-gradient paused style="aspect-ratio: 4">${block(30)}</mesh-gradient>`,
      [400, 100],
    ],
    'of its own size round what is out of the flow': [
      `<mesh-gradient paused>${block(30, 'position: absolute')}</mesh-gradient>`,
      [320, 180],
    ],
    'of its own size round an empty tag': [
      '<mesh-gradient paused><orbit-ring paused width="20"></orbit-ring></mesh-gradient>',
      [320, 180],
    ],
  };
  for (const [name, [html, size]] of Object.entries(cases))
    it(`is ${name}`, async () => expect(sizeOf(await inColumn(html))).to.eql(size));

  it('follows content that comes and goes', async () => {
    const tag = await inColumn('<mesh-gradient paused></mesh-gradient>');
    tag.innerHTML = block(30);
    await eventually(() => expect(sizeOf(tag)).to.eql([400, 30]));
    tag.innerHTML = '';
    await eventually(() => expect(sizeOf(tag)).to.eql([320, 180]));
  });

  it('makes no scrollbar with its bleed, round words', async () => {
    const tag = await inColumn('<pixel-particles paused bleed="500">Hi</pixel-particles>', 'overflow: auto');
    expect(tag.parentElement.scrollWidth).to.equal(400);
  });

  for (const content of [
    '<button style="width: 80px; height: 40px"></button>',
    block(40, 'width: 80px; background: blue'),
  ])
    it(`fills the box of one ${content.match(/\w+/)}, and nothing beside it`, async () => {
      const tag = await inColumn(`<mesh-gradient ${RED}>${content}</mesh-gradient>`, 'background: white');
      const shot = await screenshot(tag.parentElement);
      expect(sizeOf(tag.parentElement)[1]).to.be.below(46);
      expectColor(colorAt(shot, 0.1, 0.5), [255, 0, 0], 2);
      expectColor(colorAt(shot, 0.3, 0.5), [255, 255, 255]);
    });

  for (const room of ['padding: 20px', 'height: 80px', 'min-height: 80px'])
    it(`stays behind one card, with ${room}`, async () => {
      const tag = await inColumn(
        `<mesh-gradient ${RED} style="${room}">${block(50, 'background: blue')}</mesh-gradient>`,
      );
      const shot = await screenshot(tag);
      expectColor(colorAt(shot, 0.5, 0.5), [0, 0, 255]);
      expectColor(colorAt(shot, 0.5, 0.9), [255, 0, 0], 2);
    });

  it('adds nothing to a grid when it draws on the page', async () => {
    const onPage = (content) => `<pixel-particles area="page" burst-on="click">${content}</pixel-particles>`;
    const button = '<button style="display: block; height: 40px">Buy</button>';
    const tag = await inColumn(onPage(button) + onPage(''), 'display: grid; gap: 10px');
    expect(sizeOf(tag.parentElement)).to.eql([400, 40]);
  });
});

describe('a wrapper round a block', () => {
  const wrap = (content) => `<uv-transform paused>${content}</uv-transform>`;
  const card = (style = '') => `<div class="card" style="background: blue; ${style}">x</div>`;
  const heightOfCard = (tag) => sizeOf(tag.querySelector('.card'))[1];

  it('lets margins collapse', async () => {
    const spaced = block(10, 'margin: 20px; background: blue');
    expect(sizeOf((await inColumn(wrap(spaced) + wrap(spaced))).parentElement)[1]).to.equal(40);
  });

  it("passes a row's height on, through two tags too, and only where the row stretches its items", async () => {
    const padded = card('margin: 5px; padding: 5px');
    expect(heightOfCard(await inColumn(wrap(padded) + block(90), 'display: flex'))).to.equal(80);
    expect(heightOfCard(await inColumn(wrap(wrap(padded)) + block(90), 'display: flex'))).to.equal(80);
    expect(heightOfCard(await inColumn(wrap(card()) + block(90), 'display: flex; align-items: start'))).to.be.below(30);
    expect(heightOfCard(await inColumn(wrap(card()), 'height: 90px'))).to.be.below(30);
  });

  it('stays inline round a block that the page has made inline', async () => {
    const tag = await inColumn(`${wrap(card('display: inline-block'))} <b>beside</b>`);
    expect(tag.nextElementSibling.offsetTop).to.be.closeTo(tag.offsetTop, 2);
  });

  it('draws where its item is under display: contents, also once that has moved', async () => {
    const item = card('flex: 1; height: 40px');
    const tag = await inColumn(
      `<mesh-gradient ${RED} style="display: contents">${item}</mesh-gradient>`,
      'display: flex',
    );
    expect(sizeOf(tag.firstChild)).to.eql([400, 40]);
    tag.parentElement.style.marginTop = '100px';
    await eventually(async () => expectColor(colorAt(await screenshot(tag.firstChild), 0.9, 0.5), [255, 0, 0], 2));
  });
});

describe('a background with no picture', () => {
  const NO_WEBGL = `<script>
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, options) { return kind === 'webgl2' ? null : getContext.call(this, kind, options) };
    }
  </script><style>body { background: white } body > * { width: 40px }</style>`;

  it('shows its colours without WebGL2, if they cover the box and the page has given it no background', async () => {
    const cases = [
      ['colors="red, red"', [255, 0, 0]],
      ['colors="var(--list)" style="--list: lime lime"', [0, 255, 0]],
      ['colors="red, red" style="background-color: blue"', [0, 0, 255]],
      ['colors="red, red" style="background: none"', [255, 255, 255]],
      ['colors="transparent, red"', [255, 255, 255]],
      ['colors="red, red" strength="0.5"', [255, 255, 255]],
      ['preset="calm"', [205, 191, 255], 12],
    ];
    const tags = cases.map(([attributes]) => `<mesh-gradient ${attributes}></mesh-gradient>`);
    const { view, drawn } = await ownPage(NO_WEBGL + tags.join(''));
    await defineTags(view);
    await drawn();
    for (const [i, tag] of view.document.querySelectorAll('mesh-gradient').entries()) {
      const [attributes, color, tolerance = 1] = cases[i];
      expectColor(colorAt(await screenshot(tag), 0.5, 0.5), color, tolerance, attributes);
    }
  });

  it('has them only until its first frame', async () => {
    const tag = (await mount('<div></div>')).appendChild(document.createElement('cell-pattern'));
    tag.paused = true;
    await tag.updateComplete;
    expect(getComputedStyle(tag).backgroundImage).to.include('gradient');
    await tag.whenRendered();
    expect(getComputedStyle(tag).backgroundImage).to.equal('none');
  });

  it('takes only opaque colours into the gradient', () => {
    for (const list of [
      '#123f #123456ff',
      'rgb(1 2 3 / 1) rgba(1, 2, 3, 1)',
      'color-mix(in srgb, rgb(1 2 3), red) red',
    ])
      expect(CSS.supports('background-image', stillGradient(list)), list).to.equal(true);
    const seeThrough = ['red', '#1238 red', '#12345680 red', 'rgb(1 2 3 / 50%) red', 'rgba(1, 2, 3, 0.5) red'];
    for (const list of [...seeThrough, 'red blue;top:0', 'red rgb(0)),url(a),rgb((0)', 'hover(red blue, red red)'])
      expect(stillGradient(list), list).to.equal(undefined);
  });
});
