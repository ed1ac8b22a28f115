import {
  turning,
  useSoftened,
  useTexture,
  type Scope,
  type Uniforms,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type Values,
} from '../../src/index.js';
import { choiceFeatures } from '../../src/kit.js';
import { charactersOf } from './characters.js';
import { drawGlyphs } from './glyphs.js';
import { params } from './params.js';

/** Text and logos have one tone or few, so they are printed in their own colours, straight on the page. */
export function defaults({ colors, pattern }: Values<typeof params>, subject: Subject): Preset<typeof params> {
  const paper = { colors: '#f7f2e7, #1d1b3a' };
  if (pattern === 'cmyk') return { ...paper, ...(subject.silhouette && { detail: 0.75, ripple: 0.4 }) };
  if (subject.label || (!subject.fillsBox && subject.silhouette))
    return colors ? { detail: 0.25, ripple: 0.4 } : { colors: 'transparent, black', tint: 1, detail: 0, ripple: 0.4 };
  if (subject.solid) return { colors: 'transparent, #3b2fe0, #7a3cff, #ff4f8b, #ff9d3a' };
  return pattern === 'ascii' && !colors ? { colors: '#08080d, #fff', tint: 1 } : paper;
}

/** The sheet of characters for `ascii`. */
function useGlyphs(scope: Scope, text: string): Uniforms {
  const given = charactersOf(text);
  const characters = given.length ? given : charactersOf(params.characters.default);
  const sheet = scope.use(['glyphs', text], () => drawGlyphs(characters));
  return { uGlyphs: useTexture(scope, sheet, { mipmaps: true })!, uGlyphCount: characters.length };
}

export function setup(values: Values<typeof params>, { scope, subject }: LayerContext): LayerSetup {
  const { unit } = subject;
  /** The distance between marks, in CSS pixels. A small subject needs a finer screen, and so do four inks. */
  const pitch = (): number =>
    values.scale * Math.min(10, Math.max(3, (values.pattern === 'cmyk' ? 0.25 : 0.34) * Math.sqrt(unit)));
  const ascii = values.pattern === 'ascii';
  return {
    ...turning(values, [0.05, -0.07, 0.09, 0.2], { pitch: pitch() }),
    animated: !!(values.speed && values.ripple),
    features: {
      ...choiceFeatures(params.pattern, values.pattern),
      rippled: values.ripple > 0,
      grainy: values.grain > 0,
    },
    inputs: (soFar) => [
      useSoftened(scope, soFar, 'screened', { radius: () => 0.22 * pitch(), extend: true }),
      { uniforms: ascii ? useGlyphs(scope, values.characters) : { uGlyphs: soFar.target, uGlyphCount: 0 } },
    ],
  };
}
