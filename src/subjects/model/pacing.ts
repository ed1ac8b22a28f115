// For loops that wait for files or for each other on the way, and so cannot be the generators of core/slices.ts.
import { nextTask } from '../../core/slices.js';

/** Work on a large model gives the page a turn this often. All such work shares the one allowance. */
const SLICE_MS = 20;

let sliceStart = 0;

/** Waits for a new task if this one has run for long, or `always`, before a step that cannot be split. */
export async function breathe(always = false): Promise<void> {
  if (!always && performance.now() - sliceStart < SLICE_MS) return;
  await nextTask();
  sliceStart = performance.now();
}

/** Calls `work` on each run of `step` out of `count` items, and lets the page run between them. */
export async function inRuns(count: number, step: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += step) {
    work(from, Math.min(count, from + step));
    await breathe();
  }
}
