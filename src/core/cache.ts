import { oncePerPage } from './once-per-page.js';

export interface Entry {
  readonly key: string;
  /** Those who hold it. Each is called when loading ends. */
  readonly holders: Set<() => void>;
  loading: boolean;
  value?: unknown;
  error?: Error;
  timer?: ReturnType<typeof setTimeout>;
  readonly abort: AbortController;
}

/** What nobody holds stays this long, in case a framework mounts the tag again or a value changes back. */
const LINGER_MS = 1000;
const MOST_IDLE = 16;

const { entries, idle } = oncePerPage('cache', () => ({ entries: new Map<string, Entry>(), idle: new Set<Entry>() }));

function dispose(value: unknown): void {
  (value as { dispose?(): void } | undefined)?.dispose?.();
}

function revive(entry: Entry): void {
  clearTimeout(entry.timer);
  idle.delete(entry);
}

function evict(entry: Entry): void {
  revive(entry);
  entries.delete(entry.key);
  entry.abort.abort();
  dispose(entry.value);
}

export const peek = (key?: string): Entry | undefined => entries.get(key!);

/** Holds the page's one entry for `key`, making it if need be. A value's `dispose()` is called when it is evicted. */
export function hold(key: string, create: (signal: AbortSignal) => unknown, holder: () => void): Entry {
  let entry = entries.get(key);
  if (!entry) {
    const abort = new AbortController();
    const value = create(abort.signal);
    const made: Entry = (entry = { key, holders: new Set(), loading: value instanceof Promise, abort });
    entries.set(key, made);
    if (value instanceof Promise) {
      void value
        .then(
          (result) => (abort.signal.aborted ? dispose(result) : (made.value = result)),
          (error) => (made.error = error ?? new Error('loading failed')),
        )
        .then(() => {
          made.loading = false;
          made.holders.forEach((notify) => notify());
        });
    } else made.value = value;
  }
  revive(entry);
  entry.holders.add(holder);
  return entry;
}

export function release(entry: Entry, holder: () => void): void {
  if (!entry.holders.delete(holder) || entry.holders.size) return;
  // A failure is forgotten at once, so that asking again tries again.
  if (entry.error) return evict(entry);
  entry.timer = setTimeout(evict, LINGER_MS, entry);
  idle.add(entry);
  if (idle.size > MOST_IDLE) evict([...idle][0]);
}
