import { oncePerPage } from '../core/once-per-page.js';
import { gpu } from '../gl/context.js';
import { beginFrame, endFrame } from '../time/page-clock.js';
import { Preparation } from './preparation.js';
import { BEAT } from './quality/beat.js';
import { policy } from './quality/policy.js';
import { renderer } from './renderer.js';
import type { Loop, View } from './view.js';

/** Views that would plan after this much planning in one frame wait for the next. */
const PLANNING_MS = 25;
/** A sleeping loop asks for its frame this long before it is due, since timers run late. */
const EARLY_MS = 3;
/** After this long without a frame, the drawing buffer's memory is given back. */
const TRIM_MS = 500;

/** The page's one frame loop. It runs only while some view needs a frame, and sleeps through those that none needs. */
class FrameLoop implements Loop {
  readonly views = new Set<View>();
  /** These read the page at the start of each frame, so that what has changed is drawn in that same frame. */
  readonly readers = new Set<(milliseconds: number) => void>();
  /** Counts frames. */
  frames = 0;
  /** The views to step in the next frame. */
  readonly #awake = new Set<View>();
  /** Views are stepped in the order in which they joined, so those at the top of a page plan and compile first. */
  readonly #ranks = new WeakMap<View, number>();
  #joined = 0;
  readonly #preparation = new Preparation(this.views);
  #planningMs = 0;
  /** `gpu.links` at the start of the frame. */
  #links = 0;
  #requested = 0;
  /** The `performance.now()` since which the loop has been waiting for a frame, leaving out its sleep. */
  #waitingSince = Infinity;
  #alarm?: ReturnType<typeof setTimeout>;
  #trim?: ReturnType<typeof setTimeout>;

  add(view: View): void {
    if (!this.views.size) {
      gpu.onLost = this.#suspendAll;
      gpu.onRestored = this.#repaintAll;
      addEventListener('beforeprint', this.#print);
    }
    this.views.add(view);
    this.#ranks.set(view, this.#joined++);
  }

  remove(view: View): void {
    this.views.delete(view);
    this.#preparation.remove(view);
    // The next frame lets go of it, also if it was asleep.
    if (this.#awake.delete(view)) this.#request();
  }

  wake(view: View): void {
    if (!this.views.has(view)) return;
    this.#awake.add(view);
    this.#request();
  }

  get mayPlan(): boolean {
    return this.#planningMs <= PLANNING_MS;
  }

  planned(milliseconds: number): void {
    this.#planningMs += milliseconds;
  }

  /** One view a frame starts to compile, or the first picture would wait behind every shader of the page. */
  get mayLink(): boolean {
    return gpu.links === this.#links;
  }

  /** Runs the next frame at once, for a page that is getting none. */
  frameNow(): void {
    cancelAnimationFrame(this.#requested);
    this.#frame(performance.now());
  }

  /** Draws one view between frames, if it has something to draw, and says whether it had. */
  drawNow(view: View, urgent = false): boolean {
    view.step(urgent);
    if (!view.due) return false;
    renderer.freeDrawingBuffer();
    view.fit(Infinity);
    renderer.renderAlone(view);
    return true;
  }

  readonly #request = (): void => {
    this.#requested ||= requestAnimationFrame(this.#frame);
  };

  readonly #frame = (milliseconds: number): void => {
    for (const read of this.readers) read(milliseconds);
    clearTimeout(this.#alarm);
    clearTimeout(this.#trim);
    this.#requested = 0;
    this.frames++;
    this.#planningMs = 0;
    this.#links = gpu.links;
    beginFrame(milliseconds);
    policy.beat.tick(milliseconds / 1000);
    const active: View[] = [];
    const wait = this.#step(active);
    const start = performance.now();
    renderer.render(active);
    const seconds = Math.max(0, milliseconds - this.#waitingSince) / 1000;
    policy.frameDrawn(
      seconds,
      start,
      active.filter((view) => view.moving),
    );
    endFrame();
    this.#sleep(milliseconds, wait);
  };

  /** Steps the views that are awake, and collects those that draw or move. Gives the seconds until a frame is needed. */
  #step(active: View[]): number {
    let soonest = Infinity;
    const views = [...this.#awake].sort((a, b) => this.#ranks.get(a)! - this.#ranks.get(b)!);
    this.#awake.clear();
    // A script that waits for a picture expects all tags to show the same moment.
    if (policy.monitor.timing && views.some((view) => view.awaited)) policy.monitor.cancel();
    for (const view of views) {
      const wait = view.step(false);
      if (wait < Infinity) this.#awake.add(view);
      if (view.state === 'unseen') this.#preparation.add(view);
      if (view.due || view.moving) active.push(view);
      soonest = Math.min(soonest, wait);
    }
    return soonest;
  }

  /** Arranges the next frame, `wait` seconds after the one at `milliseconds`. */
  #sleep(milliseconds: number, wait: number): void {
    if (wait * 1000 > 2 * TRIM_MS) this.#trim = setTimeout(() => renderer.trim(), TRIM_MS);
    this.#waitingSince = wait === Infinity && !this.#requested ? Infinity : milliseconds;
    if (wait === Infinity) return policy.monitor.cancel();
    const delay = milliseconds + wait * 1000 - EARLY_MS - performance.now();
    if (wait <= BEAT || delay <= 0 || policy.monitor.timing) return this.#request();
    if (this.#requested) return;
    this.#waitingSince += delay;
    this.#alarm = setTimeout(this.#request, delay);
  }

  readonly #suspendAll = (): void => {
    renderer.freeDrawingBuffer();
    for (const view of this.views) view.suspend();
  };

  readonly #repaintAll = (): void => {
    for (const view of this.views) view.repaint();
  };

  /** Paper shows every tag, seen or not, and is laid out as soon as this returns. */
  readonly #print = (): void => {
    renderer.freeDrawingBuffer();
    this.#repaintAll();
    for (const view of this.views) this.drawNow(view, true);
    renderer.trim();
    this.#repaintAll();
  };
}

export const loop = oncePerPage('loop', () => new FrameLoop());
