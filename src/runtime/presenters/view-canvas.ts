import type { Frame, Size } from '../../core/frame.js';
import { resize } from '../../gl/context.js';

/** Where a canvas lies over its box, as CSS. */
export function placementOf({ box, width, height }: Frame, size: Size): string {
  // A box of fractional size would resample the picture, so the canvas takes whole device pixels. It stays within a
  // pixel of its box, and so stretches with it until the next frame. The thousandth outweighs layout's rounding down.
  const part = (pixels: number, share: number): string =>
    `calc(clamp(100% - 1px,${(pixels + 1e-3) / size.pixelRatio}px,100% + 1px)*${share})`;
  const sides = `width:${part(size.width, width / box.width)};height:${part(size.height, height / box.height)};`;
  if (width === box.width && height === box.height) return sides;
  const corner = `left:${part(size.width, -box.x / box.width)};top:${part(size.height, -box.y / box.height)};`;
  return `${sides}${corner}border-radius:0;pointer-events:none;`;
}

/** The canvas in one view's box. A presenter gives it its pixels. A view that is never seen never gets the element. */
export class ViewCanvas {
  #element?: HTMLCanvasElement;
  #style = '';
  readonly #hiddenBy = new Set<string>();

  constructor(readonly box: HTMLElement) {}

  get hidden(): boolean {
    return this.#hiddenBy.size > 0;
  }

  /** It is hidden while its view is suspended, while it holds a picture that must not be seen, and while the GL canvas shows in its place. */
  setHidden(reason: 'suspended' | 'outdated' | 'replaced', hidden: boolean): void {
    if (hidden === this.#hiddenBy.has(reason)) return;
    if (hidden) this.#hiddenBy.add(reason);
    else this.#hiddenBy.delete(reason);
    if (this.#element) this.#element.style.visibility = this.hidden ? 'hidden' : '';
  }

  /** Takes the element away. The next picture gets a new one. */
  discard(): void {
    this.#element?.remove();
    this.#element = undefined;
    this.#style = '';
  }

  /** The element, with this many pixels and this CSS. */
  prepare(width: number, height: number, style: string): HTMLCanvasElement {
    this.#element ??= this.box.appendChild(document.createElement('canvas'));
    if (style !== this.#style) {
      this.#style = style;
      this.#element.style.cssText = this.hidden ? `${style};visibility:hidden` : style;
    }
    return resize(this.#element, width, height);
  }
}
