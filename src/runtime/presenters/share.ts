import { isLost } from '../../gl/context.js';
import { canvasOf } from './canvas.js';
import type { View } from '../view.js';

/** A view's cell in the bitmap that it shows, in pixels from the top left. */
type Crop = [x: number, y: number, width: number, height: number];

function show(view: View, bitmap: ImageBitmap, crop?: Crop): void {
  const canvas = canvasOf(view, bitmap.width, bitmap.height);
  if (crop !== view.crop) canvas.style.setProperty('object-view-box', crop ? `xywh(${crop.join('px ')}px)` : '');
  view.crop = crop;
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
}

/** Shows a bitmap when it arrives, unless a later one has been asked for by then. */
function showLater(view: View, promise: Promise<ImageBitmap>, crop?: Crop): void {
  const ticket = ++view.tickets;
  view.arriving++;
  promise.then(
    (bitmap) => {
      view.arriving--;
      if (ticket < view.shownTicket) return bitmap.close();
      view.shownTicket = ticket;
      show(view, bitmap, crop);
    },
    () => view.arriving--,
  );
}

/**
 * Gives every moving view a handle on the whole atlas, which CSS crops: in Chromium an uncropped `createImageBitmap`
 * copies nothing. A view at rest gets a copy of its own cell, so that it does not keep an atlas alive.
 */
export function share(atlas: OffscreenCanvas, views: View[]): void {
  const bitmap = atlas.transferToImageBitmap();
  for (let i = 0; i < views.length; i++) {
    const view = views[i];
    const { x, width, height } = view.frame;
    const y = atlas.height - view.frame.y - height;
    if (width === atlas.width && height === atlas.height) {
      view.shownTicket = ++view.tickets;
      return show(view, bitmap);
    }
    const last = view.crop;
    const crop: Crop =
      last?.[0] === x && last[1] === y && last[2] === width && last[3] === height ? last : [x, y, width, height];
    if (view.moving) showLater(view, createImageBitmap(bitmap), crop);
    else showLater(view, createImageBitmap(bitmap, ...crop));
  }
  bitmap.close();
}

/** Swaps a view's handle on an atlas for a copy of its own cell, without drawing. */
export function unshare(view: View): void {
  // A lost context's bitmap stays on screen, but a copy of it is blank.
  if (view.crop && !isLost()) showLater(view, createImageBitmap(view.canvas!, ...view.crop));
}
