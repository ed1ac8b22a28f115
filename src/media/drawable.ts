import type { Pixels } from '../gl/texture.js';
import { toSrgb } from '../params/srgb.js';
import { createContext } from './vector.js';

/** Pixels as something that a 2D canvas can draw. */
export function drawable({ source, width, height }: Pixels): CanvasImageSource {
  if (!ArrayBuffer.isView(source)) return source as CanvasImageSource;
  const image = new ImageData(width, height);
  if (source instanceof Float32Array)
    source.forEach((value, at) => {
      image.data[at] = 255 * (at % 4 < 3 ? toSrgb(value) : value);
    });
  else image.data.set(source);
  const context = createContext(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}
