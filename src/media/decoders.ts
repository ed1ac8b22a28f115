// A lazy chunk: the pixels of files and of elements.
import { Chunk } from '../core/chunk.js';
import type { Scope } from '../core/scope.js';
import type { Pixels } from '../gl/texture.js';
import type { ColorSpace, ImageSource } from '../params/map.js';
import { decodePixels, imageSize, mayBeAnimated, toBitmap } from './decode-image.js';
import { fileError, useDecoded, type LoadedFile } from './file.js';
import { useChanging, useVideoElement } from './live-pixels.js';

const animationChunk = new Chunk(() => import('./animation/animated-pixels.js'));
const svgChunk = new Chunk(() => import('./svg/svg-pixels.js'));
const videoChunk = new Chunk(() => import('./video.js'));

function useImageFile(scope: Scope, file: LoadedFile, space: ColorSpace, shortSide: number): Pixels | undefined {
  const { bytes } = file;
  const { width, height, animated } = scope.use(['image header', file.key], () => {
    try {
      return { ...imageSize(bytes), animated: mayBeAnimated(bytes) };
    } catch (error) {
      throw fileError(file.url, error);
    }
  });
  if (animated) return animationChunk.use(scope)?.useAnimatedPixels(scope, file, space);
  // One that would not even halve is kept whole, and is shared by tags of every size.
  if (Math.min(width, height) < 2 * shortSide) shortSide = Infinity;
  return useDecoded(scope, file, `image ${space} ${shortSide}`, () =>
    decodePixels(bytes, space, { deep: true, shortSide }),
  );
}

export function useFilePixels(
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
      return svgChunk.use(scope)?.useSvgPixels(scope, file);
    case 'exr':
      return useDecoded(scope, file, 'exr', async () => (await import('./data/exr.js')).decodeExr(file.bytes));
    case 'hdr':
      return useDecoded(scope, file, 'hdr', async () => (await import('./data/hdr.js')).decodeHdr(file.bytes));
    case 'video':
      return videoChunk.use(scope)?.useVideoFile(scope, file, source as Blob);
    default:
      throw fileError(
        file.url,
        file.kind === 'html' ? 'the server sent a web page instead' : `it is a ${file.kind} file, not an image`,
      );
  }
}

/** The pixels of a video, a canvas, a bitmap or an `<img>` whose file cannot be fetched again. */
export function useObjectPixels(scope: Scope, source: object, space: ColorSpace): Pixels | undefined {
  if ('videoWidth' in source) return useVideoElement(scope, source as HTMLVideoElement);
  if ('getContext' in source) return useChanging(scope, source as HTMLCanvasElement);
  const image = source as HTMLImageElement;
  return scope.use(['bitmap', space, image, image.src], async () => {
    await image.decode?.();
    return toBitmap(image, space);
  });
}
