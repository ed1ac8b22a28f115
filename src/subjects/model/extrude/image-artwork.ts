import type { Scope } from '../../../core/scope.js';
import type { ImageSource } from '../../../params/map.js';
import type { Artwork } from '../../subject.js';
import { useStillPixels } from '../still-pixels.js';

/** A raster image as something to extrude. What moves is taken as it is at first. */
export function imageArtwork(scope: Scope, given: ImageSource): Artwork | undefined {
  const pixels = useStillPixels(scope, given);
  if (!pixels) return;
  const { width, height, source } = pixels;
  if (source instanceof Float32Array)
    throw new Error('extrude takes text, an SVG or an 8-bit image, and not a float image');
  scope.layout.aspect = width / height;
  return {
    aspect: width / height,
    shape: pixels,
    paint: pixels,
    rasterize: async () =>
      ArrayBuffer.isView(source)
        ? createImageBitmap(new ImageData(Uint8ClampedArray.from(source), width))
        : (source as CanvasImageSource),
  };
}
