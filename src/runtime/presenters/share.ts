import { isLost } from '../../gl/context.js';
import { cropOf, type AtlasCanvas, type Crop, type DrawnView, type Presenter } from './presenter.js';
import { placementOf, type ViewCanvas } from './view-canvas.js';

/** A picture for one canvas. They are numbered as they are asked for, since one may arrive after a later one. */
interface Delivery {
  readonly canvas: ViewCanvas;
  readonly serial: number;
  readonly placement: string;
  /** The part of the bitmap that CSS shows, if that is not all of it. */
  readonly crop?: Crop;
}

/**
 * Gives every moving view a handle on the whole atlas, which CSS crops: in Chromium an uncropped `createImageBitmap`
 * copies nothing. A view at rest gets a copy of its own cell, so that it does not keep an atlas alive.
 */
export class SharePresenter implements Presenter {
  done: Promise<unknown> = Promise.resolve();
  readonly #shown = new WeakMap<ViewCanvas, { delivery: Delivery; element: HTMLCanvasElement }>();
  #serial = 0;

  present(atlas: AtlasCanvas, views: readonly DrawnView[]): void {
    const bitmap = (atlas as OffscreenCanvas).transferToImageBitmap();
    const serial = ++this.#serial;
    const [{ frame, size, canvas }] = views;
    if (frame.width === atlas.width && frame.height === atlas.height)
      return this.#show(bitmap, { canvas, serial, placement: placementOf(frame, size!) });
    const cells = views.map(({ frame, size, canvas, moving }) => {
      const cell = cropOf(atlas, frame);
      const delivery = { canvas, serial, placement: placementOf(frame, size!), crop: moving ? cell : undefined };
      return { cell, delivery };
    });
    this.#track(this.#handOut(bitmap, cells));
  }

  rest(canvas: ViewCanvas): void {
    const shown = this.#shown.get(canvas);
    // A lost context's bitmap stays on screen, but a copy of it is blank.
    if (!shown?.delivery.crop || isLost()) return;
    const { crop, serial, placement } = shown.delivery;
    this.#track(this.#deliver(createImageBitmap(shown.element, ...crop), { canvas, serial, placement }));
  }

  #track(work: Promise<void>): void {
    const before = this.done;
    this.done = work.then(() => before);
  }

  /** V8 counts each live handle at the atlas's full size, so making them all at once would set off a major collection. */
  async #handOut(atlas: ImageBitmap, cells: { cell: Crop; delivery: Delivery }[]): Promise<void> {
    for (const { cell, delivery } of cells)
      await this.#deliver(delivery.crop ? createImageBitmap(atlas) : createImageBitmap(atlas, ...cell), delivery);
    atlas.close();
  }

  /** If the bitmap cannot be made, as when the context is lost, the canvas keeps what it shows. */
  #deliver(bitmap: Promise<ImageBitmap>, delivery: Delivery): Promise<void> {
    return bitmap.then(
      (made) => this.#show(made, delivery),
      () => {},
    );
  }

  #show(bitmap: ImageBitmap, delivery: Delivery): void {
    const { canvas, serial, placement, crop } = delivery;
    if (serial < (this.#shown.get(canvas)?.delivery.serial ?? 0)) return bitmap.close();
    const style = crop ? `${placement}object-view-box:xywh(${crop.join('px ')}px)` : placement;
    const element = canvas.prepare(bitmap.width, bitmap.height, style);
    element.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
    this.#shown.set(canvas, { delivery, element });
  }
}
