/** What a value resolves to while it has a motion. It stays the same object as the value moves. */
export interface Moving {
  /** Reading this in a plan or a follower has that worked out again for every step. */
  readonly moved: unknown;
  /** The same with no such effect, as a uniform reads it. */
  readonly current: unknown;
}

export const asMoving = (resolved: unknown): Moving | undefined =>
  (resolved as Moving | null)?.current === undefined ? undefined : (resolved as Moving);

/** For each set of live values, what a name resolves to. */
export const resolvers = new WeakMap<object, (name: string) => unknown>();
