/** Linear red, green and blue, and straight alpha. */
export type Rgba = readonly [number, number, number, number];

/** Resolves CSS as it applies to one element. */
export interface Css {
  color(css: string): Rgba;
}

/** One row of a parameter table. `T` is the property's type, and `R` is the value that drawing code receives. */
export interface Param<T = unknown, R = unknown> {
  readonly kind: string;
  readonly default: T;
  /** The accepted form, to complete "expected …" in a warning. */
  readonly expects: string;
  /** What the attribute means when it is written without a value. Without this it means "not set". */
  readonly bare?: T;
  /** Gives `undefined` for input that cannot be read. Strings arrive trimmed, unless the kind is `text`. */
  parse(input: unknown): T | undefined;
  resolve?(value: NonNullable<T>, css: Css): R;
  /** The uniform's type. A parameter without one never reaches a shader by itself. */
  readonly glsl?: string;
  /** The attribute's name, where it is not the property's in kebab-case. */
  readonly attribute?: string;
  /** It takes any image source. */
  readonly image?: boolean;
  /** Which tags have it, for a row of a shared table, and whether a tag's own parameter can take its name. */
  readonly shared?: string;
  readonly overridable?: boolean;
  /** How its value glides while the tag plays and has no `glide` of its own, such as `0.4s ease-out`. */
  readonly glide?: string;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  readonly choices?: readonly string[];
}

export type Params = Record<string, Param>;

/** The typed properties of an element. */
export type Properties<P extends Params> = { -readonly [K in keyof P]: P[K]['default'] };

/** A parameter table's values, with CSS resolved. */
export type Values<P extends Params = Params> = {
  readonly [K in keyof P]: P[K] extends Param<unknown, infer R> ? R : never;
};

/** Values by property name, in any form that the properties take. */
export type Preset<P extends Params = Params> = { readonly [K in keyof P]?: P[K]['default'] | string };

/** `T`, or also `null` when the default `D` is `null`, which stands for "not set". */
export type Optional<T, D> = D extends null ? T | null : T;

/** The attribute for a property's name. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export const attributeName = (name: string, param: Param): string => param.attribute ?? kebabCase(name);
