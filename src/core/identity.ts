import { oncePerPage } from './once-per-page.js';

const identities = oncePerPage('identities', () => ({ known: new WeakMap<object, string>(), count: 0 }));

/** A cache key that stands for an object. */
export function identity(object: object): string {
  if (!identities.known.has(object)) identities.known.set(object, `#${identities.count++}`);
  return identities.known.get(object)!;
}

/** Has the object count as a new one, because what it holds has changed. */
export const renewIdentity = (object: object): void => void identities.known.delete(object);

export type KeyPart = string | number | boolean | null | undefined | object;

/** Names a cached value: its kind, and all that it depends on. An array counts by its items, and any other object by itself. */
export type Key = string | readonly [kind: string, ...parts: KeyPart[]];

export function keyText(part: KeyPart): string {
  if (Array.isArray(part)) return `[${part.map(keyText).join('\0')}]`;
  return Object(part) === part ? identity(part as object) : `${part}`;
}
