import { pngChunk, words } from '../media/write-png.js';
import { deflate } from './deflate.js';
import { readFrame, type Encoder } from './encoder.js';

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** The row filter that stores each byte as its difference from the pixel to the left. */
const SUB = 1;
/** The file is built in memory. */
const MOST_PIXELS = 5e8;

function compress({ data, width, height }: ImageData): Promise<Uint8Array<ArrayBuffer>> {
  const stride = 4 * width;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    const from = y * stride;
    const to = y * (stride + 1) + 1;
    rows[to - 1] = SUB;
    for (let x = 0; x < stride; x++) rows[to + x] = data[from + x] - (x < 4 ? 0 : data[from + x - 4]);
  }
  return deflate(rows);
}

/** An animated PNG that loops for ever, with every colour and all of its alpha. Each frame replaces the one before. */
export function apngEncoder(context: CanvasRenderingContext2D, fps: number, count: number): Encoder {
  const { width, height } = context.canvas;
  if (width * height * count > MOST_PIXELS)
    throw new RangeError(
      `${count} frames of ${width} by ${height} are past an animated PNG's limit of 500 million pixels in all.`,
    );
  // Eight bits each of red, green, blue and alpha.
  const parts = [
    SIGNATURE,
    ...pngChunk('IHDR', [...words(width, height), 8, 6, 0, 0, 0]),
    ...pngChunk('acTL', words(count, 0)),
  ];
  // A frame's length is a fraction of two 16-bit numbers.
  const delay = words((100 << 16) | Math.round(100 * fps));
  let sequence = 0;
  return {
    async add(index) {
      const packed = await compress(readFrame(context));
      parts.push(...pngChunk('fcTL', [...words(sequence++, width, height, 0, 0), ...delay, 0, 0]));
      parts.push(...(index ? pngChunk('fdAT', words(sequence++), packed) : pngChunk('IDAT', [], packed)));
    },
    finish: () => new Blob([...parts, ...pngChunk('IEND', [])], { type: 'image/apng' }),
  };
}
