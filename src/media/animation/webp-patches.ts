import { ascii, damaged, viewOf, type Bytes } from '../png-chunks.js';
import type { Patches } from './patches.js';

export function webpPatches(bytes: Bytes): Patches {
  const view = viewOf(bytes);
  const triple = (at: number) => bytes[at] + 256 * bytes[at + 1] + 65536 * bytes[at + 2];
  const result: Patches = { width: triple(24) + 1, height: triple(27) + 1, plays: 0, patches: [] };
  let profile = bytes.subarray(0, 0);
  for (let next = 12; next + 8 <= bytes.length;) {
    const type = ascii(bytes, next, 4);
    const at = next + 8;
    const length = view.getUint32(next + 4, true);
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
    const x = 2 * triple(at);
    const y = 2 * triple(at + 3);
    const width = triple(at + 6) + 1;
    const height = triple(at + 9) + 1;
    const [blends, disposal] = [!(bytes[at + 15] & 2), bytes[at + 15] & 1 ? 'clear' : 'keep'] as const;
    result.patches.push({ file, x, y, width, height, milliseconds: triple(at + 12), blends, disposal });
  }
  return result;
}
