// A lazy chunk: maps whose numbers `createImageBitmap()` would change.
import { sideLimit } from '../../gl/side-limit.js';
import type { Pixels } from '../../gl/texture.js';
import type { ColorSpace } from '../../params/map.js';
import { pngChunks, type Bytes } from '../png-chunks.js';
import { decodePngMap } from './png-map.js';

/** A JPEG file whose profile no decoder will know for one. Its pixels and its orientation stay. */
function withoutProfile(bytes: Bytes): Bytes {
  const copy = bytes.slice();
  const APP2 = 0xe2;
  const APP9 = 0xe9;
  const SCAN = 0xda;
  for (let at = 2; copy[at] === 0xff && copy[at + 1] !== SCAN; at += 2 + 256 * copy[at + 2] + copy[at + 3])
    if (copy[at + 1] === APP2) copy[at + 1] = APP9;
  return copy;
}

/** WebKit decodes an `<img>` anew for an upload, and then does as the upload asks. */
async function asElement(bytes: Bytes): Promise<Pixels | undefined> {
  const source = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes])) });
  // A page's policy may forbid the URL.
  await source.decode().catch(() => {});
  URL.revokeObjectURL(source.src);
  const { naturalWidth: width, naturalHeight: height } = source;
  const side = Math.max(width, height);
  return side && sideLimit(side) === side ? { width, height, source } : undefined;
}

/** The file's pixels, or bytes from which a bitmap gets them right, or nothing if the file's own bytes will do. */
export async function decodeExactly(
  bytes: Bytes,
  space: ColorSpace,
  deep: boolean,
): Promise<Pixels | Bytes | undefined> {
  if (bytes[0] === 0xff) return space === 'data' ? withoutProfile(bytes) : undefined;
  const chunks = pngChunks(bytes);
  if (!chunks.length) return asElement(bytes);
  const has = (pattern: RegExp) => chunks.some(({ type }) => pattern.test(type));
  // Byte 25 is the colour type, in which 4 stands for an alpha channel.
  const translucent = bytes[25] & 4 || has(/tRNS/);
  const managed = has(/iCCP|gAMA|cHRM|cICP/);
  if (deep || (managed ? space === 'data' : translucent)) return decodePngMap(chunks, deep);
  return translucent ? asElement(bytes) : undefined;
}
