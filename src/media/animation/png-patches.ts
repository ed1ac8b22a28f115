import { pngChunks, viewOf, type Bytes } from '../png-chunks.js';
import { pngChunk } from '../write-png.js';
import type { Patches } from './patches.js';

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
    const own: typeof rows = [];
    rows = own;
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
