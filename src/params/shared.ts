import type { Params } from './param.js';

/**
 * Marks the rows of a table that many tags have. A tag's own parameter of the same name wins over one that is `overridable`, and
 * any other clash is refused. Every row that is added to a shared table must be overridable, or it would break users' tags.
 */
export const shared = <P extends Params>(by: string, params: P, overridable = true): P =>
  Object.fromEntries(
    Object.entries(params).map(([name, param]) => [name, { ...param, shared: by, overridable }]),
  ) as unknown as P;

/** A tag's table with a shared one added. */
export function withShared(own: Params, table: Params): Params {
  for (const name in table) {
    if (name in own && !table[name].overridable)
      throw new TypeError(`A parameter cannot be named "${name}": it is one of the ${table[name].shared} attributes.`);
  }
  return { ...own, ...table, ...own };
}
