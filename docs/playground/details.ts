// The words and colours of the sample content. A design holds those that the user has changed, as `card.price`.
import { isFile, type Value } from '../editor/markup.js';
import type { Content, Design } from './design.js';

export const OWN_WORDS: Record<Content, string> = {
  heading: 'something bright',
  card: 'Pro plan',
  button: 'Get started',
};

/** A heading with no colour takes the page's. */
const OWN_DETAILS: Record<Content, Record<string, string>> = {
  heading: {
    before: 'Make',
    after: 'today',
    note: 'It is still real text: it wraps with its line, and you can select it.',
    color: '',
  },
  card: {
    price: '$12',
    note: 'Unlimited projects, for everyone on your team.',
    color: '#fff',
    background: '#17162b',
    border: '#34324f',
  },
  button: { color: '#fff', background: '#5a3cf0' },
};

const KEYS = Object.entries(OWN_DETAILS).flatMap(([content, own]) =>
  Object.keys(own).map((name) => `${content}.${name}`),
);

export const isColor = (name: string): boolean => ['color', 'background', 'border'].includes(name);

/** A colour is written into CSS, so it may hold nothing that could end its declaration or name a file. */
export const isPlainColor = (text: string): boolean =>
  /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/+-]*\))$/i.test(text) && CSS.supports('color', text);

export const isDetail = (key: string, value: Value): boolean =>
  KEYS.includes(key) && !isFile(value) && (!isColor(key.split('.')[1]) || isPlainColor(value));

/** The values in force, by their names within the content. */
export const detailsOf = ({ shared }: Design, content: Content): Record<string, string> =>
  Object.fromEntries(
    Object.entries(OWN_DETAILS[content]).map(([name, own]) => [name, `${shared[`${content}.${name}`] ?? own}`]),
  );
