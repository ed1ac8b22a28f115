import { sideLimit } from '../gl/side-limit.js';
import { Texture, type Pixels, type TextureOptions } from '../gl/texture.js';
import type { ColorSpace, ImageSource, RawImage } from '../params/map.js';
import type { Scope } from '../core/scope.js';
import { identity } from '../core/identity.js';
import { LEND_PICTURE, useElement, type LendsPicture } from './by-id.js';
import { decodePixels, toBitmap } from './decode-image.js';
import { credentialsOf, fileError, useDecoded, useFile, type LoadedFile } from './file.js';
import { checkImageSize } from '../core/limits.js';
import { livePixels, liveSize, type LiveSource } from './live-pixels.js';
import { firstFrame, TimedVideo } from './video.js';

/** Elements may come from another window, where `instanceof` would not know them. */
const isTag = <Name extends keyof HTMLElementTagNameMap>(
  source: unknown,
  name: Name,
): source is HTMLElementTagNameMap[Name] => (source as Element).localName === name;

/** The file behind a source, if it has one. An `<img>` is fetched again, so that it is read just as its URL would be. */
export function fileOf(source: ImageSource): string | Blob | undefined {
  if (typeof source === 'string' || 'arrayBuffer' in source) return source;
  const url = isTag(source, 'img') && (source.currentSrc || source.src);
  // A blob URL is often revoked as soon as its image has loaded.
  return url && !url.startsWith('blob:') ? url : undefined;
}

function useLive(scope: Scope, source: LiveSource): Pixels {
  const [width, height] = liveSize(source);
  scope.live = true;
  scope.gates.push({
    ready() {
      const video = 'videoWidth' in source;
      if (
        (video ? source.videoWidth : source.width) !== width ||
        (video ? source.videoHeight : source.height) !== height
      )
        scope.invalidate();
      return true;
    },
  });
  return scope.use(['live', width, height, source], () => livePixels(source));
}

function useRaw(scope: Scope, image: RawImage): Pixels {
  const { width, height, data, key = identity(image) } = image;
  if (data.length !== width * height * 4)
    throw new Error(`an image of ${width} by ${height} needs ${width * height * 4} values, not ${data.length}`);
  return scope.use(['raw', key], () => ({ width, height, source: data }));
}

function useFilePixels(scope: Scope, source: string | Blob, file: LoadedFile, space: ColorSpace): Pixels | undefined {
  switch (file.kind) {
    case 'image':
      return useDecoded(scope, file, `image ${space}`, () => decodePixels(file.bytes, space));
    case 'svg':
      return scope.use('svg code', () => import('./svg/svg-pixels.js'))?.useSvgPixels(scope, file);
    case 'exr':
      return useDecoded(scope, file, 'exr', async () => {
        const { decodeExr, exrSize } = await import('./exr.js');
        const size = exrSize(file.bytes);
        const side = Math.max(size.width, size.height);
        checkImageSize(size);
        return decodeExr(file.bytes, sideLimit(side) / side);
      });
    case 'video': {
      const owner = `video ${identity(scope.owner)}`;
      const timed = scope.use(
        `${owner} element ${file.key}`,
        () => new TimedVideo(file.url || source, credentialsOf(scope.element), scope.invalidate),
      );
      useDecoded(scope, file, owner, (signal) => firstFrame(timed.video, signal));
      scope.gates.push(timed);
      return timed.video.videoWidth ? useLive(scope, timed.video) : undefined;
    }
    default:
      throw fileError(
        file.url,
        file.kind === 'html' ? 'the server sent a web page instead' : `it is a ${file.kind} file, not an image`,
      );
  }
}

/** The pixels of any image source, shared with every other tag that shows it. `undefined` while they load. */
export function usePixels(scope: Scope, given: ImageSource, space: ColorSpace): Pixels | undefined {
  const source = useElement(scope, given);
  if (LEND_PICTURE in Object(source)) return (source as unknown as LendsPicture)[LEND_PICTURE](scope);
  const address = fileOf(source);
  if (address) {
    const file = useFile(scope, address);
    return file && useFilePixels(scope, address, file, space);
  }
  const key = identity(source as object);
  if ('data' in (source as object)) return useRaw(scope, source as RawImage);
  scope.files.push(key);
  if (isTag(source, 'video')) {
    scope.use(['first frame', key, source.currentSrc], (signal) =>
      firstFrame(source, signal).catch((error) => Promise.reject(fileError(source.currentSrc, error))),
    );
    return source.videoWidth ? useLive(scope, source) : undefined;
  }
  if ('getContext' in (source as object)) return useLive(scope, source as LiveSource);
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
