import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import { readFrame, type Encoder } from './encoder.js';

/** One of a GIF's 256 colours is kept for transparency. */
const COLORS = 255;
/** The file is built in memory, and can take a byte for every pixel. */
const MOST_PIXELS = 1e9;
/** A pixel with less alpha is transparent, and any other is opaque. */
const OPAQUE = 128;
const RESTORE_TO_BACKGROUND = 2;
/** Bryce Bayer's ordered dither. It stays in place from frame to frame, so still areas do not shimmer. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

type Indexed = [palette: number[][], indices: Uint8Array];

/** The frame's own colours, if they fit. Pixel art and flat drawings then lose nothing. */
function exactColors({ data }: ImageData): Indexed | undefined {
  const known = new Map<number, number>();
  const indices = new Uint8Array(data.length / 4);
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < OPAQUE) continue;
    const color = (data[i] << 16) | (data[i + 1] << 8) | data[i + 2];
    if (!known.has(color) && known.set(color, known.size).size > COLORS) return;
    indices[i / 4] = known.get(color)!;
  }
  return [[...known.keys()].map((color) => [color >> 16, (color >> 8) & 255, color & 255]), indices];
}

function ditheredColors({ data, width }: ImageData): Indexed {
  const shown = new Uint32Array(data.buffer).filter((_, pixel) => data[pixel * 4 + 3] >= OPAQUE);
  const palette = quantize(new Uint8ClampedArray(shown.buffer), COLORS);
  // gifenc tells colours apart in steps of 8, so the dither spans one such step.
  const dithered = data.map((value, i) => {
    const pixel = i >> 2;
    return value + (BAYER[((pixel % width) & 3) + ((pixel / width) & 3) * 4] - 7.5) / 2;
  });
  return [palette, applyPalette(dithered, palette)];
}

export function gifEncoder(context: CanvasRenderingContext2D, fps: number, count: number): Encoder {
  const { width, height } = context.canvas;
  if (width * height * count > MOST_PIXELS)
    throw new RangeError(`${count} frames of ${width} by ${height} are past a GIF's limit of a billion pixels in all.`);
  const gif = GIFEncoder();
  // A GIF counts in hundredths of a second. Rounding each frame's start keeps the whole length right.
  const startOf = (index: number): number => 10 * Math.round((100 * index) / fps);
  return {
    add(index) {
      const image = readFrame(context);
      const [palette, indices] = exactColors(image) ?? ditheredColors(image);
      const transparentIndex = palette.push([0, 0, 0]) - 1;
      for (let i = 0; i < indices.length; i++) if (image.data[i * 4 + 3] < OPAQUE) indices[i] = transparentIndex;
      const delay = startOf(index + 1) - startOf(index);
      gif.writeFrame(indices, width, height, {
        palette,
        delay,
        transparentIndex,
        transparent: true,
        dispose: RESTORE_TO_BACKGROUND,
      });
    },
    finish() {
      gif.finish();
      return new Blob([gif.bytesView()], { type: 'image/gif' });
    },
  };
}
