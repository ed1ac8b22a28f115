// Everything that the user has made, and the edits to it. A design is never changed: each edit gives a new one.
import { given, isFile, type Backdrop, type Value, type Values } from '../editor/markup.js';

export interface Layer {
  readonly tag: string;
  /** By attribute. A shader's passes are here too, as `buffer-a.code` or `buffer-a.channel0`. */
  readonly values: Values;
}

/** The page content that a tag can wrap. */
export const CONTENTS = ['heading', 'card', 'button'] as const;
export type Content = (typeof CONTENTS)[number];

export interface Design {
  /** Without one, the preview follows the site's theme. */
  readonly backdrop?: Backdrop;
  readonly content?: Content;
  /** What the content says, if not its own words. */
  readonly words?: string;
  /**
   * The subject, camera, box and time, which belong to whichever tag is outermost. Those that it has no attribute for
   * wait here for a tag that has. So do the content's details, such as `card.price`.
   */
  readonly shared: Values;
  /** The first is the outermost tag, and the others are inside it. */
  readonly layers: readonly Layer[];
}

/** New values by attribute, where `null` takes one away. */
export type Changes = Record<string, Value | null>;

/** The attributes that name a subject, of which a design has one at most. */
export const SUBJECTS = ['src', 'text', 'path', 'shape'];

/** Its tags and its subject, in a few words. */
export function describe({ content, words, shared: { src, text, shape }, layers }: Design): string {
  const tags = layers.map(({ tag, values: { preset } }) => (preset ? `${tag} (${preset})` : tag)).join(' + ');
  const said = content ? words : text;
  const file = isFile(src) ? src.name : src?.split('/').at(-1);
  const subject = said ? `“${said}”` : (content ?? file ?? shape);
  return subject ? `${tags} on ${`${subject}`.slice(0, 60)}` : tags;
}

export const withLayer = (design: Design, at: number, changes: Changes): Design => ({
  ...design,
  layers: design.layers.with(at, { ...design.layers[at], values: given({ ...design.layers[at].values, ...changes }) }),
});

/** A subject takes the place of the one before. */
export function withSubject(design: Design, subject: Changes, content?: Content): Design {
  const cleared = Object.fromEntries(SUBJECTS.map((name) => [name, null]));
  return { ...design, content, shared: given({ ...design.shared, ...cleared, ...subject }) };
}

export const withShared = (design: Design, changes: Changes): Design =>
  SUBJECTS.some((name) => changes[name])
    ? withSubject(design, changes)
    : { ...design, shared: given({ ...design.shared, ...changes }) };

/** Takes `count` layers out at `at`, and puts `added` there. */
export const spliced = (design: Design, at: number, count: number, ...added: Layer[]): Design => ({
  ...design,
  layers: design.layers.toSpliced(at, count, ...added),
});

export const moved = (design: Design, from: number, to: number): Design =>
  spliced(spliced(design, from, 1), to, 0, design.layers[from]);
