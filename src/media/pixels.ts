import { identity } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { Texture, type Pixels, type TextureOptions } from '../gl/texture.js';
import type { ColorSpace, ImageSource, RawImage } from '../params/map.js';
import { LEND_PICTURE, useElement, type LendsPicture } from './by-id.js';
import { decodePixels, imageSize, mayBeAnimated, toBitmap } from './decode-image.js';
import { fileError, useDecoded, useFile, type LoadedFile } from './file.js';
import { useChanging, useVideoElement } from './live-pixels.js';

/** Elements may come from another window, where `instanceof` would not know them. */
const isTag = <Name extends keyof HTMLElementTagNameMap>(
  source: unknown,
  name: Name,
): source is HTMLElementTagNameMap[Name] => (source as Element).localName === name;

/** The file behind a source, if it has one. An `<img>` is fetched again, so that it is read just as its URL would be. */
export function fileOf(source: ImageSource): string | Blob | HTMLImageElement | undefined {
  if (typeof source === 'string' || 'arrayBuffer' in source) return source;
  const url = isTag(source, 'img') && (source.currentSrc || source.src);
  // A blob URL is often revoked as soon as its image has loaded.
  return url && !url.startsWith('blob:') ? source : undefined;
}

function useRaw(scope: Scope, image: RawImage): Pixels {
  const { width, height, data, key = identity(image) } = image;
  if (data.length !== width * height * 4)
    throw new Error(`an image of ${width} by ${height} needs ${width * height * 4} values, not ${data.length}`);
  return scope.use(['raw', key], () => ({ width, height, source: data }));
}

function useImageFile(scope: Scope, file: LoadedFile, space: ColorSpace, shortSide: number): Pixels | undefined {
  const { bytes } = file;
  const { width, height, animated } = scope.use(['image header', file.key], () => {
    try {
      return { ...imageSize(bytes), animated: mayBeAnimated(bytes) };
    } catch (error) {
      throw fileError(file.url, error);
    }
  });
  if (animated)
    return scope
      .use('animation code', () => import('./animation/animated-pixels.js'))
      ?.useAnimatedPixels(scope, file, space);
  // One that would not even halve is kept whole, and is shared by tags of every size.
  if (Math.min(width, height) < 2 * shortSide) shortSide = Infinity;
  return useDecoded(scope, file, `image ${space} ${shortSide}`, () =>
    decodePixels(bytes, space, { deep: true, shortSide }),
  );
}

function useFilePixels(
  scope: Scope,
  source: ImageSource,
  file: LoadedFile,
  space: ColorSpace,
  shortSide: number,
): Pixels | undefined {
  switch (file.kind) {
    case 'image':
      return useImageFile(scope, file, space, shortSide);
    case 'svg':
      return scope.use('svg code', () => import('./svg/svg-pixels.js'))?.useSvgPixels(scope, file);
    case 'exr':
      return useDecoded(scope, file, 'exr', async () => (await import('./data/exr.js')).decodeExr(file.bytes));
    case 'hdr':
      return useDecoded(scope, file, 'hdr', async () => (await import('./data/hdr.js')).decodeHdr(file.bytes));
    case 'video':
      return scope.use('video code', () => import('./video.js'))?.useVideoFile(scope, file, source as Blob);
    default:
      throw fileError(
        file.url,
        file.kind === 'html' ? 'the server sent a web page instead' : `it is a ${file.kind} file, not an image`,
      );
  }
}

/**
 * The pixels of any image source, shared with every other tag that shows it. `undefined` while they load. A still file
 * may be scaled down until its shorter side is `shortSide`.
 */
export function usePixels(
  scope: Scope,
  given: ImageSource,
  space: ColorSpace,
  shortSide = Infinity,
): Pixels | undefined {
  const source = useElement(scope, given);
  if (LEND_PICTURE in Object(source)) return (source as unknown as LendsPicture)[LEND_PICTURE](scope);
  const address = fileOf(source);
  if (address) {
    const file = useFile(scope, address);
    return file && useFilePixels(scope, address, file, space, shortSide);
  }
  const key = identity(source as object);
  if ('data' in (source as object)) return useRaw(scope, source as RawImage);
  scope.files.push(key);
  if (isTag(source, 'video')) return useVideoElement(scope, source);
  if ('getContext' in (source as object)) return useChanging(scope, source as HTMLCanvasElement);
  const image = source as HTMLImageElement;
  return scope.use(['bitmap', space, key, image.src], async () => {
    await image.decode?.();
    return toBitmap(image, space);
  });
}

/** The page's one texture for these pixels and options. */
export function textureOf(scope: Scope, pixels: Pixels, options: TextureOptions = {}): Texture {
  const { space = 'data', nearest = false, mipmaps, wrap } = options;
  if (pixels.drawn) return pixels.drawn.texture(options);
  return scope.use(['texture', pixels, space, nearest, mipmaps, wrap], () => new Texture(pixels, options));
}

/** A texture for any image source, to give to a pass as a uniform. `undefined` while it loads. */
export function useTexture(scope: Scope, source: ImageSource, options: TextureOptions = {}): Texture | undefined {
  const pixels = usePixels(scope, source, options.space ?? 'data');
  return pixels && textureOf(scope, pixels, options);
}
