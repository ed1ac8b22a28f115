// A lazy chunk, for a page whose frames are slow. A costly tag gives way by itself; where there is none, all do.
import { gpu } from '../gl/context.js';
import { finishDrawing } from '../gl/finish-drawing.js';
import { Cost } from './cost.js';
import { Governor } from './governor.js';
import type { View } from './view.js';

/** In seconds: a frame so slow that the tags are timed, and the least time between two timings. */
const SLOW_FRAME = 1 / 20;
const TIMING_SECONDS = 0.5;
/** That time grows by at most this factor. */
const MOST_PATIENCE = 32;
/** How many frames a driver may lag behind the page. */
const FRAMES_BEHIND = 3;
/** After a frame this long, in seconds, there is no waiting for a second one. */
const STALL = 0.4;

export class LoadBalancer {
  readonly #costs = new WeakMap<View, Cost>();
  #governor?: Governor;
  /** When the last frame was, and when the tags were last timed, in page seconds. */
  #last = Infinity;
  #timedAt = 0;
  #slowFrames = 0;
  /** Timings in a row that have changed nothing, with this many tags. Each stalls the page, so they get rarer. */
  #fruitless = 0;
  #count = 0;
  /** `gpu.links` when it last changed, and the frames since. */
  #links = 0;
  #sinceLink = 0;

  /** Nothing moves. */
  rest(): void {
    this.#governor = undefined;
    this.#last = Infinity;
  }

  /** Counts a frame, and sets what each tag is allowed. For a frame that it wants timed, gives how to draw each tag. */
  balance(now: number, views: View[]): ((view: View, draw: () => void) => void) | undefined {
    const costs = views.map((view) => this.#costs.get(view));
    // While a tag gives way, the frames that it still holds up say nothing about the others.
    if (costs.some((cost) => cost?.givesWay)) this.#governor = undefined;
    else (this.#governor ??= new Governor()).tick(now);
    views.forEach(({ allowed }, n) => {
      allowed.scale = Math.min(this.#governor?.scale ?? 1, costs[n]?.scale ?? 1);
      allowed.interval = costs[n]?.interval ?? 0;
    });
    const gap = now - this.#last;
    const stalled = gap > STALL ? gap : undefined;
    this.#slowFrames = stalled ? 2 : gap > SLOW_FRAME ? this.#slowFrames + 1 : 0;
    this.#last = now;
    if (views.length !== this.#count) this.#fruitless = 0;
    this.#count = views.length;
    const patience = Math.min(MOST_PATIENCE, 4 ** Math.max(0, this.#fruitless - 1));
    // Tags that have all been scaled down may have just one of them to blame.
    const slow = this.#slowFrames > 1 || (this.#governor?.scale ?? 1) < 1;
    const wait = TIMING_SECONDS * (slow ? patience : 5);
    const suspects = slow || views.some((view, n) => view.due && costs[n]?.givesWay);
    this.#sinceLink = gpu.links === this.#links ? this.#sinceLink + 1 : 0;
    this.#links = gpu.links;
    // A driver may compile at a program's first draw, some frames behind. Timing would make the page wait for that.
    if (!suspects || this.#sinceLink < FRAMES_BEHIND || now - this.#timedAt < wait) return;
    this.#timedAt = now;
    this.#fruitless++;
    const alone = views.filter((view) => view.moving).length === 1;
    return (view, draw) => this.#time(view, draw, alone, stalled);
  }

  #time(view: View, draw: () => void, alone: boolean, stalled?: number): void {
    finishDrawing();
    const start = performance.now();
    draw();
    finishDrawing();
    if (!view.moving) return;
    const cost = this.#costs.get(view) ?? new Cost();
    const { scale, interval } = cost;
    this.#costs.set(view, cost);
    const { mayShrink, allowed } = view;
    cost.measured((performance.now() - start) / 1000, mayShrink ? allowed.scale : 1, mayShrink, alone, stalled);
    if (cost.scale !== scale || !cost.interval !== !interval) this.#fruitless = 0;
  }
}
