import { ascii, type Bytes } from '../png-chunks.js';
import type { Patches } from './patches.js';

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
    const size = bytes.subarray(at + 5, at + 9);
    const image = bytes.subarray(at + 5, end);
    const parts = ['GIF89a', size, bytes.subarray(10, start), control, ',\0\0\0\0', image, ';'];
    const [x, y, width, height] = [1, 3, 5, 7].map((offset) => word(at + offset));
    const disposal = (['keep', 'keep', 'clear', 'restore', 'restore'] as const)[(control[3] >> 2) & 7] ?? 'keep';
    const milliseconds = 10 * (control[4] + 256 * control[5]) || 0;
    result.patches.push({ file: () => new Blob(parts), x, y, width, height, milliseconds, blends: true, disposal });
    control = bytes.subarray(0, 0);
  }
  return result;
}
