import { gpu } from '../gl/context.js';
import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';
import { beginFrame, endFrame } from '../time/page-clock.js';
import { Atlas, renderAlone } from './atlas.js';
import { fairShare } from './costs.js';
import { Governor } from './governor.js';
import { frameWork, type View } from './view.js';

/** In seconds: a frame that counts as slow, and the least time between two timings of the tags. */
const [SLOW_FRAME, TIMING_SECONDS] = [1 / 20, 0.5];

/** The page's one frame loop. It runs only while some view asks for another frame. */
class Loop {
  readonly views = new Set<View>();
  readonly #active: View[] = [];
  readonly #drawn: View[] = [];
  readonly #atlas = new Atlas();
  #governor?: Governor;
  /** Counts frames. */
  frames = 0;
  #requested = 0;
  /** When the last frame was, and when the tags were last timed, in page seconds. */
  #last = 0;
  #timedAt = 0;
  #slowFrames = 0;
  #trim?: ReturnType<typeof setTimeout>;

  add(view: View): void {
    if (!this.views.size) {
      gpu.onRestored = this.#redraw;
      addEventListener('beforeprint', this.#print);
    }
    this.views.add(view);
  }

  /** Has the view stepped in the next frame. */
  readonly wake = (view: View): void => {
    if (!view.awake) this.#active.push(view);
    view.awake = true;
    this.#request();
  };

  #request(): void {
    this.#requested ||= requestAnimationFrame(this.#frame);
  }

  /** Runs the next frame at once, for a page that is getting none. */
  frameNow(): void {
    cancelAnimationFrame(this.#requested);
    this.#frame(performance.now());
  }

  /** Whether to time each tag in this frame: now and then while frames are slow, or while some tag gives way. */
  #timesTags(now: number, views: View[]): boolean {
    this.#slowFrames = now - this.#last > SLOW_FRAME ? this.#slowFrames + 1 : 0;
    const since = now - this.#timedAt;
    const due =
      this.#slowFrames > 1
        ? since > TIMING_SECONDS
        : since > 5 * TIMING_SECONDS && views.some(({ cost }) => cost.givesWay);
    if (due) this.#timedAt = now;
    return due;
  }

  readonly #frame = (milliseconds: number): void => {
    const now = milliseconds / 1000;
    const active = this.#active;
    const drawn = this.#drawn;
    let kept = 0;
    let count = 0;
    let due = 0;
    let pixels = 0;
    this.#requested = frameWork.planning = 0;
    frameWork.links = gpu.links;
    this.frames++;
    beginFrame(milliseconds);
    for (let i = 0; i < active.length; i++) {
      const view = active[i];
      view.awake = this.views.has(view) && (view.step(now, false) || (view.painting.stale && !!view.visible));
      if (!view.awake && !(view.due && this.views.has(view))) continue;
      if (view.awake) active[kept++] = view;
      if (view.due || view.moving) drawn[count++] = view;
      if (view.due) due++;
      if (view.moving) pixels += view.pixels;
    }
    active.length = kept;
    drawn.length = count;
    // While a tag gives way, the frames that it still holds up say nothing about the others.
    if (pixels && !drawn.some(({ cost }) => cost.interval)) (this.#governor ??= new Governor()).tick(now);
    else this.#governor = undefined;
    if (due) {
      const { pixelBudget } = settings;
      const moving = (): View[] => drawn.filter((view) => view.moving);
      const share =
        pixels > pixelBudget
          ? fairShare(
              moving().map((view) => view.pixels),
              pixelBudget,
            )
          : Infinity;
      for (let i = 0; i < count; i++) drawn[i].fit(share, this.#governor?.scale ?? 1);
      const timed = pixels > 0 && this.#timesTags(now, drawn);
      this.#atlas.render(drawn, timed ? this.#timed : undefined);
    }
    this.#last = pixels ? now : Infinity;
    endFrame();
    if (active.length) return this.#request();
    drawn.length = 0;
    clearTimeout(this.#trim);
    this.#trim = setTimeout(() => this.#requested || this.#atlas.clear(), 500);
  };

  readonly #timed = (view: View, seconds: number): void => {
    const { scale } = view.cost;
    view.measured(seconds, !this.#drawn.some((other) => other !== view && other.moving));
    // The cause is found, so the others go back to their full size.
    if (view.cost.scale < scale) this.#governor = undefined;
  };

  readonly #redraw = (): void => {
    for (const view of this.views) {
      view.dirty = true;
      this.wake(view);
    }
  };

  /** Paper shows every tag, seen or not, and is laid out as soon as this returns. */
  readonly #print = (): void => {
    for (const view of this.views) {
      view.dirty = true;
      view.step(0, true);
      if (!view.due) continue;
      view.fit(Infinity, 1);
      renderAlone(view);
    }
    this.#atlas.clear();
    this.#redraw();
  };
}

export const loop = oncePerPage('loop', () => new Loop());
