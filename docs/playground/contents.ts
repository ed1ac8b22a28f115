// The page content that a design can wrap. Each carries all its own CSS, so that it looks the same in any page.
import { element, type Markup } from '../editor/markup.js';
import type { Content } from './design.js';

export const OWN_WORDS: Record<Content, string> = {
  heading: 'something bright',
  card: 'Pro plan',
  button: 'Get started',
};

/** Makes the outermost tag round some children, with some CSS of its own. */
type Wrap = (children: (Markup | string)[], style?: string) => Markup;

const heading = (words: string, wrap: Wrap): Markup =>
  element(
    'div',
    { style: 'max-width: 480px; font: 18px/1.5 system-ui' },
    element('h1', { style: 'margin: 0; font: 800 56px/1.15 system-ui' }, 'Make ', wrap([words]), ' today'),
    element(
      'p',
      { style: 'margin: 16px 0 0' },
      'It is still real text: it wraps with its line, and you can select it.',
    ),
  );

/** A background shows behind its content, so there the tag has the paint, and the content none. */
const painted = (radius: number, paint: string, seeThrough: boolean, wrap: Wrap, make: (style: string) => Markup) =>
  seeThrough
    ? wrap([make('background: none; border: 0')], `display: inline-block; border-radius: ${radius}px; ${paint}`)
    : wrap([make(`border-radius: ${radius}px; ${paint}`)]);

const card = (words: string, wrap: Wrap, seeThrough: boolean): Markup =>
  painted(20, 'border: 1px solid #34324f; background: #17162b', seeThrough, wrap, (paint) =>
    element(
      'article',
      { style: `display: inline-block; width: 240px; padding: 28px; color: #fff; font: 16px/1.5 system-ui; ${paint}` },
      element('h2', { style: 'margin: 0; font-size: 20px' }, words),
      element('p', { style: 'margin: 8px 0; font-size: 44px; font-weight: 800' }, '$12'),
      element('p', { style: 'margin: 0' }, 'Unlimited projects, for everyone on your team.'),
    ),
  );

const button = (words: string, wrap: Wrap, seeThrough: boolean): Markup =>
  painted(14, 'border: 0; background: #5a3cf0', seeThrough, wrap, (paint) =>
    element('button', { style: `padding: 16px 32px; color: #fff; font: 600 20px system-ui; ${paint}` }, words),
  );

export const CONTENT_MARKUP = { heading, card, button };
