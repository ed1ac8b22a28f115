/** How long work may hold the page's thread, in milliseconds. A browser calls 50 a long task. */
const SLICE_MS = 12;
/** On a page that seldom gives a turn, work takes half as long as it waited, up to this, or it would never end. */
const LONGEST_MS = 400;

/** When any work last gave up its turn. */
let pausedAt = 0;

/** Unlike a timer, a message is not delayed in a background tab or after several in a row. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Work that yields wherever it can be interrupted. */
export type Steps<Result> = Generator<void, Result>;

/** Runs the steps a few milliseconds at a time, so that the page answers in between. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let end = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < end) continue;
    pausedAt = performance.now();
    await nextTask();
    const now = performance.now();
    end = now + Math.min(LONGEST_MS, Math.max(SLICE_MS, (now - pausedAt) / 2));
  }
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
