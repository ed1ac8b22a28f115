// Adds to image files what editors and cameras add.
import { pngChunk } from '../support/images.js';

const ascii = (text) => [...new TextEncoder().encode(text)];
const uint32 = (...values) => values.flatMap((value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255));
const fixed = (...values) => uint32(...values.map((value) => Math.round(value * 65536)));
const PROFILE_NAME = [...ascii('linear'), 0, 0];
const zeros = (count) => Array(count).fill(0);

/** A PNG file with one more chunk, after its header and `skip` more bytes. */
export function withChunk(png, type, data, skip = 0) {
  const headerEnd = 33 + skip;
  return Uint8Array.from([...png.subarray(0, headerEnd), ...pngChunk(type, data), ...png.subarray(headerEnd)]);
}

/** The data of an `iCCP` chunk: sRGB's primaries with a linear response, which turns 128 into 188 when it is applied. */
export async function linearProfile() {
  const xyz = (...values) => [...ascii('XYZ '), ...zeros(4), ...fixed(...values)];
  const linear = [...ascii('curv'), ...zeros(4), ...uint32(1), 1, 0, 0, 0];
  const D50 = [0.9642, 1, 0.8249];
  const tags = Object.entries({
    wtpt: xyz(...D50),
    rXYZ: xyz(0.4361, 0.2225, 0.0139),
    gXYZ: xyz(0.3851, 0.7169, 0.0971),
    bXYZ: xyz(0.1431, 0.0606, 0.7141),
    rTRC: linear,
    gTRC: linear,
    bTRC: linear,
  });
  let size = 132 + 12 * tags.length;
  const table = tags.flatMap(([name, { length }]) => [...ascii(name), ...uint32((size += length) - length, length)]);
  const header = [
    ...uint32(size, 0, 0x02100000),
    ...ascii('mntrRGB XYZ '),
    ...zeros(12),
    ...ascii('acsp'),
    ...zeros(28),
    ...fixed(...D50),
    ...zeros(48),
  ];
  const profile = Uint8Array.from([...header, ...uint32(tags.length), ...table, ...tags.flatMap(([, data]) => data)]);
  const deflated = await new Response(
    new Blob([profile]).stream().pipeThrough(new CompressionStream('deflate')),
  ).bytes();
  return [...PROFILE_NAME, ...deflated];
}

/** A JPEG file with an EXIF orientation, 1 to 8. */
export function withOrientation(jpeg, orientation) {
  const entry = [0x01, 0x12, 0, 3, ...uint32(1), 0, orientation, 0, 0];
  const exif = [...ascii('Exif\0\0MM\0*'), ...uint32(8), 0, 1, ...entry, ...uint32(0)];
  return Uint8Array.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2, ...exif, ...jpeg.subarray(2)]);
}

/** A JPEG file with that profile. */
export async function withLinearProfile(jpeg) {
  const packed = new Blob([Uint8Array.from((await linearProfile()).slice(PROFILE_NAME.length))]);
  const profile = await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).bytes();
  const segment = [...ascii('ICC_PROFILE\0'), 1, 1, ...profile];
  return Uint8Array.from([
    0xff,
    0xd8,
    0xff,
    0xe2,
    ...uint32(segment.length + 2).slice(2),
    ...segment,
    ...jpeg.subarray(2),
  ]);
}
