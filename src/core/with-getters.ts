/**
 * An object with some members that are worked out when read. V8 keeps the first closure of a `get` in an object literal for
 * as long as the code lives, and with it a tag that has left the page. It does not for an object with no prototype.
 */
export function withGetters<Fixed extends object, Live extends object>(
  fixed: Fixed,
  getters: { [Name in keyof Live]: () => Live[Name] },
): Fixed & Readonly<Live> {
  const object = Object.assign(Object.create(null), fixed);
  for (const name in getters) Object.defineProperty(object, name, { get: getters[name], enumerable: true });
  return object;
}
