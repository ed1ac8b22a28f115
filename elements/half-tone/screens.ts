// A lazy chunk: the screens, and the sheet of characters for `ascii`.
import { useTexture, type Scope, type Uniforms } from '../../src/index.js';
import { charactersOf } from './characters.js';
import { drawGlyphs } from './glyphs.js';
import { params } from './params.js';

export { default as glsl } from './screens.glsl';

export function useGlyphs(scope: Scope, text: string): Uniforms {
  const given = charactersOf(text);
  const characters = given.length ? given : charactersOf(params.characters.default);
  const sheet = scope.use(['glyphs', text], () => drawGlyphs(characters));
  return { uGlyphs: useTexture(scope, sheet, { mipmaps: true })!, uGlyphCount: characters.length };
}
