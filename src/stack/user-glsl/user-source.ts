// What a tag that runs users' GLSL does in its plan.
import type { Scope } from '../../core/scope.js';
import type { Texture, TextureOptions } from '../../gl/texture.js';
import { fileError, useFile } from '../../media/file.js';
import { useFlippedTexture } from '../../media/flipped.js';
import type { ImageSource } from '../../params/map.js';

const BLACK: ImageSource = { width: 1, height: 1, data: /* @__PURE__ */ Uint8Array.of(0, 0, 0, 255) };

/** A file of source text, and the URL that its own references start from. `undefined` while it loads. */
export function useSourceFile(scope: Scope, url: string): { text: string; base: string } | undefined {
  const file = useFile(scope, url);
  if (file?.kind === 'html') throw fileError(file.url, 'the server sent a web page instead');
  // Some Windows tools save text as UTF-16, which then starts with this byte.
  const encoding = file?.bytes[0] === 0xff ? 'utf-16le' : 'utf-8';
  return file && { text: new TextDecoder(encoding).decode(file.bytes), base: file.base };
}

/** A texture as users' shaders expect it: with its bottom row at v = 0, and black where there is no source. */
export const useSampler = (scope: Scope, source: ImageSource | null, options: TextureOptions): Texture | undefined =>
  useFlippedTexture(scope, source ?? BLACK, options);

/** Has the plan draw again whenever `target` fires `change`. */
export const redrawOnChange = (scope: Scope, target: EventTarget): void =>
  scope.own(['changes of', target], (signal) => target.addEventListener('change', scope.redraw, { signal }));
