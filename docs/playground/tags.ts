// The catalog, as the playground reads it.
import catalog, { type CatalogRow, type Entry } from 'catalog';
import type { Params } from 'shader-elements';
import type { Row } from '../editor/row.js';

export type TagRow = Row & Pick<CatalogRow, 'name' | 'group' | 'shared'>;

interface TagClass {
  readonly params: Params;
  readonly definition: { presets?: Record<string, Record<string, unknown>>; stillTime?: number };
}

export const effects = catalog.filter(({ draws }) => draws);

/** The catalog's sets of shared rows that count on the outermost tag alone, and the exceptions in them. */
const OF_THE_DESIGN = ['common', 'surface', 'content'];
const OF_EACH_LAYER = ['disabled', 'bloom', 'wrap', 'materials'];

export const entryOf = (tag: string): Entry | undefined => effects.find((entry) => entry.tag === tag);

export const classOf = (tag: string): TagClass => customElements.get(tag) as unknown as TagClass;

/** The default that a tag's subject or stand-in gives to one of its properties, if any does. */
export function defaultInForce(tag: object | undefined, name: string): unknown {
  const { defaultsInForce = [] } = (tag ?? {}) as { defaultsInForce?: (Record<string, unknown> | undefined)[] };
  return defaultsInForce.map((defaults) => defaults?.[name]).find((value) => value !== undefined && value !== null);
}

export const takesFile = ({ image, kind }: Pick<CatalogRow, 'image' | 'kind'>): boolean => !!image || kind === 'audio';

/** The tag's `audio` names a player. Here it is the sound itself, and the markup adds the player. */
const SOUND_ROW = {
  image: true,
  description: 'The sound that the motions “With the sound”, “With the bass” and “With the treble” follow.',
  parse: (input: unknown) => input,
};

const rows = new Map<string, TagRow[]>();

export function rowsOf(tag: string): TagRow[] {
  const { params } = classOf(tag);
  if (!rows.has(tag))
    rows.set(
      tag,
      entryOf(tag)!.params.map((row) => ({
        ...row,
        parse: params[row.name].parse,
        ...(row.kind === 'audio' && SOUND_ROW),
      })),
    );
  return rows.get(tag)!;
}

export const rowOf = (tag: string, attribute: string): TagRow | undefined =>
  rowsOf(tag).find((row) => row.attribute === attribute);

/** Whether a row belongs to the whole design, and so counts on the outermost tag alone. */
export const isShared = (row?: Pick<CatalogRow, 'shared' | 'attribute'>): boolean =>
  !!row?.shared && OF_THE_DESIGN.includes(row.shared) && !OF_EACH_LAYER.includes(row.attribute);

/** Whether a tag can be given a subject by that attribute. */
export const takesSubject = (tag: string, attribute = 'src'): boolean => isShared(rowOf(tag, attribute));
