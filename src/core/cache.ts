import { oncePerPage } from './once-per-page.js';

export interface Entry {
  readonly key: string;
  /** Those who hold it. Each is called when loading ends. */
  readonly holders: Set<() => void>;
  loading: boolean;
  value?: unknown;
  bytes: number;
  error?: Error;
  timer?: ReturnType<typeof setTimeout>;
  readonly abort: AbortController;
}

/** What nobody holds stays this long, in case a framework mounts the tag again or a value changes back. */
const LINGER_MS = 1000;
const MOST_IDLE = 32;
/** After that, files and what was decoded or baked from them stay for as long as they are among the most recent. */
const RECENT_BYTES = 24 * 2 ** 20;
/** The least that one of them counts for, which also limits their number. */
const LEAST_BYTES = 16 * 2 ** 10;

const { entries, idle, recent, bytes } = oncePerPage('cache', () => ({
  entries: new Map<string, Entry>(),
  idle: new Set<Entry>(),
  recent: new Set<Entry>(),
  bytes: { held: 0, recent: 0 },
}));

/** The memory of the files, images and bakes that plans hold. */
export const heldBytes = (): number => bytes.held;

/** The memory of a loaded file, image, bake or vector. It is 0 for any other value, and for what lives on the GPU. */
function weigh(value: unknown): number {
  const { bytes, data, source, width = 0, height = 0, live, rasterize } = Object(value);
  const array = [bytes, data, source].find(ArrayBuffer.isView);
  if (live || !(array || source || rasterize)) return 0;
  return Math.max(LEAST_BYTES, array?.byteLength ?? (source ? 4 * width * height : 0));
}

function dispose(value: unknown): void {
  (value as { dispose?(): void } | undefined)?.dispose?.();
}

function revive(entry: Entry): void {
  clearTimeout(entry.timer);
  idle.delete(entry);
  if (recent.delete(entry)) bytes.recent -= entry.bytes;
}

function evict(entry: Entry): void {
  revive(entry);
  entries.delete(entry.key);
  entry.abort.abort();
  dispose(entry.value);
}

function retire(entry: Entry): void {
  if (!entry.bytes || entry.bytes > RECENT_BYTES / 2) return evict(entry);
  revive(entry);
  recent.add(entry);
  bytes.recent += entry.bytes;
  for (const oldest of recent) if (bytes.recent > RECENT_BYTES) evict(oldest);
}

export const peek = (key?: string): Entry | undefined => entries.get(key!);

function load(entry: Entry, promise: Promise<unknown>): void {
  void promise
    .then(
      (result) => {
        if (entry.abort.signal.aborted) return dispose(result);
        entry.value = result;
        entry.bytes = weigh(result);
        if (entry.holders.size) bytes.held += entry.bytes;
      },
      (error) => {
        entry.error = error ?? new Error('loading failed');
      },
    )
    .then(() => {
      entry.loading = false;
      entry.holders.forEach((notify) => notify());
    });
}

/** Holds the page's one entry for `key`, making it if need be. A value's `dispose()` is called when it is evicted. */
export function hold(key: string, create: (signal: AbortSignal) => unknown, holder: () => void): Entry {
  let entry = entries.get(key);
  if (!entry) {
    const abort = new AbortController();
    const value = create(abort.signal);
    entry = { key, holders: new Set(), loading: value instanceof Promise, bytes: 0, abort };
    entries.set(key, entry);
    if (value instanceof Promise) load(entry, value);
    else entry.value = value;
  }
  revive(entry);
  if (!entry.holders.size) bytes.held += entry.bytes;
  entry.holders.add(holder);
  return entry;
}

export function release(entry: Entry, holder: () => void): void {
  if (!entry.holders.delete(holder) || entry.holders.size) return;
  bytes.held -= entry.bytes;
  // A failure is forgotten at once, so that asking again tries again.
  if (entry.error) return evict(entry);
  entry.timer = setTimeout(retire, LINGER_MS, entry);
  idle.add(entry);
  if (idle.size > MOST_IDLE) retire([...idle][0]);
}
