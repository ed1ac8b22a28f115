import type { Frame, Size } from '../../core/frame.js';
import { isLost, resize } from '../../gl/context.js';

/** A tag's cell in a bitmap, in pixels from the top left. */
export type Crop = [x: number, y: number, width: number, height: number];

/** Where a canvas lies over its box, as CSS. */
export function placementOf({ box, width, height }: Frame, size: Size): string {
  // A box of fractional size would resample the picture, so the canvas takes whole device pixels. It stays within a
  // pixel of its box, and so stretches with it until the next frame. The thousandth outweighs layout's rounding down.
  const part = (pixels: number, share: number): string =>
    `calc(clamp(100% - 1px,${(pixels + 1e-3) / size.pixelRatio}px,100% + 1px)*${share})`;
  const sides = `width:${part(size.width, width / box.width)};height:${part(size.height, height / box.height)};`;
  if (width === box.width && height === box.height) return sides;
  return `${sides}left:${part(size.width, -box.x / box.width)};top:${part(size.height, -box.y / box.height)};border-radius:0;pointer-events:none;`;
}

/** The canvas that shows one tag's picture. A tag that is never seen never gets the element. */
export class TagCanvas {
  #element?: HTMLCanvasElement;
  #style = '';
  #placement = '';
  #crop?: Crop;
  /** Pictures are numbered as they are asked for, since one may arrive after a later one. */
  #tickets = 0;
  #shownTicket = 0;
  #arriving = 0;

  constructor(private readonly box: HTMLElement) {}

  set hidden(hidden: boolean) {
    if (this.#element) this.#element.style.visibility = hidden ? 'hidden' : '';
  }

  get nextTicket(): number {
    return this.#tickets + 1;
  }

  /** Whether the picture with this ticket is still on its way. */
  awaits(ticket: number): boolean {
    return this.#shownTicket < ticket && this.#arriving > 0;
  }

  /** Copies a cell of another canvas. */
  copy(source: CanvasImageSource, crop: Crop, placement: string): void {
    const [, , width, height] = crop;
    const context = this.#prepare(width, height, placement).getContext('2d')!;
    context.clearRect(0, 0, width, height);
    context.drawImage(source, ...crop, 0, 0, width, height);
  }

  /** Takes a bitmap over. CSS shows only the `crop` of it. */
  show(bitmap: ImageBitmap, placement: string, crop?: Crop, ticket = ++this.#tickets): void {
    if (ticket < this.#shownTicket) return bitmap.close();
    this.#shownTicket = ticket;
    this.#prepare(bitmap.width, bitmap.height, placement, crop)
      .getContext('bitmaprenderer')!
      .transferFromImageBitmap(bitmap);
  }

  /** Promises a bitmap. The function that it gives makes and shows it, unless a later one is there by then. */
  expect(make: () => Promise<ImageBitmap>, placement: string, crop?: Crop): () => Promise<void> {
    const ticket = ++this.#tickets;
    this.#arriving++;
    return () =>
      make().then(
        (bitmap) => (this.#arriving--, this.show(bitmap, placement, crop, ticket)),
        () => void this.#arriving--,
      );
  }

  /** Swaps a handle on an atlas for a copy of its own cell, so that a tag at rest keeps no atlas alive. */
  rest(): void {
    const crop = this.#crop;
    // A lost context's bitmap stays on screen, but a copy of it is blank.
    if (crop && !isLost()) void this.expect(() => createImageBitmap(this.#element!, ...crop), this.#placement)();
  }

  #prepare(width: number, height: number, placement: string, crop?: Crop): HTMLCanvasElement {
    this.#element ??= this.box.appendChild(document.createElement('canvas'));
    const element = this.#element;
    const style = crop ? `${placement}object-view-box:xywh(${crop.join('px ')}px)` : placement;
    if (style !== this.#style) element.style.cssText = this.#style = style;
    this.#placement = placement;
    this.#crop = crop;
    return resize(element, width, height);
  }
}
