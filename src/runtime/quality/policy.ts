// The one place that decides how large and how often a moving view draws. A view at rest is drawn in full.
//
// | pressure                    | most pictures                     | sharp pictures: page content, text and logos |
// | --------------------------- | --------------------------------- | -------------------------------------------- |
// | its own settings and needs  | `scaleCap()` and `ownInterval()`  | the same, but only what the page has set     |
// | past `pixelBudget`          | the largest shrink                | all draw less often                          |
// | one is costly (`Cost`)      | it shrinks, then draws less often | it draws less often                          |
// | slow with no one to blame   | all shrink (`Governor`)           | all draw less often                          |
// | that is not enough          |                                   | page content steps aside                     |
import { oncePerPage } from '../../core/once-per-page.js';
import { settings } from '../../core/settings.js';
import { BEAT, Beat } from './beat.js';
import { Cost } from './cost.js';
import { isSharp, mayShrink, pixelsOf, scaleCap, type PacedView } from './demand.js';
import { Governor } from './governor.js';
import { Monitor, type Judge } from './monitor.js';

/** Sharp pictures that together take longer than this, in seconds, draw so seldom that they take this share of the time. */
const SHARP_SECONDS = 1 / 50;
const SHARP_SHARE_OF_TIME = 2 / 3;
/** A frame longer than this holds up typing and scrolling however seldom it comes, so page content steps aside. */
const ASIDE_SECONDS = 0.125;
/** It comes back only if it takes well under that, so that it does not come and go. */
const RETURN_SECONDS = 0.6 * ASIDE_SECONDS;
/** The seconds until it is tried again. They double each time. */
const FIRST_WAIT = 2;
const LONGEST_WAIT = 64;
/** Other pictures keep this much of the pixel budget, however much the sharp ones take. */
const LEAST_SHARE_OF_BUDGET = 0.25;

/** The most pixels that each may draw, so that all together keep to `budget`. The largest give way first. */
export function fairShare(pixels: number[], budget: number): number {
  let left = pixels.length;
  for (const each of pixels.toSorted((a, b) => a - b)) {
    if (each * left > budget) return budget / left;
    budget -= each;
    left--;
  }
  return Infinity;
}

const wholeBeats = (seconds: number): number => BEAT * Math.ceil(seconds / BEAT);

class Policy implements Judge<PacedView> {
  readonly beat = new Beat();
  readonly monitor = new Monitor<PacedView>(this);
  restricts = false;
  readonly #governor = new Governor();
  readonly #costs = new WeakMap<PacedView, Cost>();
  /** For page content that has ever stepped aside: its last wait, and when it is tried again while it is aside. */
  readonly #retries = new WeakMap<PacedView, { wait: number; at?: number }>();
  /** What the sharp pictures take together, in seconds and in budgets of pixels. */
  #sharpSeconds = 0;
  #sharpBudgets = 0;

  /** The fraction of its size at which a moving view draws, if it may have `maxPixels`. */
  scaleOf(view: PacedView, maxPixels: number): number {
    const withinBudget = isSharp(view) ? 1 : Math.min(1, Math.sqrt(maxPixels / pixelsOf(view)));
    const underLoad = mayShrink(view) ? Math.min(this.#governor.scale, this.#costs.get(view)?.scale ?? 1) : 1;
    return scaleCap(view) * withinBudget * underLoad;
  }

  /** The least seconds between a moving view's frames that the page can afford. */
  intervalOf(view: PacedView): number {
    const own = this.#costs.get(view)?.interval ?? 0;
    if (!isSharp(view)) return own;
    const crowded = this.#isCrowded && view.host.quality.adaptive;
    const forTime = crowded ? this.#sharpSeconds / SHARP_SHARE_OF_TIME : 0;
    const forPixels = this.#sharpBudgets > 1 ? this.#sharpBudgets * BEAT : 0;
    return wholeBeats(Math.max(own, forTime, forPixels));
  }

  /** Shares the pixel budget among moving views, and gives the most pixels that one may draw. */
  sharePixels(moving: readonly PacedView[]): number {
    const { pixelBudget } = settings;
    let sharp = 0;
    let all = 0;
    for (const view of moving) {
      const pixels = pixelsOf(view);
      all += pixels;
      if (isSharp(view)) sharp += pixels;
    }
    this.#sharpBudgets = sharp / pixelBudget;
    if (all <= pixelBudget) return Infinity;
    const left = Math.max(pixelBudget - sharp, LEAST_SHARE_OF_BUDGET * pixelBudget);
    return fairShare(moving.filter((view) => !isSharp(view)).map(pixelsOf), left);
  }

  /**
   * For a view that has stepped aside, the seconds until it is tried again. One that no longer `moves` costs one frame,
   * so it comes back untried when its wait is over, or at once if it is `awaited`.
   */
  asideFor(view: PacedView, moves: boolean, awaited: boolean): number | undefined {
    const retry = this.#retries.get(view);
    if (retry?.at === undefined) return undefined;
    const wait = Math.max(0, retry.at - this.beat.now);
    if (!view.pageContent || !view.host.quality.adaptive || (!moves && (awaited || !wait))) {
      retry.at = undefined;
      return undefined;
    }
    if (!wait) void this.monitor.time([[view]], (costs) => this.#judgeRetry(view, costs.get(view)!));
    return wait;
  }

  /** Counts a frame that came after `seconds` of waiting or work, and whose drawing began at `start`. */
  frameDrawn(seconds: number, start: number, moving: readonly PacedView[]): void {
    const someGiveWay = moving.some((view) => this.givesWay(view));
    if (!moving.length) this.#sharpSeconds = 0;
    // While a tag gives way, the frames that it still holds up say nothing about the others.
    if (someGiveWay || !moving.length) this.#governor.reset();
    else if (!this.monitor.timing) this.#governor.tick(this.beat.now, seconds, this.monitor.toBlame);
    this.restricts = someGiveWay || this.#governor.scale < 1 || this.#isCrowded;
    this.monitor.frameDrawn(this.beat.now, seconds, start, moving);
  }

  adapts(view: PacedView): boolean {
    return view.host.quality.adaptive;
  }

  givesWay(view: PacedView): boolean {
    return !!this.#costs.get(view)?.givesWay;
  }

  judge(timed: Map<PacedView, number>, stalled?: number): boolean {
    let changed = false;
    const crowd: PacedView[] = [];
    for (const [view, seconds] of timed) {
      if (!view.size) continue;
      const cost = this.#costs.get(view) ?? new Cost();
      const { scale, interval } = cost;
      const shrinks = mayShrink(view);
      this.#costs.set(view, cost);
      cost.measured(seconds, shrinks ? view.scale / scaleCap(view) : 1, shrinks, timed.size === 1, stalled);
      changed ||= cost.scale !== scale || !cost.interval !== !interval;
      if (!isSharp(view) || !view.host.quality.adaptive) continue;
      if (view.pageContent && cost.seconds > ASIDE_SECONDS) this.#stepAside(view);
      else if (!cost.interval) crowd.push(view);
    }
    const wasCrowded = this.#isCrowded;
    this.#thinOut(crowd);
    return changed || wasCrowded !== this.#isCrowded;
  }

  get #isCrowded(): boolean {
    return this.#sharpSeconds > SHARP_SECONDS;
  }

  /** Has page content step aside, the costliest first, until these sharp views together fit into one frame. */
  #thinOut(crowd: PacedView[]): void {
    const secondsOf = (view: PacedView): number => this.#costs.get(view)!.seconds;
    this.#sharpSeconds = crowd.reduce((sum, view) => sum + secondsOf(view), 0);
    for (const view of crowd.toSorted((a, b) => secondsOf(b) - secondsOf(a))) {
      if (this.#sharpSeconds <= ASIDE_SECONDS || !view.pageContent) continue;
      this.#sharpSeconds -= secondsOf(view);
      this.#stepAside(view);
    }
  }

  #stepAside(view: PacedView): void {
    const last = this.#retries.get(view);
    const wait = last ? Math.min(LONGEST_WAIT, 2 * last.wait) : FIRST_WAIT;
    this.#retries.set(view, { wait, at: this.beat.now + wait });
  }

  #judgeRetry(view: PacedView, seconds: number): void {
    if (this.#sharpSeconds + seconds > RETURN_SECONDS) return this.#stepAside(view);
    this.#retries.get(view)!.at = undefined;
    this.#sharpSeconds += seconds;
    this.#costs.get(view)!.measured(seconds, 1, false, true);
  }
}

export const policy = oncePerPage('quality', () => new Policy());
