import crc from 'crc-32';

/** 32-bit numbers, high byte first. */
export const words = (...numbers: number[]): number[] =>
  numbers.flatMap((n) => [n >>> 24, (n >> 16) & 255, (n >> 8) & 255, n & 255]);

/** One chunk of a PNG file, whose data is `head` and then `body`. */
export function pngChunk(type: string, head: number[], body = new Uint8Array()): BlobPart[] {
  const start = Uint8Array.from([...new TextEncoder().encode(type), ...head]);
  const check = crc.buf(body, crc.buf(start));
  return [Uint8Array.from(words(head.length + body.length)), start, body, Uint8Array.from(words(check))];
}
