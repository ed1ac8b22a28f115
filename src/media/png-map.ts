import { decode } from 'fast-png';
import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';

/** Decodes a PNG file to 8-bit RGBA with straight alpha and no colour management, within the device's texture size. */
export function decodePngMap(bytes: Uint8Array): Pixels {
  const { width, height, data, depth, channels, palette, transparency } = decode(bytes);
  const rowBytes = Math.ceil((width * depth) / 8);
  const most = 2 ** depth - 1;
  // Samples of under 8 bits have one channel, and are packed from the high end of each byte.
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most
      : data[(y * width + x) * channels + channel];

  const side = Math.max(width, height);
  const [columns, rows] = [width, height].map((length) => Math.max(1, Math.round((length * sideLimit(side)) / side)));
  const source = new Uint8Array(columns * rows * 4);
  for (let i = 0; i < columns * rows; i++) {
    const x = Math.floor((((i % columns) + 0.5) * width) / columns);
    const y = Math.floor(((Math.floor(i / columns) + 0.5) * height) / rows);
    const entry = channels === 1 && palette?.[sample(x, y, 0)];
    let keyed = !!transparency;
    for (let c = 0; c < 3; c++) {
      const channel = channels < 3 ? 0 : c;
      const value = sample(x, y, channel);
      keyed &&= value === transparency![channel];
      source[i * 4 + c] = entry ? entry[c] : Math.round((value * 255) / most);
    }
    const alpha = channels % 2 ? (keyed ? 0 : most) : sample(x, y, channels - 1);
    source[i * 4 + 3] = entry ? (entry[3] ?? 255) : Math.round((alpha * 255) / most);
  }
  return { width: columns, height: rows, source };
}
