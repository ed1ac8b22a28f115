/** What a value resolves to while it has a motion. It stays the same object as the value moves. */
export interface Moving {
  /** The value. A plan or a follower that reads this runs again at every step of the motion. */
  readonly tracked: unknown;
  /** The value, with no such effect. A uniform reads this. */
  readonly current: unknown;
  /** See `phaseOffset()`. */
  readonly phaseOffset: number;
}

export const asMoving = (resolved: unknown): Moving | undefined =>
  (resolved as Moving | null)?.current === undefined ? undefined : (resolved as Moving);

/** For each set of live values, what a name resolves to. */
export const resolvers = new WeakMap<object, (name: string) => unknown>();

/**
 * For a value that is a speed: what to add to speed × time, so that a change of speed under `glide` makes nothing jump.
 * It is 0 without `glide`, after a seek and in an export. Read it for each frame.
 */
export const phaseOffset = (values: object, name = 'speed'): number =>
  asMoving(resolvers.get(values)?.(name))?.phaseOffset ?? 0;
