import type { MutableFrame } from '../core/frame.js';
import { packCells, type Cell } from '../core/pack-cells.js';
import { gpu } from '../gl/context.js';

/** Transparent pixels between cells, so that a browser that filters a scaled or turned tag finds no neighbour. */
const GUTTER = 2;
/** Every browser grants a drawing buffer of this size. More cells go on further pages. */
const PAGE_SIDE = 4096;

/** Views that are drawn side by side into a drawing buffer of this size. */
export interface AtlasPage<View> {
  readonly width: number;
  readonly height: number;
  readonly views: View[];
}

/** Gives each view a cell of the drawing buffer. The cells are kept for as long as the views and their sizes stay. */
export class Atlas<View extends { readonly frame: MutableFrame }> {
  #cells: (Cell & { view: View })[] = [];
  #pages: AtlasPage<View>[] = [];

  /** Moves each view's frame to its cell. */
  place(views: readonly View[]): readonly AtlasPage<View>[] {
    if (!this.#fits(views)) this.#pack(views);
    for (const { view, x, y } of this.#cells) {
      view.frame.x = x;
      view.frame.y = y;
    }
    return this.#pages;
  }

  /** Lets go of the views. */
  clear(): void {
    this.#cells = [];
    this.#pages = [];
  }

  #fits(views: readonly View[]): boolean {
    return (
      views.length === this.#cells.length &&
      this.#cells.every(
        ({ view, width, height }, n) => view === views[n] && view.frame.width === width && view.frame.height === height,
      )
    );
  }

  #pack(views: readonly View[]): void {
    const limit = Math.min(PAGE_SIDE, gpu.maxSize);
    this.#cells = views.map((view) => ({
      view,
      x: 0,
      y: 0,
      page: 0,
      width: view.frame.width,
      height: view.frame.height,
    }));
    const fitting = this.#cells.filter(({ width, height }) => width <= limit && height <= limit);
    const [width, height, count] = packCells(fitting, limit, GUTTER);
    this.#pages = Array.from({ length: count }, () => ({ width, height, views: [] }));
    for (const { view, page } of fitting) this.#pages[page].views.push(view);
    // A view that is larger than a page gets one of its own size.
    for (const { view, width, height } of this.#cells)
      if (width > limit || height > limit) this.#pages.push({ width, height, views: [view] });
  }
}
