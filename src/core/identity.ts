import { oncePerPage } from './once-per-page.js';

const identities = oncePerPage('identities', () => ({ known: new WeakMap<object, string>(), count: 0 }));

/** A cache key that stands for an object. */
export function identity(object: object): string {
  if (!identities.known.has(object)) identities.known.set(object, `#${identities.count++}`);
  return identities.known.get(object)!;
}
