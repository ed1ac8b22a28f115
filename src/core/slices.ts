// Long work in short slices, so that the page answers in between.

/** How long work may hold the page's thread, in milliseconds. A browser calls 50 a long task. */
const SLICE_MS = 12;
/** On a busy page a slice grows to half as long as it waited, up to this. Otherwise the work would hardly advance. */
const LONGEST_MS = 400;

/** When any work last let the page run. */
let pausedAt = 0;
/** When the slice that began last is used up. */
let sliceEnd = 0;

/** Unlike a timer, a message is not delayed in a background tab or after several in a row. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Lets the page run, and starts a new slice. Call it before a long step that cannot be split. */
export async function nextSlice(): Promise<void> {
  pausedAt = performance.now();
  await nextTask();
  const now = performance.now();
  sliceEnd = now + Math.min(LONGEST_MS, Math.max(SLICE_MS, (now - pausedAt) / 2));
}

/** For async loops: lets the page run if the slice is used up. */
export async function yieldIfDue(): Promise<void> {
  if (performance.now() >= sliceEnd) await nextSlice();
}

/** Calls `work` on each batch of `size` out of `count` items, and lets the page run between them. */
export async function inBatches(count: number, size: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += size) {
    work(from, Math.min(count, from + size));
    await yieldIfDue();
  }
}

/** Work that yields wherever it can be interrupted. It can be run in slices or at once. */
export type Steps<Result> = Generator<void, Result>;

/** Runs the steps a slice at a time. Work that fits into one ends without waiting. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  const firstSliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() >= Math.max(firstSliceEnd, sliceEnd)) await nextSlice();
  }
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
