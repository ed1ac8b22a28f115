export type Bytes = Uint8Array<ArrayBuffer>;

export interface PngChunk {
  type: string;
  data: Uint8Array<ArrayBuffer>;
}

export const damaged = (): Error => new Error('it is damaged, or not an image that this browser can decode');

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const ascii = (bytes: Uint8Array, from: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(from, from + length));

/** A PNG file's chunks, and none for any other file. */
export function pngChunks(bytes: Uint8Array<ArrayBuffer>): PngChunk[] {
  const chunks: PngChunk[] = [];
  if (ascii(bytes, 1, 3) !== 'PNG') return chunks;
  const view = viewOf(bytes);
  for (let at = 8; chunks.at(-1)?.type !== 'IEND'; at += 12 + view.getUint32(at)) {
    // Some browsers would decode the rows that are there, and leave the rest empty.
    if (at + 8 > bytes.length) throw damaged();
    chunks.push({ type: ascii(bytes, at + 4, 4), data: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) });
  }
  return chunks;
}
