import { hold, peek, release, type Entry } from './cache.js';
import type { Frame, Size } from './frame.js';
import { keyText, type Key } from './identity.js';
import type { Layout } from './layout.js';
import { signals, type ReadonlySignal } from './signals.js';

/** Something that a frame may have to wait for, such as a compiler or a seeking video. */
export interface Gate {
  ready(frame: Frame): boolean;
  /** It has something new to show as time passes. */
  readonly moving?: boolean;
  /** The tag has stopped drawing. */
  idle?(): void;
}

/** Whom plans are made for: a tag on the page, or one export of it. */
export interface Owner {
  /** The outermost tag. */
  readonly element: HTMLElement;
  readonly exported?: boolean;
  /** A period in place of the tag's own. */
  readonly period?: number;
  /** Asks for a new plan. */
  readonly invalidate: () => void;
  /** Asks for another frame from the plan that there is. */
  readonly redraw: () => void;
}

/** The newest result of a function that follows values. */
export interface Followed<T> {
  readonly current: T;
}

type Create<T> = (signal: AbortSignal) => T;

/**
 * Holds everything that one plan uses. A plan is made afresh when the size, a file or a value that it has read changes,
 * and gets what is costly from `use()`. What a new plan no longer asks for is released, so nothing is freed by hand.
 */
export class Scope implements Owner {
  /** Something that `use()` was asked for is still on its way. The plan is made again when it arrives. */
  loading = false;
  /** `useLatest()` gave an earlier value. The plan can draw, and is made again when the right one arrives. */
  provisional = false;
  /** A video or a canvas is shown, so frames differ whatever the picture does. */
  live = false;
  readonly gates: Gate[] = [];
  /** These run in order before each frame is drawn. They may draw into targets. */
  readonly steps: ((frame: Frame) => void)[] = [];
  readonly layout: Layout = {};
  /** The files in use. `load` fires when they are all there and differ from last time. */
  readonly files: string[] = [];
  readonly element: HTMLElement;
  readonly invalidate: () => void;
  readonly redraw: () => void;
  #held = new Set<Entry>();
  #holder = (): void => this.invalidate();
  #followers: ReadonlySignal<unknown>[] = [];
  #changes = { count: 0 };
  #valid?: ReadonlySignal<boolean>;

  constructor(
    readonly owner: Owner,
    readonly size: Size,
  ) {
    ({ element: this.element, invalidate: this.invalidate, redraw: this.redraw } = owner);
  }

  /** It keeps a timetable of its own, so it gets a frame whenever time jumps or changes pace, even at rest. */
  scheduled = false;
  /** Counts the changes other than time that the plan has followed. What is kept from frame to frame goes by it. */
  get revision(): number {
    return this.#changes.count;
  }

  /** Frames differ as time passes, whatever the picture does. */
  get moving(): boolean {
    return this.live || this.gates.some((gate) => gate.moving);
  }

  /**
   * The page's one value for `key`, which `create` makes if there is none. While a promised value loads this gives
   * `undefined`, and once it has failed this throws. A value's `dispose()` runs soon after the last plan lets go of it.
   */
  use<T>(key: Key, create: Create<Promise<T>>): T | undefined;
  use<T>(key: Key, create: Create<T>): T;
  use(key: Key, create: Create<unknown>): unknown {
    const entry = this.#hold(keyText(key), create);
    if (entry.error) throw entry.error;
    this.loading ||= entry.loading;
    return entry.value;
  }

  /** As `use()`, but the value belongs to this tag alone: state that lasts from plan to plan. An export has its own. */
  own<T>(key: Key, create: Create<Promise<T>>): T | undefined;
  own<T>(key: Key, create: Create<T>): T;
  own(key: Key, create: Create<unknown>): unknown {
    return this.use(['own', this.owner, key], create);
  }

  /**
   * As `use()`, for slow work whose key may change on every frame. Until the value is there, the last one that this tag
   * got under `slot` stands in. One is made at a time, so newer keys never starve the work in hand.
   */
  useLatest<T>(slot: Key, key: Key, create: Create<Promise<T>>): T | undefined {
    const state = this.own(['latest', slot], (): { ready?: string; pending?: string } => ({}));
    const wanted = keyText(key);
    const pending = peek(state.pending);
    if (pending?.value) state.ready = pending.key;
    const waits = pending?.loading && !peek(wanted)?.value;
    const entry = this.#hold((state.pending = waits ? pending.key : wanted), create);
    if (entry.error) throw entry.error;
    if (!entry.loading) state.ready = entry.key;
    const ready = peek(state.ready);
    this[ready ? 'provisional' : 'loading'] ||= entry.loading;
    return ready && (this.#hold(ready.key, create).value as T);
  }

  /**
   * Runs `compute` now, and again before the next frame when a value that it read has changed. That makes no new plan,
   * unless `shapeOf` then gives another answer. The result can be a uniform.
   */
  follow<T>(compute: () => T, shapeOf?: (result: T) => unknown): Followed<T> {
    const followed = {} as { current: T };
    const follower = signals.computed(() => (followed.current = compute()));
    this.#followers.push(follower);
    if (shapeOf) void signals.computed(() => shapeOf(follower.value)).value;
    else follower.peek();
    return followed;
  }

  /** The result of `compute`. The plan is made again when that changes, and not for every value that it read. */
  derive<T>(compute: () => T): T {
    return signals.computed(compute).value;
  }

  /**
   * A scope for a second picture of the same tag, with state, gates and steps of its own. It lasts as long as this one.
   * @internal
   */
  branch(name: string): Scope {
    const { element, invalidate, redraw, exported } = this.owner;
    const branch = new Scope(
      this.own(['branch', name], () => ({ element, invalidate, redraw, exported })),
      this.size,
    );
    branch.#held = this.#held;
    branch.#holder = this.#holder;
    branch.#followers = this.#followers;
    branch.#changes = this.#changes;
    return branch;
  }

  /**
   * Runs the plan, and notes the values that it reads.
   * @internal
   */
  run(plan: () => void): void {
    let ran = false;
    this.#valid = signals.computed(() => {
      if (ran) return false;
      ran = true;
      plan();
      return true;
    });
    this.#valid.peek();
  }

  /**
   * Takes in changed values, and says whether the plan still holds.
   * @internal
   */
  refresh(): boolean {
    const held = this.#held.size;
    this.#changes.count++;
    try {
      if (!this.#valid!.peek()) return false;
      for (const follower of this.#followers) follower.peek();
    } catch {
      // The new plan meets the same fault, and reports it.
      return false;
    }
    return held === this.#held.size;
  }

  /** @internal */
  release(): void {
    for (const entry of this.#held) release(entry, this.#holder);
  }

  #hold(key: string, create: Create<unknown>): Entry {
    const entry = hold(key, create, this.#holder);
    this.#held.add(entry);
    return entry;
  }
}
