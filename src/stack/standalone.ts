import type { Scope } from '../core/scope.js';
import type { Uniforms } from '../gl/program.js';
import { useTexture } from '../media/pixels.js';
import { isMap, type ImageSource } from '../params/map.js';
import type { Params, Preset, Values } from '../params/param.js';
import { usePass } from '../picture/pass.js';
import { withoutComments } from '../shading/stages.js';
import { declareUniforms, paramDeclarations, useUniforms } from '../shading/uniforms.js';
import srgb from '../picture/srgb.glsl';
import type { Definition } from './definition.js';
import standaloneMain from './standalone.glsl';

export interface StandaloneOptions<P extends Params, Name extends string> extends Pick<
  Definition,
  'size' | 'stillTime'
> {
  params: P;
  presets?: Record<Name, Preset<P>>;
  /**
   * Defines `vec4 paint(vec2 uv)`, which returns linear colour with straight alpha; `uv` runs from the top left. Each
   * parameter is a uniform of the same name, as are `float time` and `vec2 resolution`. A map is a `sampler2D`.
   */
  glsl: string;
  /** Shared GLSL that stands before it, and does not count in the line numbers of its errors. */
  include?: readonly string[];
}

const WHITE: ImageSource = { width: 1, height: 1, data: /* @__PURE__ */ new Uint8Array([255, 255, 255, 255]) };

/** A repeating texture for each map of a table. One that is not set is white. */
function useMapUniforms(scope: Scope, params: Params, values: Values): Uniforms {
  const uniforms: Uniforms = {};
  for (const [name, param] of Object.entries(params)) {
    if (isMap(param))
      uniforms[name] = useTexture(scope, (values[name] as ImageSource) ?? WHITE, { ...param, wrap: 'repeat' })!;
  }
  return uniforms;
}

/** An effect that fills its own box with one fragment shader. */
export const standalone = <P extends Params, Name extends string = never>({
  glsl,
  include = [],
  ...options
}: StandaloneOptions<P, Name>): Definition<P, Name> => ({
  ...options,
  plan({ values }, scope) {
    const maps = useMapUniforms(scope, options.params, values as Values);
    const time = new Float32Array(1);
    const samplers = Object.keys(maps).map((name) => `uniform sampler2D ${name};`);
    const pass = usePass(scope, {
      fragment: `${declareUniforms(paramDeclarations(options.params))}${samplers.join('')}${[...new Set([srgb, ...include])].join('\n')}${standaloneMain}\n#line 1\n${glsl}`,
      uniforms: { ...useUniforms(scope, options.params, values as Values), ...maps, time },
    });
    return {
      animated: !values.disabled && /\btime\b/.test(withoutComments(glsl)),
      draw(frame) {
        time[0] = frame.time;
        if (!values.disabled) pass(frame);
      },
    };
  },
});
