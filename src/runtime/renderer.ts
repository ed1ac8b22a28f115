import { blankFrame, type MutableFrame, type Rectangle } from '../core/frame.js';
import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';
import { beginPage, gpu, isLost } from '../gl/context.js';
import { Atlas, type AtlasPage } from './atlas.js';
import { aimAtPart, nearPart } from './near-part.js';
import { CopyPresenter } from './presenters/copy.js';
import { DirectPresenter } from './presenters/direct.js';
import type { AtlasCanvas, DrawnView, Presenter } from './presenters/presenter.js';
import { SharePresenter } from './presenters/share.js';
import { pixelsOf, type PacedView } from './quality/demand.js';
import { policy } from './quality/policy.js';

/** A view, as the renderer sees it. */
export interface DrawableView extends DrawnView, PacedView {
  readonly frame: MutableFrame;
  /** It is to be drawn in this frame. */
  readonly due: boolean;
  /** The least seconds between its frames. */
  readonly interval: number;
  /** A script is waiting to read its own canvas. */
  readonly awaited: boolean;
  /** Sizes its frame. While it moves, that keeps to `maxPixels`. */
  fit(maxPixels: number): void;
  draw(): void;
  /** Draws a frame that is only timed, and does not count it as shown. */
  rehearse(): void;
}

const COLOR_SPACES = ['srgb', 'display-p3'] as const;

const isLarge = (view: DrawableView): boolean => view.moving && pixelsOf(view) > 500 ** 2;

/** Draws each frame's views and has them presented. Most share the atlas, and large ones take shortcuts. */
class Renderer {
  /** A drawing buffer has one colour space, so each has an atlas of its own. */
  readonly #atlases = new Map(COLOR_SPACES.map((colorSpace) => [colorSpace, new Atlas<DrawableView>()]));
  readonly #share = new SharePresenter();
  readonly #copy = new CopyPresenter();
  readonly #direct = new DirectPresenter<DrawableView>();
  readonly #partFrame = blankFrame();

  get presenter(): Presenter {
    return gpu.shares ? this.#share : this.#copy;
  }

  /** `views` are those that are due, and the moving ones that skip this frame. */
  render(views: readonly DrawableView[]): void {
    const parts = new Map<DrawableView, Rectangle>();
    let largest: DrawableView | undefined;
    for (const view of views) {
      if (!isLarge(view)) continue;
      const part = nearPart(view.canvas.box, view.size!);
      if (part) parts.set(view, part);
      else if (!gpu.shares && (!largest || pixelsOf(view) > pixelsOf(largest))) largest = view;
    }
    const direct = largest && this.#mayShowDirectly(largest, views) ? largest : undefined;
    if (this.#direct.view !== direct) this.freeDrawingBuffer();
    const whole = parts.size ? views.filter((view) => !parts.has(view)) : views;
    const maxPixels = policy.sharePixels(whole.filter((view) => view.moving));
    const timed = policy.monitor.timing?.group as readonly DrawableView[] | undefined;
    if (timed?.length && direct) this.#drawAlone(direct);
    else if (timed?.length) this.#rehearse(timed, parts, maxPixels);
    if (!views.some((view) => view.due)) return;
    for (const view of whole) view.fit(maxPixels);
    for (const [view, part] of parts) if (view.due) this.#renderPart(view, part);
    // Where pictures are copied, the largest stays out of the atlas, so that it is never read along with the others.
    // Views that skip this frame keep their cells.
    for (const [colorSpace, atlas] of this.#atlases) {
      const members = whole.filter((view) => view !== largest && view.colorSpace === colorSpace);
      for (const page of atlas.place(members)) this.#renderPage(page);
    }
    if (direct) this.#direct.present(this.#drawAlone(direct), direct);
    else if (largest?.due) this.renderAlone(largest);
  }

  /** Draws one view on a page of its own. Its picture is on its canvas when this returns. */
  renderAlone(view: DrawableView): void {
    this.#present(this.#drawAlone(view), [view]);
  }

  /** Gives the view that shows the GL canvas its own canvas back, so that something else can be drawn between frames. */
  freeDrawingBuffer(): void {
    const view = this.#direct.release();
    if (view?.picture && !view.due && !view.canvas.hidden && !isLost()) this.renderAlone(view);
  }

  /** Lets go of the views, and of the drawing buffer's memory. */
  trim(): void {
    for (const atlas of this.#atlases.values()) atlas.clear();
    if (!gpu.gl || this.#direct.view) return;
    this.presenter.trim?.();
    if (!isLost()) beginPage(1, 1);
  }

  /** Drawing any other view wipes the GL canvas, so the one that shows it must be drawn at least as often. */
  #mayShowDirectly(view: DrawableView, views: readonly DrawableView[]): boolean {
    if (view.awaited || !this.#direct.accepts(gpu.gl!.canvas, view)) return false;
    if (policy.monitor.timing?.group.some((other) => other !== view)) return false;
    if (!view.due && view !== this.#direct.view) return false;
    return views.every((other) => !other.moving || other.interval >= view.interval);
  }

  #drawAlone(view: DrawableView): AtlasCanvas {
    const { frame } = view;
    frame.x = 0;
    frame.y = 0;
    const atlas = beginPage(frame.width, frame.height, view.colorSpace);
    view.draw();
    return atlas;
  }

  #renderPage({ width, height, views }: AtlasPage<DrawableView>): void {
    const due = views.filter((view) => view.due);
    if (!due.length) return;
    const atlas = beginPage(width, height, due[0].colorSpace);
    for (const view of due) view.draw();
    this.#present(atlas, due);
  }

  #beginPart(view: DrawableView, part: Rectangle): AtlasCanvas {
    view.fit(settings.pixelBudget / (part.width * part.height));
    aimAtPart(view.frame, part, this.#partFrame);
    return beginPage(this.#partFrame.width, this.#partFrame.height, view.colorSpace);
  }

  #renderPart(view: DrawableView, part: Rectangle): void {
    const atlas = this.#beginPart(view, part);
    view.draw();
    const { size, canvas, colorSpace } = view;
    this.#present(atlas, [{ frame: this.#partFrame, size, canvas, colorSpace, moving: true }]);
  }

  /** Draws views as they would be drawn for the page, and presents nothing. */
  #rehearse(views: readonly DrawableView[], parts: Map<DrawableView, Rectangle>, maxPixels: number): void {
    const whole = [];
    for (const view of views) {
      const part = parts.get(view);
      if (part) {
        this.#beginPart(view, part);
        view.rehearse();
      } else if (view.picture) {
        view.fit(maxPixels);
        whole.push(view);
      }
    }
    for (const page of new Atlas<DrawableView>().place(whole)) {
      beginPage(page.width, page.height);
      for (const view of page.views) view.rehearse();
    }
  }

  /** A context that was lost in mid-frame has drawn nothing, and the views keep their last pictures. */
  #present(atlas: AtlasCanvas, views: readonly DrawnView[]): void {
    if (!isLost()) this.presenter.present(atlas, views);
  }
}

export const renderer = oncePerPage('renderer', () => new Renderer());
