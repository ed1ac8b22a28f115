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

const rows = new Map<string, TagRow[]>();

export function rowsOf(tag: string): TagRow[] {
  const { params } = classOf(tag);
  if (!rows.has(tag))
    rows.set(
      tag,
      entryOf(tag)!.params.map((row) => ({ ...row, parse: params[row.name].parse })),
    );
  return rows.get(tag)!;
}

export const rowOf = (tag: string, attribute: string): TagRow | undefined =>
  rowsOf(tag).find((row) => row.attribute === attribute);

/** Whether a row belongs to the whole design, and so counts on the outermost tag alone. */
export const isShared = (row?: Pick<CatalogRow, 'shared' | 'attribute'>): boolean =>
  !!row?.shared && OF_THE_DESIGN.includes(row.shared) && !OF_EACH_LAYER.includes(row.attribute);

export const takesSubject = (tag: string): boolean => isShared(rowOf(tag, 'src'));
