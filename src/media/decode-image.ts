import { imageDimensionsFromData } from 'image-dimensions';
import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';
import type { ColorSpace } from '../params/map.js';
import { checkImageSize } from '../core/limits.js';

export type Decoded = Pixels & { dispose(): void };

const damaged = (): Error => new Error('it is damaged, or not an image that this browser can decode');

/** Makes a bitmap that uploads as it is, scaled down if it is larger than the device's textures. */
export async function toBitmap(image: ImageBitmapSource, space: ColorSpace): Promise<Decoded> {
  const options: ImageBitmapOptions = {
    premultiplyAlpha: space === 'picture' ? 'premultiply' : 'none',
    colorSpaceConversion: space === 'data' ? 'none' : 'default',
  };
  let bitmap = await createImageBitmap(image, options).catch(() => {
    throw damaged();
  });
  checkImageSize(bitmap);
  const side = Math.max(bitmap.width, bitmap.height);
  const scale = sideLimit(side) / side;
  if (scale < 1) {
    const large = bitmap;
    const [resizeWidth, resizeHeight] = [large.width, large.height].map((length) =>
      Math.max(1, Math.round(length * scale)),
    );
    // Averaging would invent ids and modes that a data map does not have.
    bitmap = await createImageBitmap(large, {
      ...options,
      resizeWidth,
      resizeHeight,
      resizeQuality: space === 'data' ? 'pixelated' : 'high',
    });
    large.close();
  }
  return { width: bitmap.width, height: bitmap.height, source: bitmap, dispose: () => bitmap.close() };
}

/** Refuses a file past the size limit from its header, before it takes any memory. Lists a PNG file's chunks. */
function inspect(bytes: Uint8Array): string {
  const size = imageDimensionsFromData(bytes);
  if (size) checkImageSize(size);
  if (size?.type !== 'png') return '';
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let chunks = '';
  for (let at = 8; !chunks.endsWith('IEND'); at += 12 + view.getUint32(at)) {
    // Some browsers would decode the rows that are there, and leave the rest empty.
    if (at + 8 > bytes.length) throw damaged();
    chunks += ` ${String.fromCharCode(...bytes.subarray(at + 4, at + 8))}`;
  }
  return chunks;
}

/** Decodes an image file to a bitmap. */
export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, space: ColorSpace): Promise<Decoded> {
  inspect(bytes);
  return toBitmap(new Blob([bytes]), space);
}

/**
 * Decodes an image file to pixels that are exact in every browser. WebKit's bitmaps are colour-managed and pass through
 * premultiplied alpha whatever the options say, so there a PNG map that either would change is decoded in script.
 */
export async function decodePixels(bytes: Uint8Array<ArrayBuffer>, space: ColorSpace): Promise<Pixels> {
  const chunks = space !== 'picture' && navigator.vendor.startsWith('Apple') && inspect(bytes);
  const managed = chunks && /iCCP|gAMA|cHRM|cICP/.test(chunks);
  // Byte 25 is the colour type, in which 4 stands for an alpha channel.
  const translucent = chunks && (bytes[25] & 4 || chunks.includes('tRNS'));
  if (managed ? space !== 'data' : !translucent) return decodeImage(bytes, space);
  const { decodePngMap } = await import('./png-map.js');
  try {
    return decodePngMap(bytes);
  } catch {
    throw damaged();
  }
}
