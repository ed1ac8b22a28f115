import { beginPage, gpu, isLost } from '../gl/context.js';
import { clearViewport, draws } from '../gl/draw.js';
import { packCells } from '../core/pack-cells.js';
import { copyPresenter } from './presenters/copy.js';
import type { Presenter } from './presenters/presenter.js';
import { sharePresenter } from './presenters/share.js';
import type { View } from './view.js';

/** Transparent pixels between cells, so that a browser that filters a scaled or turned tag finds no neighbour. */
const GUTTER = 2;
/** Every browser grants a drawing buffer of this size. More cells go on further pages. */
const PAGE_SIDE = 4096;

export const presenter = (): Presenter => (gpu.shares ? sharePresenter : copyPresenter);

/** Runs the drawing of one view, to time it. */
export type Timed = (view: View, draw: () => void) => void;

/** A view's cell as one number. Drawing it alone moves it, and then the layout no longer holds. */
const placeOf = ({ frame: { x, y, width, height } }: View): number => ((x * 4099 + y) * 16411 + width) * 16411 + height;

/** Draws the due views side by side and hands each its part. The layout is kept for as long as it still fits. */
export class Atlas {
  #views: View[] = [];
  #places: number[] = [];
  #page: [width: number, height: number, pages: number] = [0, 0, 0];
  readonly #batch: View[] = [];

  /** `views` are those that are due, and the moving ones that skip this frame and keep their cells. */
  render(views: View[], timed?: Timed): void {
    if (!this.#fits(views)) this.#pack(views);
    const batch = this.#batch;
    for (let page = 0; page < this.#page[2]; page++) {
      let count = 0;
      for (let i = 0; i < views.length; i++)
        if (views[i].due && views[i].frame.page === page) batch[count++] = views[i];
      batch.length = count;
      if (count) renderPage(batch, this.#page[0], this.#page[1], timed);
    }
    for (let i = 0; i < views.length; i++) if (views[i].due && views[i].frame.page < 0) renderAlone(views[i], timed);
  }

  /** Lets go of the views, and of the drawing buffer's memory. */
  clear(): void {
    this.#views = [];
    this.#batch.length = 0;
    if (!gpu.gl) return;
    presenter().trim?.();
    if (!isLost()) beginPage(1, 1);
  }

  #fits(views: View[]): boolean {
    let same = views.length === this.#views.length;
    for (let i = 0; same && i < views.length; i++) {
      same = views[i] === this.#views[i] && placeOf(views[i]) === this.#places[i];
    }
    return same;
  }

  #pack(views: View[]): void {
    const limit = Math.min(PAGE_SIDE, gpu.maxSize);
    const frames = views.map((view) => view.frame);
    this.#views = [...views];
    for (const frame of frames) frame.page = Math.max(frame.width, frame.height) > limit ? -1 : 0;
    this.#page = packCells(
      frames.filter((frame) => !frame.page),
      limit,
      GUTTER,
    );
    this.#places = views.map(placeOf);
  }
}

/** Draws a view, unless its one draw would repeat that of `twin`, whose cell it then shows. Says whether it took one. */
function drawView(view: View, twin?: View): boolean {
  const before = gpu.draws;
  const { width, height } = view.frame;
  const alike = twin?.frame.width === width && twin.frame.height === height;
  draws.mayRepeat = alike;
  view.draw();
  const single = gpu.draws === before + 1;
  const repeated = alike && !draws.mayRepeat;
  draws.mayRepeat = false;
  view.cell = repeated ? twin!.cell : view.frame;
  if (single || !repeated) return single;
  // It went on to draw more than its twin did.
  clearViewport(view.frame);
  return drawView(view);
}

function renderPage(views: View[], width: number, height: number, timed?: Timed): void {
  const canvas = beginPage(width, height);
  for (let i = 0, single = false; i < views.length; i++) {
    if (timed) timed(views[i], () => drawView(views[i]));
    else single = drawView(views[i], single ? views[i - 1] : undefined);
  }
  // A context lost in mid-frame has drawn nothing, and the tags keep their last pictures.
  if (!isLost()) presenter().present(canvas, views);
}

/** Draws one view on a page of its own. Its picture is in place when this returns. */
export function renderAlone(view: View, timed?: Timed): void {
  view.frame.x = 0;
  view.frame.y = 0;
  renderPage([view], view.frame.width, view.frame.height, timed);
}
