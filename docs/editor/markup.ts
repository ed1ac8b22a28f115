// HTML as a tree. The preview is built from the very tree that is printed, so the two cannot differ.
import type { StoredFile } from './files.js';

export type Value = string | StoredFile;
export type Values = Readonly<Record<string, Value>>;

export interface Markup {
  readonly tag: string;
  readonly attributes: Values;
  readonly children: readonly (Markup | string)[];
}

/** A run of printed text, with the site's token class for it. */
export type Piece = readonly [kind: string, text: string];

export type Backdrop = 'light' | 'dark';

/** The colours of each backdrop. The light one is a blank page's own. */
export const BACKDROPS: Record<Backdrop, { background: string; color: string }> = {
  light: { background: '#fff', color: '#000' },
  dark: { background: '#0a0a12', color: '#ececf6' },
};

export const isFile = (value: unknown): value is StoredFile => typeof value === 'object' && value !== null;

/** Drops the entries that are `undefined` or `null`. */
export const given = (values: Record<string, Value | null | undefined>): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined && value !== null)) as Values;

export const pick = (values: Values, test: (name: string, value: Value) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => test(name, value)));

export const element = (
  tag: string,
  attributes: Record<string, Value | undefined> = {},
  ...children: (Markup | string)[]
): Markup => ({ tag, attributes: given(attributes), children });

export const elementsIn = (node: Markup | string): Markup[] =>
  typeof node === 'string' ? [] : [node, ...node.children.flatMap(elementsIn)];

export const filesIn = (node: Markup): StoredFile[] =>
  elementsIn(node).flatMap(({ attributes }) => Object.values(attributes).filter(isFile));

/** The CSS that lets a box of this size shrink to a narrower page, in its own shape. */
export const shrinking = (width: number, height: number): string =>
  `max-width: 100%; height: auto; aspect-ratio: ${width} / ${height}`;

const LINE_LENGTH = 76;
const INDENT = '  ';
const VOID_TAGS = ['img', 'meta'];
const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '\n': '&#10;' };

const escaped = (text: string, characters: RegExp): string => text.replace(characters, (one) => ENTITIES[one]);

/** A file is named as if it lay beside the page. GLSL keeps its lines. */
const attributeText = (name: string, value: Value): string =>
  escaped(isFile(value) ? encodeURIComponent(value.name) : value, name === 'code' ? /[&"]/g : /[&"<>\n]/g);

/** A script knows no entities. In GLSL these two can stand only in a comment, where a backslash does no harm. */
const scriptText = (code: string, indent: string): string =>
  code
    .trimEnd()
    .replace(/<(\/script|!--)/gi, '<\\$1')
    .replace(/^(?=.)/gm, indent);

export const joinPieces = (pieces: readonly Piece[]): string => pieces.map(([, text]) => text).join('');

/** Attributes fill a line, and then go on in the next. */
function openingTag({ tag, attributes }: Markup, indent: string): Piece[] {
  const pieces: Piece[] = [
    ['punctuation', '<'],
    ['tag', tag],
  ];
  let column = indent.length + tag.length;
  for (const [name, value] of Object.entries(attributes)) {
    const written: Piece[] = [['attr-name', name]];
    if (value) written.push(['punctuation', '="'], ['attr-value', attributeText(name, value)], ['punctuation', '"']);
    const length = joinPieces(written).length + 1;
    const breaks = column + length > LINE_LENGTH && pieces.length > 2;
    column = length + (breaks ? indent.length + 2 * INDENT.length : column);
    pieces.push(['', breaks ? `\n${indent}${INDENT}${INDENT}` : ' '], ...written);
  }
  return [...pieces, ['punctuation', '>']];
}

/** Each child gets a line, except among text, where a line break would show as a space. */
export function print(node: Markup | string, indent = '', inText = false): Piece[] {
  if (typeof node === 'string') return [['', escaped(node, /[&<>]/g)]];
  const { tag, children } = node;
  const opening = openingTag(node, indent);
  if (VOID_TAGS.includes(tag)) return opening;
  const deeper = indent + INDENT;
  const inline = inText || children.some((child) => typeof child === 'string');
  let inside: Piece[] = [];
  if (tag === 'script' && children.length) inside = [['', `\n${scriptText(children.join(''), deeper)}\n${indent}`]];
  else if (inline) inside = children.flatMap((child) => print(child, indent, true));
  else if (children.length)
    inside = [
      ...children.flatMap((child): Piece[] => [['', `\n${deeper}`], ...print(child, deeper)]),
      ['', `\n${indent}`],
    ];
  return [...opening, ...inside, ['punctuation', '</'], ['tag', tag], ['punctuation', '>']];
}
