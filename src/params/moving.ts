/** What a value resolves to while it has a motion. It stays the same object as the value moves. */
export interface Moving {
  /** The value. A plan or a follower that reads this runs again at every step of the motion. */
  readonly tracked: unknown;
  /** The value, with no such effect. A uniform reads this. */
  readonly current: unknown;
}

export const asMoving = (resolved: unknown): Moving | undefined =>
  (resolved as Moving | null)?.current === undefined ? undefined : (resolved as Moving);

/** For each set of live values, what a name resolves to. */
export const resolvers = new WeakMap<object, (name: string) => unknown>();
