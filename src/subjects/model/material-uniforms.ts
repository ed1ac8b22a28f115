import type { Scope } from '../../core/scope.js';
import type { Opacity } from '../../gl/mesh-draw.js';
import type { Uniforms } from '../../gl/program.js';
import { useTexture } from '../../media/pixels.js';
import type { SubjectValues } from '../subject.js';
import type { MaterialMaps } from './material-maps.js';
import type { Material } from './model.js';

/** What every lighting model shares of a material, with the tag's own attributes applied. */
export interface MaterialUniforms {
  opacity: Opacity;
  doubleSided: boolean;
  /** Its alpha cuts holes. */
  cut: boolean;
  uniforms: Uniforms;
}

/** A shape's colour when it is given none: it shows on white and on black, and so does snow on it. */
const SLATE_BLUE = [0.13, 0.2, 0.38, 1];
const WHITE = [1, 1, 1, 1];

/** The tag's `base-map` and `normal-map`. */
export const useOwnMaps = (scope: Scope, { baseMap, normalMap, wrap }: SubjectValues) => ({
  base: baseMap ? useTexture(scope, baseMap, { space: 'color', wrap, anisotropic: true }) : undefined,
  normal: normalMap ? useTexture(scope, normalMap, { wrap }) : undefined,
});

type OwnMaps = ReturnType<typeof useOwnMaps>;

export const commonMaps = (material: Material, own: OwnMaps): MaterialMaps => ({
  color: { from: material.colorTexture, instead: own.base, space: 'color' },
  emissive: { from: material.emissiveTexture, space: 'color' },
  normal: { from: material.normalTexture, instead: own.normal },
});

/** `builtIn` says that the material is a shape's, and `translucent` that a layer or the lighting lowers its alpha. */
export function useMaterialUniforms(
  scope: Scope,
  material: Material,
  values: SubjectValues,
  own: OwnMaps,
  { builtIn, translucent }: { builtIn: boolean; translucent: boolean },
): MaterialUniforms {
  const tint = (): readonly number[] => values.baseColor ?? (builtIn && !own.base ? SLATE_BLUE : WHITE);
  const alpha = own.base ? (material.alpha ?? 'cutout') : material.alpha;
  const cut = alpha === 'cutout' || (!!alpha && scope.derive(() => values.alphaCutoff !== null));
  const ownOpacity = cut ? 'cutout' : (alpha ?? 'opaque');
  const opacity = translucent || scope.derive(() => tint()[3] < 1) ? 'blend' : ownOpacity;
  return {
    opacity,
    cut,
    // The holes in a shape show its inside.
    doubleSided: !!material.doubleSided || (builtIn && opacity === 'cutout'),
    uniforms: {
      uColor: scope.follow(() => WHITE.map((_, i) => (material.color?.[i] ?? 1) * (i < 3 ? tint()[i] : 1))),
      uEmissive: material.emissive?.slice(0, 3) ?? [0, 0, 0],
      uAlpha: scope.follow(() => [alpha && !cut ? 1 : 0, tint()[3], values.alphaCutoff ?? material.alphaCutoff ?? 0.5]),
      uNormalScale: own.normal ? 1 : (material.normalScale ?? 1),
    },
  };
}
