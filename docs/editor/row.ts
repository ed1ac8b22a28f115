// What a control edits.
import type { Value } from './markup.js';

export interface Row {
  readonly attribute: string;
  /** What it is called, if not by its attribute. */
  readonly label?: string;
  readonly kind: string;
  readonly description?: string;
  readonly expects: string;
  readonly default: unknown;
  readonly choices?: readonly string[];
  readonly slider?: readonly [min: number, max: number];
  readonly image?: boolean;
  readonly motion?: boolean;
  readonly suggestions?: readonly string[];
  /** Gives `undefined` for text that cannot be read. */
  parse(input: unknown): unknown;
}

export interface Control {
  readonly id: string;
  readonly row: Row;
  /** What the user has set, or else the value in force. */
  readonly value: Value;
  /** `null` takes the user's value away. */
  set(value: Value | null, gesture?: string): void;
}

/** A value as an attribute would say it. A stand-in's own images have no such text. */
export function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(typeof value[0] === 'number' ? ' ' : ', ');
  if (typeof value === 'number') return `${+value.toPrecision(6)}`;
  return typeof value === 'boolean' || (typeof value === 'string' && !/^(data|blob):/.test(value)) ? `${value}` : '';
}
