import { gpu } from '../gl/context.js';
import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';
import { beginFrame, endFrame } from '../time/page-clock.js';
import { Atlas, renderAlone } from './atlas.js';
import { Governor } from './governor.js';
import type { View } from './view.js';

/** The page's one frame loop. It runs only while some view asks for another frame. */
class Loop {
  readonly views = new Set<View>();
  readonly #active: View[] = [];
  readonly #drawn: View[] = [];
  readonly #atlas = new Atlas();
  #governor?: Governor;
  #requested = false;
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
    if (!this.#requested) requestAnimationFrame(this.#frame);
    this.#requested = true;
  }

  readonly #frame = (milliseconds: number): void => {
    const now = milliseconds / 1000;
    const active = this.#active;
    const drawn = this.#drawn;
    let kept = 0;
    let count = 0;
    let due = 0;
    let pixels = 0;
    this.#requested = false;
    beginFrame(milliseconds);
    for (let i = 0; i < active.length; i++) {
      const view = active[i];
      view.awake = this.views.has(view) && (view.step(now, false) || (view.painting.stale && !!view.size));
      if (!view.awake && !(view.due && this.views.has(view))) continue;
      if (view.awake) active[kept++] = view;
      if (view.due || view.moving) drawn[count++] = view;
      if (view.due) due++;
      if (view.moving) pixels += view.pixels;
    }
    active.length = kept;
    drawn.length = count;
    if (pixels) (this.#governor ??= new Governor()).tick(now);
    else this.#governor = undefined;
    if (due && gpu.gl) {
      const budget = Math.sqrt(settings.pixelBudget / pixels);
      for (let i = 0; i < count; i++) drawn[i].fit(budget, this.#governor?.scale ?? 1);
      this.#atlas.render(drawn);
    }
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
      view.fit(1, 1);
      renderAlone(view);
    }
    this.#atlas.clear();
    this.#redraw();
  };
}

export const loop = oncePerPage('loop', () => new Loop());
