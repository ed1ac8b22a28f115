// PNG files as their own numbers. Browsers cut 16 bits to 8, and the libraries that keep them hold the page's thread
// for the whole file, or misread interlaced files of under 8 bits.
import { damaged, viewOf, type PngChunk } from '../png-chunks.js';
import { inSlices, type Steps } from '../../core/slices.js';
import { resample, type Numbers } from './resample.js';

/** Samples in a pixel, by colour type: grey, RGB, a palette's index, grey with alpha, RGBA. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;

/** Each pass of an interlaced file: its first pixel and its steps. */
// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

interface Header {
  width: number;
  height: number;
  depth: number;
  channels: number;
  interlaced: boolean;
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}

/** Undoes a row's filter in place. `step` is the distance in bytes to the pixel on the left. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw damaged();
  for (let i = 0; filter && i < row.length; i++) {
    const left = i < step ? 0 : row[i - step];
    if (filter === 1) row[i] += left;
    else if (filter === 2) row[i] += above[i];
    else if (filter === 3) row[i] += (left + above[i]) >> 1;
    else row[i] += paeth(left, above[i], i < step ? 0 : above[i - step]);
  }
}

/** One number for each sample, from the inflated rows. */
function* unpack(
  rows: Uint8Array,
  { width, height, depth, channels, interlaced }: Header,
): Steps<Uint8Array | Uint16Array> {
  const samples = new (depth > 8 ? Uint16Array : Uint8Array)(width * height * channels);
  let at = 0;
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const length = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
    let above: Uint8Array = new Uint8Array(length);
    for (let y = top; length && y < height; y += down) {
      const row = rows.subarray(at + 1, at + 1 + length);
      if (row.length < length) throw damaged();
      unfilter(rows[at], row, above, Math.ceil((channels * depth) / 8));
      let bit = 0;
      for (let x = left; x < width; x += across) {
        for (let channel = 0; channel < channels; channel++) {
          const byte = row[bit >> 3];
          // Samples of under 8 bits are packed from the high end of each byte.
          samples[(y * width + x) * channels + channel] =
            depth > 8 ? (byte << 8) | row[(bit >> 3) + 1] : (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
          bit += depth;
        }
      }
      above = row;
      at += 1 + length;
      yield;
    }
  }
  return samples;
}

/** Inflates no more than `most` bytes, whatever the file holds. */
async function inflate(parts: BlobPart[], most: number): Promise<Uint8Array> {
  const reader = new Blob(parts).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const bytes = new Uint8Array(most);
  let length = 0;
  while (length < most) {
    // A fault after the last row, such as a wrong checksum or padding, does not stop a browser either.
    const part = await reader.read().catch(() => undefined);
    if (!part?.value) break;
    bytes.set(part.value.subarray(0, most - length), length);
    length += part.value.length;
  }
  reader.cancel().catch(() => {});
  return bytes.subarray(0, length);
}

/** RGBA with straight alpha and no colour management: bytes, or floats from 0 to 1 if those are needed and allowed. */
export async function decodePngMap(chunks: PngChunk[], allowFloats: boolean): Promise<Numbers> {
  const dataOf = (name: string) => chunks.filter(({ type }) => type === name).map(({ data }) => data);
  const [[head], [palette], [transparency]] = ['IHDR', 'PLTE', 'tRNS'].map(dataOf);
  if (head?.length !== 13) throw damaged();
  const [width, height] = [0, 4].map((at) => viewOf(head).getUint32(at));
  const [depth, type, , , interlace] = head.subarray(8);
  const channels = CHANNELS[type];
  if (!(channels * width * height) || 16 % depth !== 0 || (type === INDEXED && !palette)) throw damaged();

  // Interlacing makes under two rows of each, and a row has a filter byte and up to a byte of padding.
  const rows = await inflate(dataOf('IDAT'), Math.ceil((width * height * channels * depth) / 8) + 4 * height + 16);
  const header = { width, height, depth, channels, interlaced: interlace > 0 };
  const samples = await inSlices(unpack(rows, header));

  // Editors often save 8 bits of content in 16, by repeating each byte.
  const deep = allowFloats && depth > 8 && samples.some((value) => value % 257);
  const most = 2 ** depth - 1;
  const scale = (value: number) => (deep ? value / most : Math.round((value * 255) / most));
  const keyed = type !== INDEXED && transparency?.length === 2 * channels;
  const key = keyed && Array.from({ length: channels }, (_, i) => viewOf(transparency).getUint16(2 * i));
  const read = (x: number, y: number, channel: number): number => {
    const at = (y * width + x) * channels;
    if (type === INDEXED)
      return channel < 3 ? palette[3 * samples[at] + channel] : (transparency?.[samples[at]] ?? 255);
    if (channel < 3) return scale(samples[at + (channels < 3 ? 0 : channel)]);
    if (channels % 2 === 0) return scale(samples[at + channels - 1]);
    return key && key.every((value, i) => value === samples[at + i]) ? 0 : scale(most);
  };
  return inSlices(resample<Float32Array | Uint8Array>(header, deep ? Float32Array : Uint8Array, read));
}
