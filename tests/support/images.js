// Images made in the test. None passes through a canvas, so every byte is as written.
import { encode } from 'fast-png';

/** `color(x, y)` gives `[r, g, b]` or `[r, g, b, a]`. */
export function rawImage(width, height, color, Type = Uint8Array) {
  const data = new Type(width * height * 4);
  const opaque = Type === Float32Array ? 1 : 255;
  for (let i = 0; i < width * height; i++) {
    const [r, g, b, a = opaque] = color(i % width, Math.floor(i / width));
    data.set([r, g, b, a], i * 4);
  }
  return { width, height, data };
}

export const pngBytes = (width, height, color) => encode(rawImage(width, height, color));

export const dataUrl = (bytes, type = 'image/png') =>
  `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;

export const pngUrl = (width, height, color) => dataUrl(pngBytes(width, height, color));

export const solidUrl = (...rgba) => pngUrl(1, 1, () => rgba);

const uint32 = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** A PNG chunk, with its length and its checksum. */
export function pngChunk(type, data) {
  const body = [...new TextEncoder().encode(type), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...uint32(data.length), ...body, ...uint32(~crc)];
}

function filtered(row, above, step, filter) {
  const bytes = row.map((byte, i) => {
    const [left = 0, up = 0, corner = 0] = [row[i - step], above[i], above[i - step]];
    const [nearest] = [left, up, corner].sort(
      (a, b) => Math.abs(left + up - corner - a) - Math.abs(left + up - corner - b),
    );
    return byte - [0, left, up, (left + up) >> 1, nearest][filter];
  });
  return [filter, ...bytes];
}

/** A PNG file of any colour `type` and `depth`, whose rows use each filter in turn. `sample` takes x, y and a channel. */
export async function pngFile({ width, height, type, depth, interlaced = false, palette }, sample) {
  const channels = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }[type];
  // prettier-ignore
  const passes = interlaced ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
  const rows = [];
  for (const [left, top, across, down] of passes.map((digits) => [...digits].map(Number))) {
    for (let y = top, above = []; y < height && left < width; y += down) {
      let bits = '';
      for (let x = left; x < width; x += across)
        for (let channel = 0; channel < channels; channel++)
          bits += sample(x, y, channel).toString(2).padStart(depth, 0);
      const row = bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, 0), 2));
      rows.push(filtered(row, above, Math.ceil((channels * depth) / 8), rows.length % 5));
      above = row;
    }
  }
  const deflated = new Blob([Uint8Array.from(rows.flat())]).stream().pipeThrough(new CompressionStream('deflate'));
  return Uint8Array.from(
    [
      [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
      pngChunk('IHDR', [...uint32(width), ...uint32(height), depth, type, 0, 0, +interlaced]),
      palette ? pngChunk('PLTE', palette.flat()) : [],
      pngChunk('IDAT', await new Response(deflated).bytes()),
      pngChunk('IEND', []),
    ].flat(),
  );
}
