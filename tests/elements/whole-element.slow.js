import { expect } from '@open-wc/testing';
import { color, defineEffect, layer } from 'shader-elements';
import { block, loaded, shareOf } from '../support/cards.js';
import { openPage, requests, screenshot, serve } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { expectColor, expectSame, logged, mount, pixels, readImage } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

defineEffect(
  'swap-colors',
  layer({
    params: { unused: color('red') },
    glsl: 'void finish(Params p, Surface s, inout vec4 color) { color.rgb = color.bgr; }',
  }),
);

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const swapped = (content) =>
  mount(`<swap-colors subject="element" style="display:block;width:200px">${content}</swap-colors>`);
const shows = (target, rgb, least = 0.9) =>
  eventually(async () => expect(await shareOf(target, rgb)).to.be.above(least));
const isAside = (tag) => tag.matches(':state(aside)');

describe('subject="element"', () => {
  it('follows text, styles and open shadow roots, and rests', async () => {
    const tag = await swapped(`<div>${block('red')}<div id="host"></div></div>`);
    const [first, host] = tag.firstChild.children;
    await shows(first, BLUE);
    host.attachShadow({ mode: 'open' }).innerHTML = block('blue');
    await shows(host.shadowRoot.firstChild, RED);
    first.style.cssText += ';background:lime;color:lime';
    await shows(first, [0, 255, 0]);
    await expectIdle();
  });

  it('takes bare words, several children and the paint of the tag itself', async () => {
    const tag = await swapped(`<b style="color:red">███</b> ███ ${block('red')}`);
    tag.style.cssText += ';color:red;background:red;padding:8px';
    await shows(tag, BLUE, 0.98);
  });

  it('keeps the margins of a first child and of a <pre>', async () => {
    const bar = (tag) => `<${tag} style="margin:20px 0;height:10px;background:red"></${tag}>`;
    const tag = await swapped(`<section style="display:inline-block;width:80px">${bar('p')}${bar('pre')}</section>`);
    for (const part of tag.firstChild.children) await shows(part, BLUE);
  });

  it('keeps clicks, and lets the browser paint while someone types or selects', async () => {
    const tag = await swapped('<div style="background:red"><button>Go</button> <span>words</span><input></div>');
    const [button, span, input] = tag.firstChild.children;
    const { x, y } = button.getBoundingClientRect();
    expect(document.elementFromPoint(x + 5, y + 5) === button).to.equal(true);
    input.focus();
    await until(() => isAside(tag));
    input.blur();
    await until(() => !isAside(tag));
    getSelection().selectAllChildren(span);
    await until(() => isAside(tag));
    getSelection().empty();
    await until(() => !isAside(tag));
  });

  it('shows a canvas as it changes, under what lies over it, and other tags', async () => {
    const tag =
      await swapped(`<div style="position:relative"><canvas width="80" height="40" style="display:block"></canvas>
      <i style="position:absolute;left:0;top:0;width:20px;height:20px;background:lime"></i>
      <shader-effect width="40" height="40" code="void mainImage(out vec4 c, vec2 p) { c = vec4(1, 0, 0, 1); }"></shader-effect></div>`);
    const canvas = tag.querySelector('canvas');
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 80, 40);
    await shows(canvas, BLUE, 0.8);
    await shows(tag.querySelector('i'), [0, 255, 0]);
    await shows(tag.querySelector('shader-effect'), BLUE);
  });

  it('leaves a frame and a foreign image to the browser, and fades them in a reveal', async () => {
    const src = await serve(
      'foreign.png',
      pngBytes(4, 4, () => RED),
      { crossOrigin: true },
    );
    const content = `<div style="background:red;padding:10px"><img src="${src}" width="40" height="40">
      <iframe srcdoc="<body bgcolor=red>" width="60" height="40" style="border:0"></iframe></div>`;
    const tag = await swapped(content);
    await loaded(tag);
    await eventually(async () => expectColor((await screenshot(tag)).at(3, 3), BLUE, 2));
    for (const part of tag.firstChild.children) await shows(part, RED);
    const reveal = await mount(`<dissolve-reveal progress="0.5" style="display:block">${content}</dissolve-reveal>`);
    for (const part of reveal.firstChild.children) await shows(part, [255, 128, 128]);
    expect(isAside(reveal)).to.equal(false);
  });

  it('keeps a password masked, and fetches nothing that the page has not', async () => {
    const src = await serve(
      'unasked.png',
      pngBytes(1, 1, () => RED),
    );
    const unasked = `<p hidden style="background:url(${src})"><img loading="lazy" src="${src}"></p>`;
    const form = (value) => swapped(`<div><input type="password" value="${value}">${unasked}</div>`);
    expectSame(pixels(await form('WWWWWW')), pixels(await form('iiiiii')));
    expect(await requests('unasked.png')).to.have.length(0);
  });

  it('takes only what is near the viewport, and follows scrolling', async () => {
    const tag = await swapped(`<div>${'<div style="height:200px;background:red"></div>'.repeat(100)}</div>`);
    const area = { x: 20, y: 100, width: 100, height: 300 };
    await shows(area, BLUE);
    expect(pixels(tag).height).to.be.below(3 * innerHeight * devicePixelRatio);
    scrollTo(0, 9000);
    await shows(area, BLUE);
    scrollTo(0, 0);
  });

  it('steps aside past 5,000 elements, with one warning', async () => {
    let tag;
    const warnings = await logged('warn', async () => {
      tag = await swapped(`<div>${block('red')}${'<i></i>'.repeat(5001)}</div>`);
    });
    expect([warnings.length, isAside(tag)]).to.eql([1, true]);
    await shows(tag.firstChild.firstChild, RED);
  });

  it('is right under a policy that allows no inline styles', async () => {
    const sheet = await serve('card.css', 'body{margin:0} p{margin:0;width:80px;height:40px;background:red}');
    const frame = await openPage(
      `<link rel="stylesheet" href="${sheet}"><script type="module" src="/dist/shader-elements.js"></script>
      <color-grade subject="element" strength="0.004"><div><p></p></div></color-grade>`,
      { csp: "default-src 'self'; img-src 'self' data:; require-trusted-types-for 'script'" },
    );
    const tag = frame.contentDocument.querySelector('color-grade');
    await tag.whenRendered();
    await shows({ x: 0, y: 0, width: 80, height: 40 }, RED, 0.98);
    const aside = isAside(tag);
    frame.remove();
    expect(aside).to.equal(false);
  });

  it('works through apply-to, and under a transform', async () => {
    const page = await mount(`<div style="scale:1.5;rotate:4deg;margin:40px;width:120px">${block('red', 'class="aim"')}
      <swap-colors apply-to=".aim" subject="element"></swap-colors></div>`);
    await shows(page.firstChild, BLUE, 0.7);
    expect(await shareOf(page.firstChild, RED)).to.equal(0);
  });
});

describe("a wrapped card in another library's picture", () => {
  const libraries = {
    snapdom: async (element) =>
      (await import('/node_modules/@zumer/snapdom/dist/snapdom.mjs')).snapdom.toCanvas(element),
    html2canvas: async (element) =>
      (await import('/node_modules/html2canvas/dist/html2canvas.esm.js')).default(element, { logging: false }),
  };
  const card = `<div style="padding:20px;background:#eee;font:40px/40px sans-serif;color:red"><div>███</div></div>`;
  const inked = ({ data }) => data.filter((level, i) => i % 4 === 0 && level > 200 && data[i + 1] < 60).length;

  for (const [name, capture] of Object.entries(libraries))
    for (const tag of ['holo-foil', 'emissive-waves preset="beam"'])
      it(`keeps its words with ${name} under <${tag}>`, async () => {
        const plain = inked(readImage(await capture(await mount(`<div style="width:200px">${card}</div>`))));
        const page = await mount(`<div style="width:200px"><${tag} paused>${card}</${tag.split(' ')[0]}></div>`);
        expect(inked(readImage(await capture(page)))).to.be.closeTo(plain, 0.1 * plain);
      });
});
