import { gpu } from '../gl/context.js';
import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';
import { beginFrame, endFrame } from '../time/page-clock.js';
import { Atlas, renderAlone } from './atlas.js';
import { fairShare } from './frame-size.js';
import type { LoadBalancer } from './load-balancer.js';
import type { Preparation } from './preparation.js';
import { frameWork, type View } from './view.js';

/** A frame that takes longer than this, in seconds, has the code for slow pages loaded. */
const SLOW = 1 / 40;

const isLarge = (view: View): boolean => view.moving && view.pixels > 500 ** 2;

/** The page's one frame loop. It runs only while some view asks for another frame. */
class Loop {
  readonly views = new Set<View>();
  readonly #active: View[] = [];
  readonly #drawn: View[] = [];
  readonly #atlas = new Atlas();
  #balancer?: LoadBalancer | null;
  #large?: typeof import('./large-tags.js') | null;
  #preparation?: Promise<Preparation>;
  /** Counts frames. */
  frames = 0;
  #requested = 0;
  /** When the last frame was, if something moved in it. */
  #last = Infinity;
  #trim?: ReturnType<typeof setTimeout>;

  add(view: View): void {
    if (!this.views.size) {
      gpu.onRestored = this.#redraw;
      addEventListener('beforeprint', this.#print);
    }
    this.views.add(view);
  }

  remove(view: View): void {
    this.views.delete(view);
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

  #park(view: View): void {
    this.#preparation ??= import('./preparation.js').then(({ Preparation }) => new Preparation(this.views));
    void this.#preparation.then((preparation) => preparation.add(view));
  }

  #render(now: number, views: View[], pixels: number): void {
    if (pixels && now - this.#last > SLOW && this.#balancer === undefined) {
      this.#balancer = null;
      void import('./load-balancer.js').then(({ LoadBalancer }) => (this.#balancer = new LoadBalancer()));
    }
    this.#last = pixels ? now : Infinity;
    const timed = pixels ? this.#balancer?.balance(now, views) : void this.#balancer?.rest();
    if (this.#large === undefined && views.some(isLarge)) {
      this.#large = null;
      void import('./large-tags.js').then((code) => (this.#large = code));
    }
    views = this.#large?.drawLarge(views, isLarge, timed) ?? views;
    if (!views.some((view) => view.due)) return;
    const { pixelBudget } = settings;
    const sizes = pixels > pixelBudget && views.map((view) => (view.moving ? view.pixels : 0));
    const share = sizes ? fairShare(sizes, pixelBudget) : Infinity;
    for (const view of views) view.fit(share);
    this.#atlas.render(views, timed);
  }

  readonly #frame = (milliseconds: number): void => {
    const now = milliseconds / 1000;
    const active = this.#active;
    const drawn = this.#drawn;
    let kept = 0;
    let count = 0;
    let pixels = 0;
    this.#requested = 0;
    frameWork.planning = 0;
    frameWork.links = gpu.links;
    this.frames++;
    beginFrame(milliseconds);
    for (let i = 0; i < active.length; i++) {
      const view = active[i];
      view.awake = this.views.has(view) && (view.step(now, false) || (view.planner.stale && !!view.visible));
      if (view.visible === false) this.#park(view);
      if (!view.awake && !(view.due && this.views.has(view))) continue;
      if (view.awake) active[kept++] = view;
      if (view.due || view.moving) drawn[count++] = view;
      if (view.moving) pixels += view.pixels;
    }
    active.length = kept;
    drawn.length = count;
    this.#render(now, drawn, pixels);
    endFrame();
    if (active.length) return this.#request();
    drawn.length = 0;
    clearTimeout(this.#trim);
    this.#trim = setTimeout(() => this.#requested || this.#atlas.clear(), 500);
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
      view.fit(Infinity);
      renderAlone(view);
    }
    this.#atlas.clear();
    this.#redraw();
  };
}

export const loop = oncePerPage('loop', () => new Loop());
