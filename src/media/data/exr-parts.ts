// The headers of an OpenEXR file, as "OpenEXR File Layout" gives them.
import { ascii, viewOf } from '../png-chunks.js';

export interface ExrChannel {
  name: string;
  /** 0 for whole numbers, 1 for half floats and 2 for floats. */
  type: number;
  /** It has fewer samples than the image has pixels. */
  subsampled: boolean;
}

export interface ExrPart {
  width: number;
  height: number;
  channels: ExrChannel[];
  compression: number;
  /** This part as a file of its own. */
  file(): Uint8Array<ArrayBuffer>;
}

const TILED = 0x200;
const MULTI_PART = 0x1000;

/** Throws a `RangeError` or a `TypeError` if the headers are cut short or lack what they must have. */
export function exrParts(bytes: Uint8Array<ArrayBuffer>): ExrPart[] {
  const view = viewOf(bytes);
  const version = view.getUint32(4, true);
  let at = 8;
  /** Reads up to the next zero byte. An empty word ends a list. */
  const word = (): string => {
    const length = bytes.subarray(at, at + 256).indexOf(0);
    if (length < 0) throw new RangeError('a name has no end');
    const text = ascii(bytes, at, length);
    at += length + 1;
    return text;
  };

  const headers = [];
  do {
    const start = at;
    /** Where each attribute's value starts. */
    const values = new Map<string, number>();
    for (let name = word(); name; name = word()) {
      // The attribute's type is not needed. Its size in bytes comes next.
      word();
      values.set(name, at + 4);
      at += 4 + view.getUint32(at, true);
    }
    headers.push({ values, text: bytes.subarray(start, at) });
  } while (version & MULTI_PART && bytes[at]);

  let nextTable = at + 1;
  return headers.map(({ values, text }) => {
    const place = (name: string): number => values.get(name) ?? -1;
    const [left, top, right, bottom] = [0, 1, 2, 3].map((i) => view.getInt32(place('dataWindow') + 4 * i, true));
    const channels: ExrChannel[] = [];
    at = place('channels');
    for (let name = word(); name; name = word()) {
      const [type, , across, down] = [0, 4, 8, 12].map((offset) => view.getInt32(at + offset, true));
      channels.push({ name, type, subsampled: across * down > 1 });
      at += 16;
    }
    const compression = view.getUint8(place('compression'));
    const part = { width: right - left + 1, height: bottom - top + 1, channels, compression };
    if (!(version & MULTI_PART)) return { ...part, file: () => bytes.slice() };

    const table = nextTable;
    const count = view.getUint32(place('chunkCount'), true);
    nextTable += 8 * count;
    const tiled = values.has('tiles');
    const file = () => {
      // A chunk is its part's number, its row or its tile's four coordinates, its length, and its pixels.
      const lead = tiled ? 16 : 4;
      const chunks = [];
      for (let i = 0; i < count; i++) {
        const from = Number(view.getBigUint64(table + 8 * i, true)) + 4;
        chunks.push(bytes.subarray(from, from + lead + 4 + view.getUint32(from + lead, true)));
      }
      const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
      if (length > bytes.length) throw new RangeError('its chunks overlap');
      let end = 8 + text.length + 8 * count;
      const single = new Uint8Array(end + length);
      single.set(bytes.subarray(0, 4));
      viewOf(single).setUint32(4, (version & ~MULTI_PART) | (tiled ? TILED : 0), true);
      single.set(text, 8);
      for (const [i, chunk] of chunks.entries()) {
        viewOf(single).setBigUint64(8 + text.length + 8 * i, BigInt(end), true);
        single.set(chunk, end);
        end += chunk.length;
      }
      return single;
    };
    return { ...part, file };
  });
}
