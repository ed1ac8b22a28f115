import type { Uniforms } from '../gl/program.js';
import { isMap, type ImageSource } from '../params/map.js';
import type { Params, Values } from '../params/param.js';
import type { Scope } from '../core/scope.js';
import { useTexture } from '../media/pixels.js';

const WHITE: ImageSource = { width: 1, height: 1, data: /* @__PURE__ */ new Uint8Array([255, 255, 255, 255]) };

/** A repeating texture for each map of a table. One that is not set is white. */
export function useMapUniforms(scope: Scope, params: Params, values: Values): Uniforms {
  const uniforms: Uniforms = {};
  for (const [name, param] of Object.entries(params)) {
    if (isMap(param))
      uniforms[name] = useTexture(scope, (values[name] as ImageSource) ?? WHITE, { ...param, wrap: 'repeat' })!;
  }
  return uniforms;
}
