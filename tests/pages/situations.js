// What pages do to their content. Each row is a name, markup in which <x> is the tag, the page's CSS, and whether the
// effect shows or the tag steps aside. After those may come a change, which is made to each side, and its outcome.
import { engine, mouse } from '../support/commands.js';
import { pngUrl } from '../support/images.js';

const [EFFECT, ASIDE] = ['effect', 'aside'];
const photo = pngUrl(80, 40, (x, y) => [x * 3, y * 6, 200]);
const other = pngUrl(80, 40, (x, y) => [250 - x * 3, 20, y * 2]);
const checks = pngUrl(4, 2, (x, y) => ((x + y) % 2 ? [0, 0, 0] : [255, 255, 0]));

const INTER = '/node_modules/@fontsource-variable/inter/files/inter-latin-opsz-normal.woff2';
export const FONTS = `@font-face { font-family: Brand; src: url(${INTER}); font-weight: 100 900 }`;
const GRADIENT = 'background: linear-gradient(90deg, red, blue); background-clip: text; color: transparent';
const CARD = '.card { width: 180px; padding: 14px; border: 4px solid #036; border-radius: 16px; background: #fc3 }';
const card = (attributes = '') => `<x><div class="card" ${attributes}>Card</div></x>`;
const styledCard = (style) => card(`style="${style}"`);
const image = (style = '', src = photo) => `<x><img src="${src}" style="width: 160px; height: 80px; ${style}"></x>`;
const styled = (style, text = 'Hello world') => `<x style="${style}">${text}</x>`;
const inner = (style) => `<x>Hello <span style="${style}">world</span></x>`;

const find = (side, selector = '[data-x]') => side.querySelector(selector);
const restyle = (selector, style) => (side) => Object.assign(find(side, selector).style, style);
/** A change to the page as a whole is made once. */
const once = (change) => (side, n) => n && change(side.parentNode);
const sheetOf = (both) => both.querySelector('style').sheet;

/** What a row has added to the document, to be taken away again. */
export const cleanUps = [];

function adopt() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.both b { color: red }');
  document.adoptedStyleSheets = [sheet];
  cleanUps.push(() => (document.adoptedStyleSheets = []));
}

async function addFace() {
  const face = await new FontFace('Late', `url(${INTER})`, { weight: '100 900' }).load();
  document.fonts.add(face);
  cleanUps.push(() => document.fonts.delete(face));
}

function select(both) {
  // The end of the selection is marked otherwise than the end of a line within it.
  both.insertAdjacentHTML('beforeend', '<p style="margin-top: 200px">The end</p>');
  getSelection().selectAllChildren(both);
  cleanUps.push(() => getSelection().removeAllRanges());
}

function highlight(side) {
  const range = new Range();
  range.selectNodeContents(find(side));
  CSS.highlights.set('found', (CSS.highlights.get('found') ?? new Highlight()).add(range));
  cleanUps.push(() => CSS.highlights.clear());
}

function hover() {
  cleanUps.push(() => mouse.move(790, 590));
  return mouse.move(5, 115);
}

/** Has the tag pass on the child of its host. */
function throughSlot(side) {
  const [host, tag] = [find(side, 'div'), find(side)];
  tag.replaceChildren(document.createElement('slot'));
  host.attachShadow({ mode: 'open' }).append(tag);
}

// prettier-ignore
export const SITUATIONS = [
  // Changes of style.
  ['a checkbox that swaps the words', '<input type="checkbox" hidden><div><x><span class="m">$10 a month</span><span class="y">$99 a year</span></x></div>', '.y { display: none } :checked ~ div .y { display: inline } :checked ~ div .m { display: none }', EFFECT, (side) => find(side, 'input').click(), EFFECT],
  ['a span that fades in late', '<x>Hello <b>world</b></x>', 'b { opacity: 0 } .go b { animation: in 0.1s 0.2s forwards } @keyframes in { to { opacity: 1 } }', EFFECT, (side) => side.classList.add('go') ?? Promise.all(side.getAnimations({ subtree: true }).map(({ finished }) => finished)), EFFECT],
  ['animate() on a card', card(), CARD, EFFECT, (side) => find(side, '.card').animate({ background: '#39f' }, { duration: 50, fill: 'forwards' }).finished, EFFECT],
  ['animate() on an ancestor', '<div><x>Hello world</x></div>', '', EFFECT, (side) => find(side, 'div').animate({ color: 'red' }, { duration: 50, fill: 'forwards' }).finished, EFFECT],
  ["an ancestor's :hover", '<x>Hello <b>world</b></x>', '.both:hover b { color: red }', EFFECT, once(hover), EFFECT],
  ['insertRule()', '<x>Hello <b>world</b></x>', '', EFFECT, once((both) => sheetOf(both).insertRule('.both b { color: red }')), EFFECT],
  ['a rule that is edited', card(), CARD, EFFECT, once((both) => (sheetOf(both).cssRules[0].style.background = 'navy')), EFFECT],
  ['a style element that is rewritten', '<x>Hello <b>world</b></x>', 'b { color: blue }', EFFECT, once((both) => (find(both, 'style').textContent = 'b { color: red; font-style: italic }')), EFFECT],
  ['a sheet that is disabled', '<x>Hello <b>world</b></x>', 'b { color: red }', EFFECT, once((both) => (sheetOf(both).disabled = true)), EFFECT],
  ['adoptedStyleSheets, which drops our rules', '<x>Hi <a href="#">there</a> <b>you</b></x>', '', EFFECT, once(adopt), EFFECT],
  ['a FontFace that comes late', styled('font-family: Late, monospace'), '', EFFECT, once(addFace), EFFECT],
  ['a custom property', '<x style="color: var(--ink, black)">Hello world</x>', '', EFFECT, (side) => side.style.setProperty('--ink', 'red'), EFFECT],
  [':has() on a sibling', '<x>Hello world</x><i></i>', '.side:has(i.on) [data-x] { color: red }', EFFECT, (side) => (find(side, 'i').className = 'on'), EFFECT],
  ['a transition of all properties', '<x><b>Hello world</b></x>', 'b { transition: all 30s }', EFFECT, (side) => (find(side, 'b').textContent = 'Goodbye'), EFFECT],
  ['a fill colour of its own', inner('-webkit-text-fill-color: red'), '', EFFECT, restyle('[data-x] span', { webkitTextFillColor: 'blue' }), EFFECT],
  ['visibility', inner('visibility: hidden'), '', EFFECT, restyle('[data-x] span', { visibility: 'visible' }), EFFECT],
  ['a narrower block', '<div><x>Hello wide world</x></div>', '', EFFECT, restyle('div', { width: '170px' }), EFFECT],
  ['text-align', '<div style="width: 200px"><x>Hello wide world</x></div>', '', EFFECT, restyle('div', { textAlign: 'right' }), EFFECT],
  // Changes of the DOM.
  ['text that is edited', '<x>Hello world</x>', '', EFFECT, (side) => (find(side).firstChild.data = 'Goodbye'), EFFECT],
  ['text that is appended to', '<x style="font-size: 16px; line-height: 22px">One two three four five six seven eight nine ten eleven twelve thirteen fourteen</x>', '', EFFECT, (side) => find(side).firstChild.appendData(' fifteen sixteen'), EFFECT],
  ['text before the tag', '<i>A</i> <x>big world here</x>', '', EFFECT, (side) => (find(side, 'i').textContent = 'Another'), EFFECT],
  ['text that becomes a card', '<x>Hello</x>', CARD, EFFECT, (side) => (find(side).innerHTML = '<div class="card">Card</div>'), EFFECT],
  ['a card that becomes text', card(), CARD, EFFECT, (side) => (find(side).innerHTML = '<div>Hello world</div>'), EFFECT],
  ['a card that becomes an image', card(), CARD, EFFECT, (side) => (find(side).innerHTML = `<img src="${photo}">`), EFFECT],
  ['a tag that is moved', '<x>Hello</x><div>To: </div>', '', EFFECT, (side) => find(side, 'div').append(find(side)), EFFECT],
  ['another file', image(), '', EFFECT, (side) => (find(side, 'img').src = other), EFFECT],
  ['an image through a slot', `<div><img src="${photo}" width="160"></div><x></x>`, '', undefined, throughSlot, EFFECT],
  // Highlights.
  ['a custom highlight', '<x>Hello world</x>', '::highlight(found) { color: red; background: yellow }', EFFECT, highlight, ASIDE],
  ['a selection in a card', card(), CARD, EFFECT, once(select), EFFECT],
  // Text.
  ['a masked word', inner('display: inline-block; -webkit-text-security: disc'), '', EFFECT],
  ['masked text', styled('-webkit-text-security: disc'), '', ASIDE, restyle('[data-x]', { webkitTextSecurity: 'none' }), EFFECT],
  ['a transparent word', inner('color: transparent'), '', EFFECT],
  ['a translucent word', inner('color: rgb(0 0 0 / 0.4)'), '', EFFECT],
  ['tabular numbers', styled('font-family: Brand; font-variant-numeric: tabular-nums', '1,111.17'), FONTS, EFFECT],
  ['font-feature-settings', styled("font-family: Brand; font-feature-settings: 'frac'", '1/2 and 3/4'), FONTS, EFFECT],
  ['font-variation-settings', styled("font-family: Brand; font-weight: 400; font-variation-settings: 'wght' 900"), FONTS, EFFECT],
  ['an optical size', styled('font-family: Brand; font-size: 14px; zoom: 2; line-height: 20px'), FONTS, EFFECT],
  ['small capitals', styled('font-variant: small-caps'), '', EFFECT],
  ['font-size-adjust', styled('font-size-adjust: 0.7'), '', ASIDE],
  ['letter and word spacing', styled('letter-spacing: 3px; word-spacing: 9px'), '', EFFECT],
  ['capitalize across spans', styled('text-transform: capitalize', 'he<i>llo</i> wo<u>rld</u> !'), '', EFFECT],
  ['capitalize across the tag', '<div style="text-transform: capitalize">he<x>llo world</x></div>', '', EFFECT],
  ['uppercase in Turkish', '<x lang="tr" style="text-transform: uppercase">iyi bir isim</x>', '', EFFECT],
  ['an ellipsis', '<div style="width: 110px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"><x>Hello world</x></div>', '', ASIDE, restyle('div', { width: '290px' }), EFFECT],
  ['a line clamp', '<div style="width: 150px; overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1"><x>Hello wide world</x></div>', '', ASIDE],
  ['an ellipsis inside', '<x>Hi <div style="width: 150px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">Hello wide world</div></x>', '', EFFECT],
  ['::first-letter', '<x>Hi <div>Hello world</div></x>', '.side div::first-letter { color: red }', EFFECT],
  ['::first-line', '<x>Hi <div>Hello world</div></x>', '.side div::first-line { color: red }', EFFECT],
  // Firefox does not carry it into any custom element's slot.
  ...(engine === 'firefox' ? [] : [['::first-line round the tag', '<div><x>Hello world</x></div>', '.side div::first-line { color: red }', ASIDE]]),
  ['generated text', '<x><b>Hello</b></x>', "b::before { content: '# '; color: red }", EFFECT],
  ['a list', '<x>Items <ul style="margin: 0"><li>One</li></ul></x>', '', EFFECT, restyle('ul', { listStyle: 'none' }), EFFECT],
  ['a numbered list', '<x>Steps <ol style="margin: 0"><li>One</li></ol></x>', '', EFFECT],
  ['underlines', '<x><u>Hello</u> <s style="text-decoration-color: red">world</s></x>', '', EFFECT],
  ['a shadow', styled('text-shadow: 4px 4px red'), '', EFFECT],
  ['an outline', styled('font-size: 50px; color: gold; -webkit-text-stroke: 3px black', 'Hello'), '', EFFECT],
  ['a word that is turned', inner('display: inline-block; rotate: 20deg'), '', EFFECT],
  ['a blurred word', inner('filter: blur(3px)'), '', EFFECT, restyle('[data-x] span', { filter: 'none' }), EFFECT],
  ['fallback fonts', styled('font: 700 32px sans-serif', '日本語 हिन्दी'), '', EFFECT],
  ['a space that kerns', styled('font: 700 32px sans-serif', '<i>x</i> AVATAR'), '', EFFECT],
  ['right-to-left text', '<div dir="rtl"><x>שלום (עולם) 12</x></div>', '', EFFECT],
  ['vertical text', '<div style="writing-mode: vertical-rl; height: 100px"><x>Hello you</x></div>', '', EFFECT],
  ['a gradient of its own', styled(GRADIENT), '', EFFECT, restyle('[data-x]', { backgroundImage: 'linear-gradient(90deg, blue, red)' }), EFFECT],
  ['a gradient shared with other text', `<div style="${GRADIENT}">Hello <x>world</x></div>`, '', EFFECT],
  ['a shared gradient and an underline', `<div style="${GRADIENT}">Hello <x><u style="color: transparent">world</u></x></div>`, '', ASIDE],
  ['an animated gradient', styled(`${GRADIENT}; animation: none-such 1s`), '', ASIDE],
  ['a scaled ancestor', '<div style="font-size: 12px; line-height: 16px; transform-origin: 0 0"><x>Hello world</x></div>', '', EFFECT, restyle('div', { scale: '3' }), EFFECT],
  ['zoom', '<div style="font-size: 12px; line-height: 16px"><x>Hello world</x></div>', '', EFFECT, restyle('div', { zoom: '3' }), EFFECT],
  ['a scroller', '<div style="height: 60px; width: 140px; overflow: hidden"><x>One two three four five six</x></div>', '', EFFECT, (side) => (find(side, 'div').scrollTop = 30), EFFECT],
  // Boxes.
  ['a disabled button', '<x><button class="card" style="color: white; background: #06f; font: inherit">Pay</button></x>', `${CARD} :disabled { opacity: 0.5 }`, EFFECT, (side) => (find(side, 'button').disabled = true), ASIDE],
  ['corner-shape', styledCard('border-radius: 30px; corner-shape: bevel'), CARD, CSS.supports('corner-shape', 'bevel') ? ASIDE : EFFECT],
  ['corners that change', card(), CARD, EFFECT, restyle('.card', { borderRadius: '50% 0' }), EFFECT],
  ['a dashed border', styledCard('border-style: dashed'), CARD, EFFECT, restyle('.card', { borderStyle: 'solid' }), EFFECT],
  ['a background kept to the content', styledCard('background-clip: content-box'), CARD, EFFECT, restyle('.card', { backgroundClip: 'border-box' }), EFFECT],
  ['a gradient background', styledCard('background: linear-gradient(red, blue)'), CARD, EFFECT, restyle('.card', { background: 'linear-gradient(blue, red)' }), EFFECT],
  ['an important background', card(), `${CARD} .card { background: #9cf !important; border: 4px solid red !important }`, EFFECT],
  ['an inset shadow', styledCard('box-shadow: inset 0 0 0 8px red'), CARD, EFFECT],
  ['a card that turns', card(), CARD, EFFECT, restyle('.card', { rotate: '8deg', translate: '30px' }), EFFECT],
  ['a clip path', styledCard('clip-path: polygon(0 0, 100% 0, 60% 100%, 0 100%)'), CARD, EFFECT],
  ['a blend mode', styledCard('mix-blend-mode: difference; border-radius: 0'), CARD, ASIDE],
  ['a card that comes in from far away', styledCard('translate: 0 3000px'), CARD, undefined, restyle('.card', { translate: 'none' }), EFFECT],
  ['a card that becomes visible', styledCard('visibility: hidden'), CARD, undefined, restyle('.card', { visibility: 'visible' }), EFFECT],
  ['a tag that is the card and clips', '<x class="card" style="display: block; overflow: hidden">Card</x>', CARD, EFFECT],
  ['box-sizing: inherit', card(), `${CARD} .side > [data-x] { box-sizing: border-box } .card { box-sizing: inherit }`, EFFECT],
  // Media.
  ['a mask', image('mask-image: linear-gradient(90deg, black, transparent)'), '', EFFECT, restyle('img', { maskImage: 'linear-gradient(black, transparent)' }), EFFECT],
  ['object-position', image('width: 80px; object-fit: cover; object-position: 0 0'), '', EFFECT, restyle('img', { objectPosition: '100% 0' }), EFFECT],
  ['a frame and an outline', image('width: 120px; height: 60px; padding: 4px; border: 4px dotted red; background: gold; outline: 4px solid'), '', EFFECT],
  ['opacity and a filter', image('opacity: 0.7; filter: hue-rotate(40deg)'), '', EFFECT],
  ['pixelated', image('image-rendering: pixelated', checks), '', EFFECT],
  ['a caption over an image', `<x><img src="${photo}" width="160"><b style="position: absolute; left: 20px; top: 20px; color: white">Hi</b></x>`, '', EFFECT],
  ['an inline SVG', '<x><svg width="160" height="80"><rect width="80" height="80" fill="red"/></svg></x>', '', EFFECT, once((both) => sheetOf(both).insertRule('rect { fill: blue }')), EFFECT],
];
