import type { AtlasCanvas, DrawnView } from './presenter.js';
import { placementOf } from './view-canvas.js';

/** Puts the GL canvas itself into the box of one large view, whose picture then needs no copy. */
export class DirectPresenter<View extends DrawnView> {
  /** The view whose box holds the GL canvas. Its own canvas is hidden and out of date. */
  view?: View;
  #element?: HTMLCanvasElement;
  #placement = '';

  /** Only a canvas element can be shown, and only in its own document. */
  accepts(atlas: AtlasCanvas, { canvas }: View): boolean {
    return 'ownerDocument' in atlas && atlas.ownerDocument === canvas.box.ownerDocument;
  }

  /** The view's picture must fill the atlas, and be the last thing drawn in this frame. */
  present(atlas: AtlasCanvas, view: View): void {
    const element = atlas as HTMLCanvasElement;
    const placement = placementOf(view.frame, view.size!);
    if (placement !== this.#placement) element.style.cssText = placement;
    this.#placement = placement;
    if (view === this.view) return;
    this.release();
    this.view = view;
    this.#element = element;
    view.canvas.setHidden('replaced', true);
    view.canvas.box.append(element);
  }

  /** Takes the GL canvas out of the page, and gives the view that had it. */
  release(): View | undefined {
    const { view } = this;
    this.view = undefined;
    this.#element?.remove();
    view?.canvas.setHidden('replaced', false);
    return view;
  }
}
