import type { View } from '../view.js';

export function resize(canvas: HTMLCanvasElement, width: number, height: number): HTMLCanvasElement {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return canvas;
}

/** The view's own canvas at this size. A tag that is never seen never gets one. */
export function canvasOf(view: View, width: number, height: number): HTMLCanvasElement {
  const canvas = (view.canvas ??= view.host.box.appendChild(document.createElement('canvas')));
  const { size } = view;
  if (size?.width && size !== view.snapped) {
    // A box of fractional size would resample the picture, so the canvas takes whole device pixels. It stays within a
    // pixel of its box, and so stretches with it until the next frame. The thousandth outweighs layout's rounding down.
    const snap = (pixels: number): string => `clamp(100% - 1px,${(pixels + 1e-3) / size.pixelRatio}px,100% + 1px)`;
    canvas.style.width = snap(size.width);
    canvas.style.height = snap(size.height);
    view.snapped = size;
  }
  return resize(canvas, width, height);
}
