import type { Scope } from '../../core/scope.js';
import type { Uniforms } from '../../gl/program.js';
import { Texture } from '../../gl/texture.js';
import type { MaterialTexture } from './model.js';

/** A material's textures by their names in GLSL. `instead` is the tag's own map. They hold `data` unless `space` says so. */
export type MaterialMaps = Record<string, { from?: MaterialTexture; instead?: Texture; space?: 'color' }>;

const UNMOVED = [1, 0, 0, 0, 1, 0, 0, 0, 1];

const setOf = ({ uvSet = 0 }: MaterialTexture): number => uvSet;

/** Whether a texture is read anywhere but at the first UV set as it is. */
export const isPlaced = (map: MaterialMaps[string]): boolean =>
  !map.instead && !!map.from && (setOf(map.from) > 0 || !!map.from.transform?.some((value, i) => value !== UNMOVED[i]));

function useModelTexture(scope: Scope, map: MaterialTexture, space: 'color' | 'data'): Texture {
  const { image, wrap = 'repeat', nearest, mipmaps = true } = map;
  const pixels = { width: image.width, height: image.height, source: 'data' in image ? image.data : image };
  const key = ['model texture', image, space, wrap, nearest, mipmaps] as const;
  return scope.use(key, () => new Texture(pixels, { space, wrap, nearest, mipmaps, anisotropic: true }));
}

/**
 * For a map called `color`, this defines `colorMap(uv)`, which is white if the map is not set. If it is, there are also
 * `COLOR_MAP`, and `colorAt(uv)` for the place that it is read at. `uv` is the first UV set after the uv stage.
 */
export function useMaterialMaps(scope: Scope, maps: MaterialMaps) {
  const uniforms: Uniforms = {};
  const switches: Record<string, boolean> = {};
  let glsl = '';
  for (const [name, { from, instead, space }] of Object.entries(maps)) {
    const texture = instead ?? (from && useModelTexture(scope, from, space ?? 'data'));
    if (!texture) {
      glsl += `vec4 ${name}Map(vec2 uv) { return vec4(1); }\n`;
      continue;
    }
    const prefix = `u${name[0].toUpperCase()}${name.slice(1)}`;
    switches[`${name.replace(/[A-Z]/g, '_$&').toUpperCase()}_MAP`] = true;
    uniforms[`${prefix}Map`] = texture;
    uniforms[`${prefix}Transform`] = !instead && from!.transform ? [...from!.transform] : UNMOVED;
    uniforms[`${prefix}Set`] = instead ? 0 : setOf(from!);
    glsl += `
      uniform sampler2D ${prefix}Map;
      uniform mat3 ${prefix}Transform;
      uniform int ${prefix}Set;
      vec2 ${name}At(vec2 uv) { return placeUv(${prefix}Transform, ${prefix}Set, uv); }
      vec4 ${name}Map(vec2 uv) { return readMap(${prefix}Map, ${name}At(uv), ${name}At(vUvs.xy)); }
    `;
  }
  return { glsl, switches, uniforms };
}
