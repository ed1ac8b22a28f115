// Values are signals, so a plan knows which of them it has read. Nothing subscribes: a frame asks what has changed. So
// a signal holds no reference to its readers, and a plan that is dropped needs no clean-up.
import { oncePerPage } from './once-per-page.js';

export interface ReadonlySignal<T> {
  /** Reading it inside `computed()` makes that depend on it. */
  readonly value: T;
  /** The value, with no such effect. */
  peek(): T;
}

export interface Signal<T> extends ReadonlySignal<T> {
  value: T;
}

/** What a computation has read, each with the value that it had. */
type Reads = Map<Source<unknown>, unknown>;

/**
 * Tags from two copies of the library share this. `writes` counts each signal's first change and `rewrites` its later
 * ones, so a value that changes in every frame has only its own readers checked.
 */
const graph = oncePerPage('signals', () => ({ reads: undefined as Reads | undefined, writes: 0, rewrites: 0 }));

function recording<T>(reads: Reads | undefined, compute: () => T): T {
  const outer = graph.reads;
  graph.reads = reads;
  try {
    return compute();
  } finally {
    graph.reads = outer;
  }
}

class Source<T> implements Signal<T> {
  /** It has been changed, or reads a signal that has. */
  restless = false;
  #value: T;
  #reads?: Reads;
  #checked = -1;

  constructor(
    value: T,
    private readonly compute?: () => T,
  ) {
    this.#value = value;
  }

  get value(): T {
    const value = this.peek();
    if (!graph.reads?.has(this)) graph.reads?.set(this, value);
    return value;
  }

  set value(value: T) {
    if (Object.is(value, this.#value)) return;
    graph[this.restless ? 'rewrites' : 'writes']++;
    this.restless = true;
    this.#value = value;
  }

  peek(): T {
    const { writes, rewrites } = graph;
    if (!this.compute || this.#checked === writes + (this.restless ? rewrites : 0)) return this.#value;
    if (this.#outdated()) {
      const reads: Reads = new Map();
      // One that throws is tried again when next read.
      this.#reads = undefined;
      this.#value = recording(reads, this.compute);
      this.#reads = reads;
    }
    for (const source of this.#reads!.keys()) this.restless ||= source.restless;
    this.#checked = writes + (this.restless ? rewrites : 0);
    return this.#value;
  }

  #outdated(): boolean {
    for (const [source, seen] of this.#reads ?? []) if (!Object.is(source.peek(), seen)) return true;
    return !this.#reads;
  }
}

export const signals = {
  signal: <T>(value: T): Signal<T> => new Source(value),
  /** Worked out when read, and again only if something that it read has changed. */
  computed: <T>(compute: () => T): ReadonlySignal<T> => new Source(undefined as T, compute),
  untracked: <T>(compute: () => T): T => recording(undefined, compute),
};
