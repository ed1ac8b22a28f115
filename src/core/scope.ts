import { hold, release, type Entry } from './cache.js';
import type { Frame, Size } from './frame.js';
import { keyText, type Key } from './identity.js';
import type { PlanLayout } from './layout.js';
import { signals, type ReadonlySignal } from './signals.js';

/** Something that a frame may have to wait for, such as a compiler or a seeking video. */
export interface Gate {
  ready(frame: Frame): boolean;
  /** It has something new to show as time passes. */
  readonly moving?: boolean;
  /** The tag has stopped drawing. */
  idle?(): void;
}

/** What the outermost tag says about the files that a plan loads. The plan is made again when an answer changes. */
export interface FileSettings {
  /** Whether requests to other origins carry cookies. */
  credentials(): RequestCredentials;
  /** What `currentColor` is in an SVG file, as linear RGBA. */
  currentColor(): readonly [number, number, number, number];
}

/** Whom plans are made for: a tag on the page, or one export of it. */
export interface ScopeOwner {
  /** The outermost tag. */
  readonly element: HTMLElement;
  readonly fileSettings: FileSettings;
  readonly exported?: boolean;
  /** For a picture that is an input of other tags: the owners of their plans. */
  readonly users?: ReadonlySet<ScopeOwner>;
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
export class Scope implements ScopeOwner {
  /** Something that `use()` was asked for is still on its way. The plan is made again when it arrives. */
  loading = false;
  /** `useLatest()` gave an earlier value. The plan can draw, and is made again when the right one arrives. */
  provisional = false;
  /** A video or a canvas is shown, so frames differ whatever the picture does. */
  live = false;
  /** It keeps a timetable of its own, so it gets a frame whenever time jumps or changes pace, even at rest. */
  scheduled = false;
  readonly gates: Gate[] = [];
  /** These run in order before each frame is drawn. They may draw into targets. */
  readonly steps: ((frame: Frame) => void)[] = [];
  readonly layout: PlanLayout = {};
  /** The files in use. `load` fires when they are all there and differ from last time. */
  readonly files: string[] = [];
  readonly element: HTMLElement;
  readonly invalidate: () => void;
  readonly redraw: () => void;
  readonly #plan: { held: Set<Entry>; holder(): void; revision: number };
  #valid?: ReadonlySignal<boolean>;

  constructor(
    readonly owner: ScopeOwner,
    readonly size: Size,
    parent?: Scope,
  ) {
    this.#plan = parent ? parent.#plan : { held: new Set(), holder: () => owner.invalidate(), revision: 0 };
    this.element = owner.element;
    this.invalidate = owner.invalidate;
    this.redraw = owner.redraw;
  }

  /**
   * A scope for a second picture of this plan. It has gates, steps and state of its own, and lasts as long as this one.
   * @internal
   */
  child(key: Key, size = this.size): Scope {
    const { element, fileSettings, invalidate, redraw, exported, users } = this.owner;
    const owner = this.own(key, () => ({ element, fileSettings, invalidate, redraw, exported, users }));
    return new Scope(owner, size, this);
  }

  get fileSettings(): FileSettings {
    return this.owner.fileSettings;
  }

  /** Counts the changes other than time that the plan has followed. What is kept from frame to frame goes by it. */
  get revision(): number {
    return this.#plan.revision;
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
    const entry = hold(keyText(key), create, this.#plan.holder);
    this.#plan.held.add(entry);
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
   * Runs `compute` now, and again before the next frame when a value that it read has changed. That makes no new plan,
   * unless `shapeOf` then gives another answer. The result can be a uniform.
   */
  follow<T>(compute: () => T, shapeOf?: (result: T) => unknown): Followed<T> {
    const followed = {} as { current: T };
    this.derive(() => {
      followed.current = compute();
      return shapeOf?.(followed.current);
    });
    return followed;
  }

  /** The result of `compute`. The plan is made again when that changes, and not for every value that it read. */
  derive<T>(compute: () => T): T {
    return signals.computed(compute).value;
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
    const held = this.#plan.held.size;
    this.#plan.revision++;
    return this.#valid!.peek() && held === this.#plan.held.size;
  }

  /** @internal */
  release(): void {
    for (const entry of this.#plan.held) release(entry, this.#plan.holder);
  }
}
