// Effects on the components of CSS frameworks, against the same page with no tag in it.
import { expect } from '@open-wc/testing';
import { screenshot } from '../support/commands.js';
import { eventually } from '../support/waiting.js';
import { defineTags, noteBoxes } from './boxes.js';
import { PAGES } from './framework-pages.js';
import { ownPage } from './support.js';

/** Each kind of element is filled with a colour that no page has. */
const KINDS = [
  { selector: '.card', color: [255, 255, 0] },
  { selector: 'h1, h2, h3, h4, h5', color: [255, 0, 255] },
  { selector: 'button', color: [0, 255, 0] },
  { selector: 'img', color: [0, 255, 255] },
];

const kindOf = (element) => KINDS.find(({ selector }) => element.matches(selector));

const fill = ({ color }, attributes) =>
  `<uv-transform paused min-contrast="0" ${attributes}><mesh-gradient folds="0" colors="rgb(${color}) rgb(${color})"></mesh-gradient></uv-transform>`;

/** The share of an element's box that has its kind's colour. A heading counts only as far as its words reach. */
function filledShare(shot, element) {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  const bounds = (/^h\d$/.test(element.localName) ? range : element).getBoundingClientRect();
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map((side) => bounds[side] * devicePixelRatio);
  const { color } = kindOf(element);
  let filled = 0;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) {
      const pixel = shot.at(x, y);
      if (color.every((value, channel) => Math.abs(value - pixel[channel]) < 40)) filled++;
    }
  return filled / ((right - left) * (bottom - top));
}

const expectFilled = (frame, elements) =>
  eventually(async () => {
    const shot = await screenshot(frame);
    const isFilled = (element) => filledShare(shot, element) > (/^h\d$/.test(element.localName) ? 0.04 : 0.4);
    const plain = [...elements].filter((element) => !isFilled(element));
    expect(
      plain.map((element) => `${element.outerHTML.slice(0, 80)} ${filledShare(shot, element)}`).join('\n'),
      'with no effect',
    ).to.equal('');
  });

for (const [name, markup] of Object.entries(PAGES))
  describe(`a page of ${name} components`, () => {
    async function plainPage() {
      const own = await ownPage(await markup(), { width: 480, height: 590, doctype: true });
      const page = own.view.document;
      await Promise.all([...page.images].map((image) => image.decode()));
      // A divider is a border, which goes to the tag.
      return { ...own, page, expectUnmoved: noteBoxes(page.querySelectorAll('main, main :not(.divide-y > *)')) };
    }

    it('shows apply-to on every heading, button, card and image, and no box moves', async () => {
      const { frame, view, page, drawn, expectUnmoved } = await plainPage();
      const tags = KINDS.map((kind) => fill(kind, `apply-to="${kind.selector}"`));
      page.body.insertAdjacentHTML('afterbegin', tags.join(''));
      await defineTags(view);
      await drawn();
      expectUnmoved('once drawn');
      await expectFilled(frame, page.querySelectorAll(KINDS.map(({ selector }) => selector).join()));
    });

    it('shows a tag round each of those that no rule ties to its parent, and no box moves', async () => {
      const { frame, view, page, drawn, expectUnmoved } = await plainPage();
      const wrapped = page.querySelectorAll('[data-wrap]');
      for (const element of wrapped) {
        element.insertAdjacentHTML('beforebegin', fill(kindOf(element), `style="${element.dataset.wrap}"`));
        element.previousElementSibling.append(element);
      }
      await defineTags(view);
      expectUnmoved('before anything is drawn');
      await drawn();
      expectUnmoved('once drawn');
      await expectFilled(frame, wrapped);
    });
  });
