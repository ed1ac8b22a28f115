// What the finish stage reads besides the picture. Each is drawn again only when a value or the picture changes.
import {
  colorsGlsl,
  srgbGlsl,
  usePass,
  useSoftened,
  useTarget,
  useUniforms,
  type LayerSetup,
  type Scope,
  type Values,
} from '../../src/index.js';
import { figureGlsl } from '../../src/kit.js';
import { params } from './params.js';
import rampGlsl from './ramp.glsl';

type Inputs = NonNullable<LayerSetup['inputs']>;

/** Nearly any count of colours then has each in the middle of a texel. */
const RAMP_WIDTH = 361;

/** Defines `vec4 heatColor(float heat)`. */
export const rampReadGlsl = `uniform sampler2D heatRamp;
vec4 heatColor(float heat){return textureLod(heatRamp,vec2((heat*${RAMP_WIDTH - 1}.+.5)/${RAMP_WIDTH}.,.5),0.);}`;

const LIFT = `${figureGlsl}uniform sampler2D uPicture;uniform vec3 uGround;out vec4 fragment;
void main() {
  vec4 picture = texelFetch(uPicture, ivec2(viewportPixel()), 0);
  vec4 figure = figureOf(picture.rgb / max(picture.a, 1e-4), uGround);
  fragment = vec4(figure.rgb, 1) * figure.a * picture.a;
}`;

/** One read of this takes the place of ten colours mixed in OKLab. */
function useRamp(scope: Scope, values: Values<typeof params>): ReturnType<Inputs>[0] {
  const heatRamp = useTarget(scope);
  const uniforms = useUniforms(scope, { colors: params.colors }, values);
  const pass = usePass(scope, { fragment: `${srgbGlsl}\n${colorsGlsl}\n${rampGlsl}`, uniforms });
  return {
    uniforms: { heatRamp },
    update() {
      heatRamp.begin(RAMP_WIDTH, 1);
      pass(heatRamp);
    },
  };
}

function useFigure(scope: Scope, soFar: Parameters<Inputs>[0], uGround: readonly number[]) {
  const target = useTarget(scope);
  const pass = usePass(scope, { fragment: LIFT, uniforms: { uPicture: soFar.target, uGround } });
  const update = (): void => {
    target.begin(soFar.target.width, soFar.target.height);
    pass(target);
  };
  return { ...soFar, target, uniforms: {}, update };
}

export const inputsOf =
  (scope: Scope, values: Values<typeof params>, reach: () => number, ground?: readonly number[]): Inputs =>
  (soFar) => {
    const figure = ground && useFigure(scope, soFar, ground);
    return [
      useRamp(scope, values),
      ...(figure ? [figure] : []),
      useSoftened(scope, figure ?? soFar, 'nearHeat', { radius: () => reach() / 11 }),
      useSoftened(scope, figure ?? soFar, 'farHeat', { radius: () => reach() / 2.6 }),
    ];
  };
