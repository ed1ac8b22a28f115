import { imageDimensionsFromData } from 'image-dimensions';
import { isWebKit } from '../core/engine.js';
import { checkImageSize } from '../core/limits.js';
import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';
import type { ColorSpace } from '../params/map.js';
import { ascii, damaged, pngChunks, type Bytes } from './png-chunks.js';
import { nextTask } from '../core/slices.js';

export type Decoded = Pixels & { dispose(): void };

/** Larger files are decoded one after another, so that a page never holds several at their full size. */
const LARGE_PIXELS = 4e6;
let lastLargeDecode: Promise<unknown> = Promise.resolve();

/**
 * Makes a bitmap that uploads as it is. It is scaled down if it is larger than the device's textures, or if its shorter
 * side is longer than `shortSide`.
 */
export async function toBitmap(image: ImageBitmapSource, space: ColorSpace, shortSide = Infinity): Promise<Decoded> {
  const options: ImageBitmapOptions = {
    premultiplyAlpha: space === 'picture' ? 'premultiply' : 'none',
    colorSpaceConversion: space === 'data' ? 'none' : 'default',
  };
  const full = await createImageBitmap(image, options).catch(() => Promise.reject(damaged()));
  checkImageSize(full);
  const { width, height } = full;
  const side = Math.max(width, height);
  const scale = sideLimit(side * Math.min(1, shortSide / Math.min(width, height))) / side;
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * scale)));
  let bitmap = full;
  const shrink = async (from: number[], resizeWidth: number, resizeHeight: number, resizeQuality: ResizeQuality) => {
    const large = bitmap;
    const resize = { ...options, resizeWidth, resizeHeight, resizeQuality };
    bitmap = await createImageBitmap(large, 0, 0, from[0], from[1], resize).finally(() => large.close());
  };
  // Averaging would invent ids and modes that a data map does not have.
  const averages = space !== 'data';
  // Exact halvings average every pixel, where WebKit's one large step would skip most.
  while (averages && bitmap.width >= 2 * across && bitmap.height >= 2 * down) {
    const halfWidth = bitmap.width >> 1;
    const halfHeight = bitmap.height >> 1;
    await shrink([2 * halfWidth, 2 * halfHeight], halfWidth, halfHeight, 'low');
    await nextTask();
  }
  if (bitmap.width > across || bitmap.height > down)
    await shrink([bitmap.width, bitmap.height], across, down, averages ? 'high' : 'pixelated');
  const dispose = () => bitmap.close();
  return { width: bitmap.width, height: bitmap.height, natural: [width, height], source: bitmap, dispose };
}

/** Whether the file may hold more than one frame. */
export function mayBeAnimated(bytes: Bytes): boolean {
  const start = ascii(bytes, 0, 32);
  if (/^RIFF[^]{4}WEBPVP8X/.test(start)) return !!(bytes[20] & 2);
  return /^GIF8|^[^]{4}ftyp[^]*avis/.test(start) || pngChunks(bytes).some(({ type }) => type === 'acTL');
}

export const imageSize = (bytes: Bytes): { width: number; height: number } =>
  imageDimensionsFromData(bytes) ?? { width: 0, height: 0 };

export interface DecodeOptions {
  /** Keeps all 16 bits of a PNG file of data, as floats. */
  deep?: boolean;
  /** Keeps no more pixels than this along the shorter side. */
  shortSide?: number;
}

/** Decodes a still image. A file past the size limit is refused from its header, before it takes any memory. */
export async function decodePixels(bytes: Bytes, space: ColorSpace, options: DecodeOptions = {}): Promise<Pixels> {
  const size = imageSize(bytes);
  checkImageSize(size);
  const chunks = pngChunks(bytes);
  // Byte 24 of a PNG file is its depth.
  const deep = !!options.deep && space === 'data' && chunks.length > 0 && bytes[24] === 16;
  // WebKit's bitmaps are colour-managed and pass through premultiplied alpha, whatever the options say.
  const altered = space !== 'picture' && isWebKit();
  const exact = (deep || altered) && (await (await import('./data/exact.js')).decodeExactly(bytes, space, deep));
  if (exact && !ArrayBuffer.isView(exact)) return exact;

  const decode = () => toBitmap(new Blob([exact || bytes]), space, options.shortSide);
  if (size.width * size.height < LARGE_PIXELS) return decode();
  const decoded = lastLargeDecode.then(decode);
  // The next file waits for this one, whether or not it fails, and must not keep its bitmap alive.
  lastLargeDecode = Promise.allSettled([decoded]).then(() => undefined);
  return decoded;
}
