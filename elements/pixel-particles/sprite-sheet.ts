import { useTexture, type RawImage, type Scope, type Uniforms } from '../../src/index.js';
import { useGlyphs } from './glyphs.js';
import type { EmitterValues } from './params.js';

export const WHITE: RawImage = { width: 1, height: 1, data: new Uint8Array(4).fill(255) };

export interface SpriteSheet {
  readonly texture: Uniforms[string];
  /** It is an image or text, and not a built-in sprite. */
  readonly own: boolean;
  /** The first so many frames take `colors`. */
  readonly tinted: number;
  /** The rows that describe the sheet, as the shader needs them. */
  fit(v: EmitterValues): Partial<EmitterValues>;
}

/** The texture that `src` or `sprite-text` makes. */
export function useSpriteSheet(
  scope: Scope,
  element: Element,
  { src, spriteText, smooth }: EmitterValues,
): SpriteSheet {
  const glyphs = !src && spriteText.trim() ? useGlyphs(scope, element, spriteText) : undefined;
  const image = src ?? glyphs?.image;
  const texture = useTexture(scope, image ?? WHITE, smooth ? { space: 'picture' } : { space: 'color', nearest: true })!;
  return {
    texture,
    own: !!image,
    tinted: glyphs?.letters ?? 1e6,
    fit(v) {
      const [across, down] = glyphs?.sheet ?? v.sheet.map(Math.round);
      return {
        sheet: [across, down],
        sheetFrames: glyphs?.count ?? Math.min(v.sheetFrames ?? Infinity, across * down),
        sheetFps: v.sheetFps ?? (glyphs ? 0 : -1),
        aspect: v.aspect * (image && texture ? (texture.pixels.width * down) / (texture.pixels.height * across) : 1),
      };
    },
  };
}
