import crc from 'crc-32';
import { readFrame, type Encoder } from './encoder.js';

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** The row filter that stores each byte as its difference from the pixel to the left. */
const SUB = 1;
/** The file is built in memory. */
const MOST_PIXELS = 5e8;

/** 32-bit numbers, high byte first. */
const words = (...numbers: number[]): number[] =>
  numbers.flatMap((n) => [n >>> 24, (n >> 16) & 255, (n >> 8) & 255, n & 255]);

function chunk(type: string, head: number[], body = new Uint8Array()): BlobPart[] {
  const start = Uint8Array.from([...new TextEncoder().encode(type), ...head]);
  const check = crc.buf(body, crc.buf(start));
  return [Uint8Array.from(words(head.length + body.length)), start, body, Uint8Array.from(words(check))];
}

async function compress({ data, width, height }: ImageData): Promise<Uint8Array<ArrayBuffer>> {
  const stride = 4 * width;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = SUB;
    for (let x = 0; x < stride; x++, from++) rows[to++] = data[from] - (x < 4 ? 0 : data[from - 4]);
  }
  const stream = new Blob([rows]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** An animated PNG that loops for ever, with every colour and all of its alpha. Each frame replaces the one before. */
export function apngEncoder(sheet: CanvasRenderingContext2D, fps: number, count: number): Encoder {
  const { width, height } = sheet.canvas;
  if (width * height * count > MOST_PIXELS)
    throw new RangeError(
      `${count} frames of ${width} by ${height} are past an animated PNG's limit of 500 million pixels in all.`,
    );
  // Eight bits each of red, green, blue and alpha.
  const parts = [
    SIGNATURE,
    ...chunk('IHDR', [...words(width, height), 8, 6, 0, 0, 0]),
    ...chunk('acTL', words(count, 0)),
  ];
  // A frame's length is a fraction of two 16-bit numbers.
  const delay = words((100 << 16) | Math.round(100 * fps));
  let sequence = 0;
  return {
    async add(index) {
      const packed = await compress(readFrame(sheet));
      parts.push(...chunk('fcTL', [...words(sequence++, width, height, 0, 0), ...delay, 0, 0]));
      parts.push(...(index ? chunk('fdAT', words(sequence++), packed) : chunk('IDAT', [], packed)));
    },
    finish: () => new Blob([...parts, ...chunk('IEND', [])], { type: 'image/apng' }),
  };
}
