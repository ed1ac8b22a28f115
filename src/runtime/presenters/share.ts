import { cropOf, type Presenter } from './presenter.js';
import { placementOf } from './tag-canvas.js';

/** V8 counts each live handle at the atlas's full size, so making them all at once would set off a major collection. */
async function oneByOne(steps: (() => Promise<void>)[], bitmap: ImageBitmap): Promise<void> {
  for (const step of steps) await step();
  bitmap.close();
}

/**
 * Gives every moving tag a handle on the whole atlas, which CSS crops: in Chromium an uncropped `createImageBitmap`
 * copies nothing. A tag at rest gets a copy of its own cell, so that it does not keep an atlas alive.
 */
export const sharePresenter: Presenter = {
  present(atlas, tags) {
    const bitmap = (atlas as OffscreenCanvas).transferToImageBitmap();
    const [{ frame, size, canvas }] = tags;
    if (frame.width === atlas.width && frame.height === atlas.height)
      return canvas.show(bitmap, placementOf(frame, size!));
    const steps = tags.map(({ frame, cell, size, canvas, moving }) => {
      const crop = cropOf(atlas, cell);
      const placement = placementOf(frame, size!);
      return moving
        ? canvas.expect(() => createImageBitmap(bitmap), placement, crop)
        : canvas.expect(() => createImageBitmap(bitmap, ...crop), placement);
    });
    void oneByOne(steps, bitmap);
  },
};
