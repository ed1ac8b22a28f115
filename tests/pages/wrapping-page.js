// A page of ordinary content in tags that change nothing, and what the browser makes of it.
import { pngUrl } from '../support/images.js';

const photo = pngUrl(80, 40, (x, y) => [x * 3, y * 6, 200]);
const wrap = (content, attributes = '') => `<uv-transform ${attributes}>${content}</uv-transform>`;
const card = (title, style = '') =>
  `<article class="card" style="${style}"><h3>${title}</h3><p>Some words.</p></article>`;

export const PAGE = `<style>
  body { margin: 8px; font: 14px sans-serif; background: #fff }
  h1 { margin: 4px 0; font-size: 26px } h3, p { margin: 4px 0 }
  .card { padding: 6px 12px; border: 2px solid #58a; border-radius: 14px 4px; background: #def; box-shadow: 0 2px 6px #0004 }
  .pill { padding: 6px 16px; border: 0; border-radius: 99px; background: linear-gradient(90deg, #25e, #a2c); color: #fff }
  .row { display: flex; gap: 8px; align-items: baseline; margin: 6px 0 }
  .grid { display: grid; grid-template-columns: 1fr 1fr auto; gap: 8px }
  .new::before { content: '* ' }
</style>
<h1>Ship ${wrap('your <em style="color: crimson">billing</em> stack, with all that it needs', 'bleed="60"')} today</h1>
<p>See ${wrap(
  `<a href="#">a link</a>, <b class="new">bold</b>, <span style="text-transform: uppercase; letter-spacing: 2px">capitals</span>,
  <img src="${photo}" width="16"> שלום (עולם) 12, مرحبا بالعالم<span style="position: absolute; width: 1px; height: 1px; overflow: hidden">unseen</span>`,
  'subject="text"',
)} here.</p>
${wrap('<h3>A block</h3><p style="text-align: justify">Two blocks in one tag, of which this is justified and long enough to break into lines.</p>')}
${wrap(card('In a block'), 'bleed="60"')}
<div class="row">${wrap('<button>Order</button>')} ${wrap('<button class="pill">Buy</button>')} ${wrap('Flex item')}</div>
<div class="grid">${wrap(card('One'))}${wrap(card('Two', 'border-style: dashed'))}${wrap('Painted', 'style="padding: 8px; background: #fda; border-radius: 50%"')}</div>
<p>${wrap(`<img src="${photo}" style="width: 60px; height: 60px; object-fit: cover; object-position: 20% 0; border: 3px solid; border-radius: 12px">`)}
  and ${wrap(`<img src="${photo}" style="width: 40%; height: 30px; object-fit: contain">`)}</p>
<div style="position: relative; height: 24px; padding-left: 30px">${wrap(`<img src="${photo}" style="position: absolute; inset: 0; width: 100%; height: 100%">`)}</div>`;

/** The rectangles of every element and word, and the scroll size. */
export function layoutOf(page) {
  const describe = ({ x, y, width, height }) => [x, y, width, height].map((side) => side.toFixed(2)).join(' ');
  const layout = [`scrolls ${page.documentElement.scrollWidth} by ${page.documentElement.scrollHeight}`];
  for (const element of page.body.querySelectorAll('*')) {
    // Round blocks, a tag is inline until it is defined and a block afterwards.
    if (!element.matches('body > uv-transform'))
      layout.push(`<${element.localName}> ${describe(element.getBoundingClientRect())}`);
    for (const node of element.childNodes) {
      for (const { 0: word, index } of node.nodeValue?.matchAll(/\S+/g) ?? []) {
        const range = page.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        layout.push(`${word} ${[...range.getClientRects()].map(describe)}`);
      }
    }
  }
  return layout;
}
