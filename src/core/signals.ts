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
type Read = [Source<unknown>, unknown];
type Reads = Map<Read[0], Read[1]>;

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

const differs = (read: Read): boolean => !Object.is(read[0].peek(), read[1]);

class Source<T> implements Signal<T> {
  /** It has been changed, or reads a signal that has. */
  restless = false;
  #value: T;
  #reads?: Read[];
  /** Those of its reads that are restless. */
  #hot: Read[] = [];
  /** The page's counts when it was last up to date. */
  #writes = -1;
  #rewrites = -1;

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
    const settled = this.#writes === writes;
    if (!this.compute || (settled && (!this.restless || this.#rewrites === rewrites))) return this.#value;
    const outdated = !this.#reads || (settled ? this.#hot : this.#reads).some(differs);
    if (outdated) {
      const reads: Reads = new Map();
      // One that throws is tried again when next read.
      this.#reads = undefined;
      this.#writes = -1;
      this.#value = recording(reads, this.compute);
      this.#reads = [...reads];
    }
    if (outdated || !settled) this.#hot = this.#reads!.filter((read) => read[0].restless);
    this.restless ||= !!this.#hot[0];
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
