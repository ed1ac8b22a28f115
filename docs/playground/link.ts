// Share links, as docs/guides/playground.md describes them. Links live on in chats and bookmarks: a change to the
// format, or to what a link shows, takes a new version number, and the reader for each earlier one stays.
import { given, isFile, type Value, type Values } from '../editor/markup.js';
import { CONTENTS, type Design } from './design.js';

const VERSION = 3;

/** Marks an attribute whose value is a stored file's id, a slash and its name. */
const FILE = 'file.';

function writePart(name: string, values: Values): string {
  const pairs = Object.entries(values).map(([key, value]) =>
    isFile(value) ? [FILE + key, `${value.id}/${value.name}`] : [key, value],
  );
  return pairs.length ? `${name}?${new URLSearchParams(pairs)}` : name;
}

function readPair([key, text]: [string, string]): [string, Value] {
  if (!key.startsWith(FILE)) return [key, text];
  const [id, ...name] = text.split('/');
  return [key.slice(FILE.length), { id, name: name.join('/') }];
}

function readPart(part: string): { tag: string; values: Values } {
  const [tag, ...query] = part.split('?');
  return { tag, values: Object.fromEntries([...new URLSearchParams(query.join('?'))].map(readPair)) };
}

export function writeLink({ backdrop, content, words, shared, layers }: Design): string {
  const head = writePart(`v${VERSION}`, given({ backdrop, content, words, ...shared }));
  return `#${[head, ...layers.map(({ tag, values }) => writePart(tag, values))].join(';')}`;
}

/** The reverse. What it gives is anybody's text, still to be checked against the catalog. */
export function readLink(fragment: string): { version: number; design: Design } {
  const [head, ...layers] = fragment.replace(/^#/, '').split(';').filter(Boolean).map(readPart);
  const version = Number(/^v([1-9]\d*)$/.exec(head?.tag)?.[1]);
  if (!version) throw new Error('It is not a playground link.');
  if (version > VERSION) throw new Error('It was made by a later release.');
  const { backdrop, content, words, ...shared } = head.values;
  return {
    version,
    design: {
      backdrop: backdrop === 'light' || backdrop === 'dark' ? backdrop : undefined,
      content: CONTENTS.find((name) => name === content),
      words: isFile(words) ? undefined : words,
      shared,
      layers,
    },
  };
}
