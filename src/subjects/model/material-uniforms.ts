import type { Material, MaterialTexture } from './model.js';
import { useTexture } from '../../media/pixels.js';
import type { Uniforms } from '../../gl/program.js';
import type { Opacity } from '../../gl/mesh-draw.js';
import { Texture, type TextureOptions } from '../../gl/texture.js';
import type { Scope } from '../../core/scope.js';
import type { SubjectValues } from '../subject.js';

/** A material once the tag's own attributes have had their say. */
export interface MaterialUniforms {
  opacity: Opacity;
  doubleSided: boolean;
  /** The names to define in the shader. */
  switches: Record<string, unknown>;
  uniforms: Uniforms;
}

/** A shape's colour when it is given none: it shows on white and on black, and so does snow on it. */
const SLATE_BLUE = [0.13, 0.2, 0.38, 1];
const WHITE = [1, 1, 1, 1];
const UNMOVED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** The tag's `base-map` and `normal-map`. */
export const useOwnMaps = (scope: Scope, { baseMap, normalMap, wrap }: SubjectValues) => ({
  base: baseMap ? useTexture(scope, baseMap, { space: 'color', wrap }) : undefined,
  normal: normalMap ? useTexture(scope, normalMap, { wrap }) : undefined,
});

function useModelTexture(scope: Scope, map: MaterialTexture, space: TextureOptions['space']): Texture {
  const { image, wrap = 'repeat', nearest, mipmaps = true } = map;
  const pixels = { width: image.width, height: image.height, source: 'data' in image ? image.data : image };
  const key = ['model texture', image, space, wrap, nearest, mipmaps] as const;
  return scope.use(key, () => new Texture(pixels, { space, wrap, nearest, mipmaps }));
}

/** `builtIn` says that the material is a shape's, and `translucent` that a layer lowers its alpha. */
export function useMaterialUniforms(
  scope: Scope,
  material: Material,
  values: SubjectValues,
  own: ReturnType<typeof useOwnMaps>,
  { builtIn, translucent }: { builtIn: boolean; translucent: boolean },
): MaterialUniforms {
  const tint = (): readonly number[] => values.baseColor ?? (builtIn && !own.base ? SLATE_BLUE : WHITE);
  const alpha = own.base ? (material.alpha ?? 'cutout') : material.alpha;
  const cut = alpha === 'cutout' || (!!alpha && scope.derive(() => values.alphaCutoff !== null));
  const opacity = translucent || scope.derive(() => tint()[3] < 1) ? 'blend' : cut ? 'cutout' : (alpha ?? 'opaque');
  const uniforms: Uniforms = {
    uColor: scope.follow(() => (material.color ?? WHITE).map((channel, i) => channel * (i < 3 ? tint()[i] : 1))),
    uEmissive: material.emissive ?? [0, 0, 0],
    // Whether the material's own alpha counts; the tag's alpha; the cut-off; and how much light counts.
    uMaterial: scope.follow(() => [
      +(!!alpha && !cut),
      tint()[3],
      values.alphaCutoff ?? material.alphaCutoff ?? 0.5,
      +!material.unlit,
    ]),
    uNormalScale: own.normal ? 1 : (material.normalScale ?? 1),
  };
  const addMap = (name: string, space: TextureOptions['space'], map?: MaterialTexture, instead?: Texture) => {
    const texture = instead ?? (map && useModelTexture(scope, map, space));
    if (!texture) return false;
    uniforms[`u${name}Map`] = texture;
    uniforms[`u${name}Transform`] = !instead && map!.transform ? [...map!.transform] : UNMOVED;
    uniforms[`u${name}Second`] = !instead && !!map!.secondUvs;
    return true;
  };
  return {
    opacity,
    // The holes in a shape show its inside.
    doubleSided: !!material.doubleSided || (builtIn && opacity === 'cutout'),
    switches: {
      COLOR_MAP: addMap('Color', 'color', material.colorTexture, own.base),
      EMISSIVE_MAP: addMap('Emissive', 'color', material.emissiveTexture),
      NORMAL_MAP: addMap('Normal', 'data', material.normalTexture, own.normal),
      CUT: cut,
    },
    uniforms,
  };
}
