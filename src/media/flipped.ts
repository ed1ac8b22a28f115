import { FlippedTexture } from '../gl/flipped-texture.js';
import type { Texture, TextureOptions } from '../gl/texture.js';
import type { ImageSource } from '../params/map.js';
import type { Scope } from '../core/scope.js';
import { useElement } from './by-id.js';
import { usePixels } from './pixels.js';
import { isSoundOnly, useSoundTexture } from './sound-pixels.js';

/** As `useTexture()` for a data map, but with the bottom row at v = 0, which is OpenGL's custom. */
export function useFlippedTexture(
  scope: Scope,
  given: ImageSource,
  options: Omit<TextureOptions, 'space'> = {},
): Texture | undefined {
  const source = useElement(scope, given);
  if (isSoundOnly(source)) return useSoundTexture(scope, source, () => source);
  const pixels = usePixels(scope, source, 'data');
  if (!pixels) return;
  if (pixels.drawn) return pixels.drawn.texture(options, true);
  return scope.use(
    ['flipped', pixels, options.nearest, options.mipmaps, options.wrap],
    () => new FlippedTexture(pixels, options),
  );
}
