// The page content that a design can wrap. Each carries all its own CSS, so that it looks the same in any page.
import { element, type Markup } from '../editor/markup.js';
import type { Content, Design } from './design.js';
import { detailsOf, OWN_WORDS } from './details.js';

/** Makes the outermost tag round some children, with some CSS of its own. */
type Wrap = (children: (Markup | string)[], style?: string) => Markup;

/** The content's `words`, and each of its details. */
type Details = Record<string, string>;

function heading({ before, words, after, note, color }: Details, wrap: Wrap): Markup {
  const line = [before && `${before} `, wrap([words]), after && ` ${after}`].filter(Boolean);
  return element(
    'div',
    { style: `max-width: 480px; font: 18px/1.5 system-ui${color && `; color: ${color}`}` },
    element('h1', { style: 'margin: 0; font: 800 56px/1.15 system-ui' }, ...line),
    ...(note ? [element('p', { style: 'margin: 16px 0 0' }, note)] : []),
  );
}

/** A background shows behind its content, so there the tag has the paint, and the content none. */
function painted(radius: number, paint: string, seeThrough: boolean, wrap: Wrap, make: (style: string) => Markup) {
  const corners = `border-radius: ${radius}px`;
  return seeThrough
    ? wrap([make(`${corners}; background: none; border: 0`)], `display: inline-block; ${corners}; ${paint}`)
    : wrap([make(`${corners}; ${paint}`)]);
}

const card = ({ words, price, note, color, background, border }: Details, wrap: Wrap, seeThrough: boolean): Markup =>
  painted(20, `border: 1px solid ${border}; background: ${background}`, seeThrough, wrap, (paint) =>
    element(
      'article',
      {
        style: `display: inline-block; width: 240px; padding: 28px; color: ${color}; font: 16px/1.5 system-ui; ${paint}`,
      },
      element('h2', { style: 'margin: 0; font-size: 20px' }, words),
      ...(price ? [element('p', { style: 'margin: 8px 0; font-size: 44px; font-weight: 800' }, price)] : []),
      ...(note ? [element('p', { style: 'margin: 0' }, note)] : []),
    ),
  );

const button = ({ words, color, background }: Details, wrap: Wrap, seeThrough: boolean): Markup =>
  painted(14, `border: 0; background: ${background}`, seeThrough, wrap, (paint) =>
    element('button', { style: `padding: 16px 32px; color: ${color}; font: 600 20px system-ui; ${paint}` }, words),
  );

const MARKUP = { heading, card, button };

export const contentMarkup = (design: Design, content: Content, wrap: Wrap, seeThrough: boolean): Markup =>
  MARKUP[content]({ ...detailsOf(design, content), words: design.words ?? OWN_WORDS[content] }, wrap, seeThrough);
