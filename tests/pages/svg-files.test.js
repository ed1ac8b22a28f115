// SVG that browsers show. Each drawing is held against the browser's own picture of it, or of its end state.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { openPage, requests, screenshot, serve, setPixelRatio } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { difference, expectColor, logged, markup, mount, pixels, rendered } from '../support/tags.js';

const svg = (content, attributes = 'viewBox="0 0 20 20"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const square = (attributes = '', content = '') =>
  `<rect width="10" height="10" fill="lime" ${attributes}>${content}</rect>`;

let files = 0;
const show = async (src) => pixels(await mount(markup('uv-transform', { src, width: 40 })));
const showFile = async (source, fragment = '') => show((await serve(`${files++}.svg`, source)) + fragment);

/** The picture is clear but for a lime square in one quarter: 0 is the top left, and 3 the bottom right. */
function expectSquare(image, quarter = 0) {
  expect(image.height).equal(image.width);
  for (let i = 0; i < 4; i++) {
    const color = image.at(image.width * (0.25 + (i % 2) / 2), image.height * (0.25 + (i >> 1) / 2));
    expectColor(color, i === quarter ? [0, 255, 0, 255] : [0, 0, 0, 0], 1, `quarter ${i}`);
  }
}

describe('an SVG file that is animated', () => {
  const css = (rule, frames) => `<style>rect { ${rule} } @keyframes a { ${frames} }</style>${square()}`;
  const fade = (more) => `<animate attributeName="opacity" from="0" to="1" dur="2s" ${more}/>`;
  const move = (to, more) => `<animate attributeName="x" to="${to}" dur="1s" fill="freeze" ${more}/>`;
  // prettier-ignore
  const drawings = {
    'fades in by CSS': [css('animation: a 2s', 'from { opacity: 0 }')],
    'waits, and keeps its last keyframe': [css('opacity: 0; animation: a 2s 5s forwards !important', 'to { opacity: 1 }')],
    'slides by CSS': [css('animation: a 2s both', 'to { transform: translate(10px, 10px) }'), 3],
    'pulses by CSS': [css('animation: a 3s infinite', '0%, 100% { opacity: 0 } 50% { opacity: 1 }')],
    'circles by CSS': [css('animation: a 3s infinite', '50% { transform: translate(10px, 10px) }')],
    'fades in by SMIL': [square('', fade(''))],
    'waits, and freezes by SMIL': [square('opacity="0"', fade('begin="0:03" fill="freeze"'))],
    'is set visible': [square('visibility="hidden"', '<set attributeName="visibility" to="visible" begin="500ms"/>')],
    'takes steps in turn': [square('', move(10, 'begin="first.end+1s"') + move(5, 'id="first"')), 1],
    'would move on a click': [square('', move(10, 'begin="click"'))],
    'follows a path': [square('', '<animateMotion path="M0 0V10" dur="1s" fill="freeze"/>'), 2],
    'pulses by SMIL': [square('', '<animate attributeName="opacity" values="0;1;1;0" dur="1s" repeatCount="indefinite"/>')],
  };
  for (const [name, [content, quarter]] of Object.entries(drawings))
    it(`shows at rest when it ${name}`, async () => expectSquare(await showFile(svg(content)), quarter));
});

describe("the fragment of an SVG's URL", () => {
  const sprite = svg(
    `<symbol id="red" viewBox="0 0 1 1"><path d="M0 0H1V1H0z" fill="red"/></symbol>
     <symbol id="grün" viewBox="-10 0 20 20">${square()}</symbol>`,
    'style="display: none"',
  );
  const stack = `<style>svg svg { display: none } svg svg:target { display: inline }</style>
    <svg id="a" viewBox="0 0 20 20">${square('x="10"')}</svg><svg id="b" viewBox="0 0 20 20">${square('y="10"')}</svg>`;
  const sheet = svg(`<view id="second" viewBox="20 0 20 20"/>${square('x="30" y="10"')}`, 'viewBox="0 0 40 20"');

  it('picks a symbol', async () => expectSquare(await showFile(sprite, '#grün'), 1));
  it("paints a symbol that has no paint in the tag's colour", async () => {
    const src = `${await serve('bare.svg', svg('<symbol id="a" viewBox="0 0 20 20"><path d="M0 0H10V10H0z"/></symbol>'))}#a`;
    expectSquare(pixels(await mount(markup('uv-transform', { src, width: 40, style: 'color: lime' }))));
  });
  it('picks the :target of a stack', async () => expectSquare(await showFile(svg(stack, ''), '#b'), 2));
  it('picks a view', async () => expectSquare(await showFile(sheet, '#second'), 3));
  it('gives a view box', async () => expectSquare(await showFile(sheet, '#svgView(viewBox(30,10,20,20))')));
  it('is ignored where it names nothing', async () => expectSquare(await showFile(svg(square()), '#100%')));

  it('shares one download among icons, and lists the symbols when one is missing', async () => {
    const url = await serve('icons.svg', sprite);
    expectColor((await show(`${url}#red`)).at(5, 5), [255, 0, 0, 255]);
    expectSquare(await show(`${url}#grün`), 1);
    const lines = await logged('error', () => mount(markup('uv-transform', { src: `${url}#blue` })));
    expect(lines.join()).match(/no symbol "blue", only red, grün/);
    expect(await requests('icons.svg')).length(1);
  });
});

describe('an SVG file', () => {
  it('shows the HTML in a <foreignObject>', async () => {
    const html = '<div xmlns="http://www.w3.org/1999/xhtml" style="height: 10px; background: lime"/>';
    expectSquare(await showFile(svg(`<foreignObject x="10" width="10" height="20">${html}</foreignObject>`)), 1);
  });

  it('keeps a non-scaling stroke at its width in CSS pixels', async () => {
    const line = '<path d="M0 10H20" stroke="red" stroke-width="4" vector-effect="non-scaling-stroke"/>';
    const src = await serve('line.svg', svg(line));
    const frame = await openPage(
      `<script type="module" src="/dist/shader-elements.js"></script><uv-transform src="${src}" width="40"></uv-transform>`,
      { width: 60, height: 60 },
    );
    const restore = await setPixelRatio(frame, 3);
    try {
      await rendered(frame.contentDocument);
      const image = pixels(frame.contentDocument.querySelector('uv-transform'));
      const ink = Array.from({ length: image.height }, (_, y) => image.at(60, y)[3] / 255);
      expect([image.height, Math.round(ink.reduce((sum, alpha) => sum + alpha))]).eql([120, 12]);
    } finally {
      await restore();
      frame.remove();
    }
  });
});

describe('an <svg> of the page', () => {
  const SIZE = 'viewBox="0 0 20 20" width="40" height="40"';
  const showChild = async (content, before = '', attributes = SIZE) => {
    const page = await mount(`<div>${before}<uv-transform><svg ${attributes}>${content}</svg></uv-transform></div>`);
    return pixels(page.lastElementChild);
  };

  it("shows the end of the page's animation, and leaves it running", async () => {
    const style = `<style>.in { animation: in 100s both } @keyframes in { from { opacity: 0 } to { transform: translateY(10px) } }</style>`;
    expectSquare(await showChild(square('class="in" opacity="0.2" style="opacity: 1"'), style), 2);
    const [animation] = document.querySelector('.in').getAnimations();
    expect([animation.playState, animation.currentTime < 50_000]).eql(['running', true]);
  });

  it('shows the end of its own SMIL animation', async () =>
    expectSquare(await showChild(square('', '<animate attributeName="opacity" from="0" to="1" dur="100s"/>'))));

  it("takes a symbol from a sprite file, with its gradient and the page's colours", async () => {
    const sprite = svg(
      `<linearGradient id="paint"><stop stop-color="var(--tone)"/></linearGradient>
       <symbol id="a" viewBox="0 0 20 20"><path d="M10 0H20V5H10z" fill="url(#paint)"/><path d="M10 5H20V10H10z" fill="currentColor"/></symbol>`,
      '',
    );
    const use = `<use href="${await serve('sprite.svg', sprite)}#a"/><g id="paint"/>`;
    const image = await showChild(use, '', 'style="width: 40px; height: 40px; color: lime; --tone: lime"');
    expectSquare(image, 1);
    expectColor(image.at(0.75 * image.width, 0.1 * image.height), [0, 255, 0, 255]);
  });

  it('keeps the rules of a sprite file that select by id', async () => {
    const symbol = '<symbol id="a" viewBox="0 0 20 20"><path id="dot" d="M0 0H10V10H0z"/></symbol>';
    const sprite = svg(`<style>path { fill: #f00 } #dot { fill: #0f0 }</style>${symbol}<g id="0f0"/>`, '');
    expectSquare(await showChild(`<use href="${await serve('styled.svg', sprite)}#a"/>`));
  });

  it('gives a symbol of the page the colour of the place where it is used', async () => {
    const sprite = '<svg hidden><symbol id="own"><path d="M0 0H10V10H0z" fill="currentColor"/></symbol></svg>';
    expectSquare(await showChild('<use href="#own" color="lime"/>', sprite));
  });

  it("has the page's styles, and follows its colour, with a great many shapes", async () => {
    const style = '<style>.dot { fill: currentColor }</style>';
    await showChild('<path class="dot" d="M0 0H10V10H0z"/>'.repeat(2000), style);
    const tag = document.querySelector('.dot').closest('uv-transform');
    tag.style.color = 'lime';
    await tag.whenRendered();
    expectSquare(pixels(tag));
  });

  it('shows an <image>', async () => {
    const href = await serve(
      'lime.png',
      pngBytes(2, 2, () => [0, 255, 0]),
    );
    expectSquare(await showChild(`<image href="${href}" y="10" width="10" height="10"/>`), 2);
  });

  it("shows a <foreignObject> in the page's styles", async () => {
    const style = '<style>.note { height: 10px; background: lime }</style>';
    expectSquare(
      await showChild('<foreignObject width="10" height="20"><div class="note"></div></foreignObject>', style),
    );
  });

  it("draws text in the page's web font, also from a font service", async () => {
    const file = '/node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';
    const open = { crossOrigin: true, headers: { 'access-control-allow-origin': '*' } };
    await serve('brand.woff2', await (await fetch(file)).blob(), open);
    const rule =
      '@font-face { font-family: "Brand Mono"; font-weight: 100 800; src: url(brand.woff2) format("woff2") }';
    const link = Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: await serve('font.css', rule, open),
    });
    await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
    const drawing = `<svg width="120" height="50" style="display: block; font: 700 48px 'Brand Mono', serif"><text y="42">illi</text></svg>`;
    const page = await mount(`<div style="width: 120px">${drawing}<uv-transform>${drawing}</uv-transform></div>`);
    const [plain, drawn] = [await screenshot(page.children[0]), await screenshot(page.children[1])];
    link.remove();
    // Only the smoothing of edges may differ.
    expect(difference(plain, drawn, 128).count).below(0.01 * plain.width * plain.height);
  });
});
