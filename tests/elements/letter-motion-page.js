// Text in a <letter-motion> on a white page, and what the screen shows of it.
import { screenshot } from '../support/commands.js';
import { markup, mount } from '../support/tags.js';
import 'shader-elements';

const PAGE = 'width:420px;height:130px;padding:30px;background:#fff;color:#000;font:700 32px/1.5 sans-serif';

/** `before` and `after` stand beside the tag. */
export async function place(attributes, content, { before = '', after = '', style = '' } = {}) {
  const tagMarkup = markup('letter-motion', attributes, content);
  const page = await mount(`<div style="${PAGE};${style}">${before}${tagMarkup}${after}</div>`);
  const tag = page.querySelector('letter-motion');
  async function shot(properties = {}) {
    Object.assign(tag, properties);
    await tag.whenRendered();
    return screenshot(page);
  }
  return { page, tag, shot };
}

/** How much of a part of a screenshot differs from white, in whole pixels. `area` is in CSS pixels. */
export function inkOf(image, { left = 0, right = Infinity, top = 0, bottom = Infinity } = {}) {
  const [x0, x1, y0, y1] = [left, right, top, bottom].map((edge) => Math.round(edge * devicePixelRatio));
  let sum = 0;
  for (let y = y0; y < Math.min(y1, image.height); y++)
    for (let x = x0; x < Math.min(x1, image.width); x++) sum += 1 - Math.min(...image.at(x, y).slice(0, 3)) / 255;
  return sum / devicePixelRatio ** 2;
}

/** The left and right of an element, from the page's left. */
export function columnsOf(element, page) {
  const { left, right } = element.getBoundingClientRect();
  const { x } = page.getBoundingClientRect();
  return { left: left - x, right: right - x };
}

export const isAside = (tag) => tag.matches(':state(aside)');
