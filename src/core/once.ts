/** A `Map` or a `WeakMap`. */
interface Results<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Runs `make` once for each argument, and remembers the results in `results`. */
export function once<Key, Value>(
  make: (key: Key) => Value,
  results: Results<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key)!;
  };
}
