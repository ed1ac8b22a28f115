import { Chunk } from '../core/chunk.js';
import { identity } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { Texture, type Pixels, type TextureOptions } from '../gl/texture.js';
import { createVideoDecoder, VideoColorTexture } from '../gl/video-texture.js';
import type { ColorSpace, ImageSource, RawImage } from '../params/map.js';
import { useElement } from './by-id.js';
import { LEND_PICTURE, type LendsPicture } from './lending.js';
import { useFile } from './file.js';
import { isSoundOnly, useSoundPixels } from './sound-pixels.js';

const decodersChunk = new Chunk(() => import('./decoders.js'));

/** The file behind a source, if it has one. An `<img>` is fetched again, so that it is read just as its URL would be. */
export function fileOf(source: ImageSource): string | Blob | HTMLImageElement | undefined {
  if (typeof source === 'string' || 'arrayBuffer' in source) return source;
  // It may come from another window, where `instanceof` would not know it.
  const image = source as HTMLImageElement;
  const url = image.localName === 'img' && (image.currentSrc || image.src);
  // A blob URL is often revoked as soon as its image has loaded.
  return url && !url.startsWith('blob:') ? image : undefined;
}

/** The URL of such a file, as far as it has one. */
export const urlOf = (file: string | Blob | HTMLImageElement): string =>
  typeof file === 'string' ? file : 'currentSrc' in file ? file.currentSrc : '';

function useRaw(scope: Scope, image: RawImage): Pixels {
  const { width, height, data, key = identity(image) } = image;
  if (data.length !== width * height * 4)
    throw new Error(`an image of ${width} by ${height} needs ${width * height * 4} values, not ${data.length}`);
  return scope.use(['raw', key], () => ({ width, height, source: data }));
}

/** Asking early has the code travel beside the file. */
export const useDecoders = (scope: Scope) => decodersChunk.use(scope);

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
  if (isSoundOnly(source)) return useSoundPixels(scope, source, () => source);
  const address = fileOf(source);
  if (!address && 'data' in (source as object)) return useRaw(scope, source as RawImage);
  const decoders = useDecoders(scope);
  if (address) {
    const file = useFile(scope, address);
    return file && decoders?.useFilePixels(scope, address, file, space, shortSide);
  }
  scope.files.push(identity(source as object));
  return decoders?.useObjectPixels(scope, source as object, space);
}

/** The page's one texture for these pixels and options. */
export function textureOf(scope: Scope, pixels: Pixels, options: TextureOptions = {}): Texture {
  const { space = 'data', nearest = false, mipmaps, anisotropic, wrap } = options;
  if (pixels.drawn) return pixels.drawn.texture(options);
  const wideGamut = space !== 'data' && !!scope.layout.wideGamut;
  const key = ['texture', pixels, space, nearest, mipmaps, anisotropic, wideGamut, wrap] as const;
  if (!pixels.video || space !== 'color') return scope.use(key, () => new Texture(pixels, { ...options, wideGamut }));

  const texture = scope.use(key, () => new VideoColorTexture(pixels, { ...options, wideGamut }));
  const decoder = scope.use('video decoder', createVideoDecoder);
  scope.gates.push(decoder);
  scope.steps.push(() => texture.update(decoder));
  return texture;
}

/** A texture for any image source, to give to a pass as a uniform. `undefined` while it loads. */
export function useTexture(scope: Scope, source: ImageSource, options: TextureOptions = {}): Texture | undefined {
  const pixels = usePixels(scope, source, options.space ?? 'data');
  return pixels && textureOf(scope, pixels, options);
}
