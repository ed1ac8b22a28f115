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

/** A signal that a computation has read, and the value that it had. */
type Read = [Source<unknown>, unknown];

/**
 * Tags from two copies of the library share this. `writes` counts each signal's first change and `rewrites` its later
 * ones, so a value that changes in every frame has only its own readers checked.
 */
const graph = oncePerPage('signals', () => ({ reads: undefined as Read[] | undefined, writes: 0, rewrites: 0 }));

function recording<T>(reads: Read[] | undefined, compute: () => T): T {
  const outer = graph.reads;
  graph.reads = reads;
  try {
    return compute();
  } finally {
    graph.reads = outer;
  }
}

const isVolatile = (read: Read): boolean => read[0].volatile;

function differs(read: Read): boolean {
  try {
    return !Object.is(read[0].peek(), read[1]);
  } catch {
    // Its reader meets the same fault, and deals with it.
    return true;
  }
}

class Source<T> implements Signal<T> {
  /** It has been changed under a reader, or reads a signal that has. */
  volatile = false;
  #value: T;
  #reads?: Read[];
  /** Those of its reads that are volatile. */
  #hot: Read[] = [];
  /** The page's counts when it was last up to date. */
  #writes = -1;
  #rewrites = -1;
  /** Its place among the reads of its last reader, which need not list it twice; -1 until it has a reader. */
  #place = -1;

  constructor(
    value: T,
    private readonly compute?: () => T,
  ) {
    this.#value = value;
  }

  get value(): T {
    const { reads } = graph;
    if (!reads || reads[this.#place]?.[0] === this) return this.peek();
    // Should it throw, no later value is the same as this one.
    const read: Read = [this, reads];
    this.#place = reads.push(read) - 1;
    const value = this.peek();
    read[1] = value;
    return value;
  }

  set value(value: T) {
    if (this.#place >= 0 && !Object.is(value, this.#value)) {
      graph[this.volatile ? 'rewrites' : 'writes']++;
      this.volatile = true;
    }
    this.#value = value;
  }

  peek(): T {
    const { writes, rewrites } = graph;
    const settled = this.#writes === writes;
    if (!this.compute || (settled && (!this.volatile || this.#rewrites === rewrites))) return this.#value;
    const outdated = !this.#reads || (settled ? this.#hot : this.#reads).some(differs);
    if (outdated) {
      const reads: Read[] = [];
      // One that throws is tried again, by its readers too.
      this.#reads = undefined;
      this.#writes = -1;
      this.volatile = true;
      this.#value = recording(reads, this.compute);
      this.#reads = reads;
    }
    if (outdated || !settled) this.#hot = this.#reads!.filter(isVolatile);
    this.volatile = !!this.#hot[0];
    this.#writes = writes;
    this.#rewrites = rewrites;
    return this.#value;
  }
}

export const signals = {
  signal: <T>(value: T): Signal<T> => new Source(value),
  /** Worked out when read, and again only if something that it read has changed. */
  computed: <T>(compute: () => T): ReadonlySignal<T> => new Source(undefined as T, compute),
  untracked: <T>(compute: () => T): T => recording(undefined, compute),
};
