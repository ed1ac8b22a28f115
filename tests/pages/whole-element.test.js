import { expect, fixtureSync } from '@open-wc/testing';
import { CARD, CARD_STYLE, loaded, shareApart, shareOf } from '../support/cards.js';
import { engine, screenshot } from '../support/commands.js';
import { difference } from '../support/tags.js';
import { Cover, takeStill, whereIs } from '../../src/dom/snapshot/index.js';
import 'shader-elements';

/** Puts a filter that changes next to nothing round an element, and waits until its picture shows. */
async function wrap(element, prepare = () => {}) {
  const tag = Object.assign(document.createElement('color-grade'), { subject: 'element', strength: 0.004 });
  element.replaceWith(tag);
  tag.append(element);
  prepare();
  await tag.whenRendered();
  expect(tag.matches(':state(aside)'), 'the tag has stepped aside').to.equal(false);
  return tag;
}

const panelOf = (html) =>
  fixtureSync(`<div style="width:260px;font:16px sans-serif;color:#a50">
    <div style="padding:8px;background:white">${html}</div></div>`);

it('draws a card with a photo, a web font, a list and controls as the browser does', async () => {
  const page = fixtureSync(`<div style="padding:20px;width:300px">${CARD_STYLE}<div>${CARD}</div></div>`);
  await loaded(page);
  const own = await screenshot(page);
  const tag = await wrap(page.querySelector('.card'));
  expect(shareApart(await screenshot(page), own)).to.be.below(0.02);
  // With the picture away, nothing of the card is left.
  tag.shadowRoot.querySelector('canvas').style.display = 'none';
  expect(shareApart(await screenshot(page), own)).to.be.above(0.1);
});

describe('a whole element keeps', () => {
  const BAR = '<div style="height:10px;background:blue"></div>';
  const SWITCH = `<style>
    input { appearance: none; position: relative; width: 60px; height: 30px; background: teal }
    input:checked::before { content: ''; position: absolute; inset: 2px 2px 2px 32px; background: white }
    </style><input type="checkbox" checked>`;
  const SLIDER = `<style>
    input { appearance: none; width: 200px; height: 30px; background: pink }
    ::-webkit-slider-thumb { appearance: none; width: 30px; height: 30px; background: purple; border: 0; border-radius: 0 }
    ::-moz-range-thumb { width: 30px; height: 30px; background: purple; border: 0; border-radius: 0 }
    </style><input type="range">`;

  function chooseFile(field) {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['words'], 'letter.txt'));
    field.files = transfer.files;
  }

  // prettier-ignore
  const cases = [
    ['a switch that is made of a checkbox', SWITCH],
    ['a slider that the page has styled', SLIDER, (field) => (field.value = 80)],
    ['a chosen file, and its place in the line', `<input type="file">${BAR}`, chooseFile],
    ['a scrolled text area', '<textarea rows="2" style="overflow:hidden">A\nB\nWWWW\nMMMM\nE</textarea>', (field) => (field.scrollTop = 30)],
    ['the height of a table with a caption', `<div style="display:flex"><table style="background:purple"><caption>Sums</caption><tr><td>1<tr><td>2</table></div>${BAR}`],
    ['an animated style over an inline one', '<style>@keyframes in { to { background: red } }</style><div style="height:20px;background:lime;animation:in 0s forwards"></div>'],
    ['attr() in generated content', '<style>b::after { content: attr(title) " attr(id)" }</style><b title="Hi"></b>'],
  ];
  // Firefox paints no control in the system's look into an image.
  if (engine !== 'firefox')
    cases.push(["the system's look of controls", '<input size="4"> <button>Go</button> <progress value="0.4">']);

  for (const [name, html, change] of cases)
    it(name, async () => {
      const page = panelOf(html);
      const prepare = () => change?.(page.querySelector('input,textarea'));
      prepare();
      const own = await screenshot(page);
      await wrap(page.firstElementChild, prepare);
      expect(difference(await screenshot(page), own, 96).count).to.be.below(40 * devicePixelRatio ** 2);
    });

  it('the label of a submit button that has no value', async () => {
    const page = panelOf(
      '<input type="submit" style="border:0;background:yellow;color:black;font:bold 32px sans-serif">',
    );
    const button = page.querySelector('input');
    const own = await shareOf(button, [0, 0, 0]);
    await wrap(page.firstElementChild);
    expect(await shareOf(button, [0, 0, 0])).to.be.within(0.7 * own, 1.3 * own);
  });

  it('the tick of a checkbox among white text', async () => {
    const page = panelOf('<input type="checkbox" checked style="color:white;width:40px;height:40px">');
    await wrap(page.firstElementChild);
    expect(await shareOf(page.querySelector('input'), [255, 255, 255])).to.be.within(0.01, 0.5);
  });

  it('the value of a colour well', async () => {
    const page = panelOf('<input type="color" value="#ff0000" style="width:80px;height:60px">');
    await wrap(page.firstElementChild);
    expect(await shareOf(page.querySelector('input'), [255, 0, 0])).to.be.above(0.25);
  });

  it('a placeholder paler than a value', async () => {
    const page = panelOf(
      '<input placeholder="WWW" style="border:0;color:black;font:bold 40px sans-serif;width:150px">',
    );
    await wrap(page.firstElementChild);
    const field = page.querySelector('input');
    expect(await shareOf(field, [255, 255, 255])).to.be.below(0.95);
    expect(await shareOf(field, [0, 0, 0])).to.equal(0);
  });
});

for (const scroll of [0, 200])
  it(`keeps a margin that collapses through the body in a still of the viewport, at a scroll of ${scroll}`, async () => {
    const page = fixtureSync(`<div><h1>Title</h1><div style="height:300px"></div>
      <div style="height:10px;background:red"></div><div style="height:2000px"></div></div>`);
    scrollTo(0, scroll);
    const { y } = page.children[2].getBoundingClientRect();
    const { bitmap, ratio } = await takeStill(document.documentElement);
    scrollTo(0, 0);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    expect([...context.getImageData(50, (y + 5) * ratio, 1, 1).data]).to.eql([255, 0, 0, 255]);
  });

describe('a still of a list item has', () => {
  const cases = {
    'its bullet': '<ul><li id="item">One</li></ul>',
    'its number': '<ol start="7"><li>One</li><li hidden></li><li id="item">Two</li></ol>',
    'its number in a list that counts down': '<ol reversed><li value="88">One</li><li id="item">Two</li></ol>',
    'its number on the right': '<ol dir="rtl" start="3"><li>One</li><li id="item">Two</li></ol>',
    'the bullets that hang out of a list': '<ul id="item" style="padding:0"><li>One</li><li>Two</li></ul>',
  };
  for (const [name, html] of Object.entries(cases))
    it(name, async () => {
      const page = fixtureSync(`<div style="width:200px;padding:20px 160px;font:40px/50px sans-serif">${html}</div>`);
      const item = page.querySelector('#item');
      const own = await screenshot(page);
      const { bitmap, found } = await takeStill(item);
      const cover = new Cover(document.createElement('canvas'), item, {});
      Object.assign(cover.tag, { width: bitmap.width, height: bitmap.height });
      cover.tag.getContext('2d').drawImage(bitmap, 0, 0);
      cover.place(whereIs(item), found.area, found.width);
      cover.show(1);
      item.style.visibility = 'hidden';
      const shown = await screenshot(page).finally(() => cover.remove());
      expect(difference(shown, own, 128).count).to.be.below(40 * devicePixelRatio ** 2);
    });
});
