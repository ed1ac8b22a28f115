// Animated GIF, PNG and WebP files, split into still files that any browser decodes off the page's thread.
import { ascii, damaged, pngChunks, viewOf } from '../png-chunks.js';
import { pngChunk } from '../write-png.js';

/** One frame: a picture that is laid on what the frames before it have left. */
export interface Patch {
  file(): Blob;
  x: number;
  y: number;
  width: number;
  height: number;
  milliseconds: number;
  /** Its transparent pixels let the picture below show. Otherwise they clear it. */
  blends: boolean;
  /** What becomes of its rectangle before the next frame. */
  disposal: 'keep' | 'clear' | 'restore';
}

export interface Patches {
  width: number;
  height: number;
  /** How many times it runs. 0 is for ever. */
  plays: number;
  patches: Patch[];
}

type Bytes = Uint8Array<ArrayBuffer>;

/** Like a browser, it keeps the frames that are whole in a file that is cut short. */
export function gifPatches(bytes: Bytes): Patches {
  const word = (at: number) => bytes[at] + 256 * bytes[at + 1];
  const tableLength = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const afterBlocks = (at: number): number => {
    while (bytes[at]) at += bytes[at] + 1;
    return at + 1;
  };
  const start = 13 + tableLength(bytes[10]);
  const result: Patches = { width: word(6), height: word(8), plays: 1, patches: [] };
  let control = bytes.subarray(0, 0);
  for (let at = start, end; bytes[at] === 0x21 || bytes[at] === 0x2c; at = end) {
    const isImage = bytes[at] === 0x2c;
    end = afterBlocks(isImage ? at + 11 + tableLength(bytes[at + 9]) : at + 2);
    if (end > bytes.length) break;
    if (!isImage) {
      if (bytes[at + 1] === 0xf9) control = bytes.subarray(at, end);
      else if (/^(NETSCAPE|ANIMEXTS)/.test(ascii(bytes, at + 3, 8))) result.plays = word(at + 16) && word(at + 16) + 1;
      continue;
    }
    const [size, image] = [bytes.subarray(at + 5, at + 9), bytes.subarray(at + 5, end)];
    const parts = ['GIF89a', size, bytes.subarray(10, start), control, ',\0\0\0\0', image, ';'];
    const [x, y, width, height] = [1, 3, 5, 7].map((offset) => word(at + offset));
    const disposal = (['keep', 'keep', 'clear', 'restore', 'restore'] as const)[(control[3] >> 2) & 7] ?? 'keep';
    const milliseconds = 10 * (control[4] + 256 * control[5]) || 0;
    result.patches.push({ file: () => new Blob(parts), x, y, width, height, milliseconds, blends: true, disposal });
    control = bytes.subarray(0, 0);
  }
  return result;
}

export function pngPatches(bytes: Bytes): Patches {
  const chunks = pngChunks(bytes);
  const head = chunks[0].data;
  const result: Patches = {
    width: viewOf(head).getUint32(0),
    height: viewOf(head).getUint32(4),
    plays: 0,
    patches: [],
  };
  const shared = chunks
    .filter(({ type }) => /PLTE|tRNS|iCCP|gAMA|cHRM|cICP|sRGB/.test(type))
    .flatMap(({ type, data }) => pngChunk(type, [], data));
  // Rows that come before the first frame's heading are a still for older programs.
  let rows: Bytes[] = [];
  for (const { type, data } of chunks) {
    const view = viewOf(data);
    if (type === 'acTL') result.plays = view.getUint32(4);
    else if (type === 'IDAT' || type === 'fdAT') rows.push(data.subarray(type === 'fdAT' ? 4 : 0));
    if (type !== 'fcTL') continue;
    const own = (rows = []);
    const file = () =>
      new Blob([
        bytes.subarray(0, 8),
        ...pngChunk('IHDR', [...data.subarray(4, 12), ...head.subarray(8)]),
        ...shared,
        ...own.flatMap((part) => pngChunk('IDAT', [], part)),
        ...pngChunk('IEND', []),
      ]);
    const [width, height, x, y] = [4, 8, 12, 16].map((at) => view.getUint32(at));
    const milliseconds = (1000 * view.getUint16(20)) / (view.getUint16(22) || 100);
    const disposal = (['keep', 'clear', 'restore'] as const)[data[24]];
    result.patches.push({ file, x, y, width, height, milliseconds, blends: data[25] > 0, disposal });
  }
  return result;
}

export function webpPatches(bytes: Bytes): Patches {
  const view = viewOf(bytes);
  const triple = (at: number) => bytes[at] + 256 * bytes[at + 1] + 65536 * bytes[at + 2];
  const result: Patches = { width: triple(24) + 1, height: triple(27) + 1, plays: 0, patches: [] };
  let profile = bytes.subarray(0, 0);
  for (let next = 12; next + 8 <= bytes.length;) {
    const [type, at, length] = [ascii(bytes, next, 4), next + 8, view.getUint32(next + 4, true)];
    next = at + length + (length & 1);
    if (next > bytes.length + 1) throw damaged();
    if (type === 'ICCP') profile = bytes.subarray(at - 8, next);
    else if (type === 'ANIM') result.plays = view.getUint16(at + 4, true);
    if (type !== 'ANMF') continue;
    const image = bytes.subarray(at + 16, next);
    const file = () => {
      // The file's own header, with the frame's size and the flags for alpha and a profile.
      const header = bytes.slice(0, 30);
      viewOf(header).setUint32(4, 22 + profile.length + image.length, true);
      header[20] = 0x10 | (profile.length && 0x20);
      header.set(bytes.subarray(at + 6, at + 12), 24);
      return new Blob([header, profile, image]);
    };
    const [x, y, width, height] = [2 * triple(at), 2 * triple(at + 3), triple(at + 6) + 1, triple(at + 9) + 1];
    const [blends, disposal] = [!(bytes[at + 15] & 2), bytes[at + 15] & 1 ? 'clear' : 'keep'] as const;
    result.patches.push({ file, x, y, width, height, milliseconds: triple(at + 12), blends, disposal });
  }
  return result;
}
