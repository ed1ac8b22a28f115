/** Runs `make` once for each argument, and remembers the results in `results`. */
export function once<Key, Value>(make: (key: Key) => Value, results = new Map<Key, Value>()): (key: Key) => Value {
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key)!;
  };
}
