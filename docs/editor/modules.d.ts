// What docs/site/bundle.js lets a script import besides scripts.

declare module '*.svg' {
  const text: string;
  export default text;
}

/** The records of docs/catalog/catalog.js, as far as the site's scripts read them. */
declare module 'catalog' {
  export interface CatalogRow {
    readonly name: string;
    readonly attribute: string;
    readonly kind: string;
    readonly group: string;
    readonly description: string;
    readonly expects: string;
    readonly default: unknown;
    readonly choices?: readonly string[];
    readonly slider?: readonly [min: number, max: number];
    /** It takes a motion, such as `hover(0, 1)`. */
    readonly motion?: boolean;
    /** It takes a file. */
    readonly image?: boolean;
    /** Which other tags have this very row. */
    readonly shared?: string;
  }

  export interface Entry {
    readonly tag: string;
    readonly summary: string;
    readonly draws: boolean;
    readonly kind?: 'background' | 'material' | 'filter';
    /** Tags of one family nest into one picture. */
    readonly family?: string;
    readonly size: readonly [width: number, height: number];
    readonly presets: readonly string[];
    readonly params: readonly CatalogRow[];
  }

  const catalog: readonly Entry[];
  export default catalog;
}
