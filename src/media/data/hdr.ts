// Radiance pictures, in Greg Ward's RGBE: three mantissas and a shared exponent.
import { checkImageSize } from '../../core/limits.js';
import { inSlices, type Steps } from '../../core/slices.js';
import { finite, resample, type Numbers } from './resample.js';

const damaged = () => new Error('the Radiance file is damaged, or of a kind that is not supported');

function* unpack(bytes: Uint8Array, at: number, width: number, height: number): Steps<Uint8Array> {
  const rgbe = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const row = rgbe.subarray(4 * width * y, 4 * width * (y + 1));
    const packed = bytes[at] === 2 && bytes[at + 1] === 2 && 256 * bytes[at + 2] + bytes[at + 3] === width;
    if (!packed) row.set(bytes.subarray(at, at + row.length));
    at += packed ? 4 : row.length;
    // Each channel of a packed row is a series of runs: one byte repeated, or bytes as they are.
    for (let channel = 0; packed && channel < 4; channel++) {
      for (let x = 0; x < width;) {
        const repeats = bytes[at] > 128;
        const end = x + bytes[at++] - (repeats ? 128 : 0);
        if (!(end > x && end <= width)) throw damaged();
        while (x < end) row[4 * x++ + channel] = bytes[repeats ? at : at++];
        if (repeats) at++;
      }
    }
    if (at > bytes.length) throw damaged();
    yield;
  }
  return rgbe;
}

export async function decodeHdr(bytes: Uint8Array): Promise<Numbers<Float32Array>> {
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, 1 << 16));
  const line = /\n([-+])Y +([1-9]\d*) +\+X +([1-9]\d*)\r?\n/.exec(start);
  if (!line || start.includes('_xyze')) throw damaged();
  const upward = line[1] === '+';
  const height = +line[2];
  const width = +line[3];
  checkImageSize({ width, height });
  const rgbe = await inSlices(unpack(bytes, line.index + line[0].length, width, height));
  const scales = Float64Array.from({ length: 256 }, (_, exponent) => exponent && 2 ** (exponent - 136));
  return inSlices(
    resample({ width, height }, Float32Array, (x, y, channel) => {
      const at = 4 * ((upward ? height - 1 - y : y) * width + x);
      return channel > 2 ? 1 : finite(rgbe[at + channel] * scales[rgbe[at + 3]]);
    }),
  );
}
