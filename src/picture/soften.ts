import type { Scope } from '../core/scope.js';
import { gpu } from '../gl/context.js';
import type { Uniforms } from '../gl/program.js';
import type { RenderTarget } from '../gl/render-target.js';
import { useTarget, type Offscreen } from './offscreen.js';
import { usePass } from './pass.js';
import fragment from './soften.glsl';

const MOST_HALVINGS = 6;

export interface SoftenOptions {
  /** The standard deviation in CSS pixels, as in CSS's `blur()`. It is read for each frame. */
  radius(): number;
  /** The picture's edges go on past it, so a photo stays opaque. Otherwise they fade out, as text's should. */
  extend?: boolean;
}

/** Defines `vec4 <name>At(vec2 at)`, which reads what `useSoftened()` has made under that name as `pictureAt()` would. */
export const softenedGlsl = (name: string): string =>
  `uniform sampler2D ${name}Map;uniform vec4 ${name}Place;
vec4 ${name}At(vec2 at){return textureLod(${name}Map,at*${name}Place.xy+${name}Place.zw,0.);}`;

/**
 * A Gaussian blur of the picture so far, for `LayerSetup.inputs`. It is made at the resolution that its radius needs,
 * and only once for a still picture, so reading it costs one fetch.
 */
export function useSoftened(
  scope: Scope,
  soFar: Pick<Offscreen, 'target' | 'frame' | 'box'>,
  name: string,
  { radius, extend }: SoftenOptions,
): { uniforms: Uniforms; update(): void } {
  const [result, across, ...halves] = Array.from({ length: 2 + MOST_HALVINGS }, () => useTarget(scope));
  const uPlace = new Float32Array(3);
  const uSpread = new Float32Array(3);
  const place = new Float32Array(4);
  const uniforms = { uSource: soFar.target, uPlace, uSpread };
  const pass = usePass(scope, { fragment, uniforms });

  function step(to: RenderTarget, shrink: number, pad: number, x: number, y: number, deviation: number): void {
    const { width, height } = uniforms.uSource;
    uPlace.set([shrink, pad, +!!extend]);
    uSpread.set([x, y, deviation]);
    to.begin(Math.ceil(width / shrink) + 2 * pad * x, Math.ceil(height / shrink) + 2 * pad * y);
    pass(to);
    uniforms.uSource = to;
  }

  function update(): void {
    const { target, box, frame } = soFar;
    const pixels = radius() * frame.pixelRatio;
    // A wide blur keeps more texels to a deviation, or their corners would show once they are enlarged.
    const halvings = Math.min(MOST_HALVINGS, Math.floor(Math.log2(Math.max(1, Math.min(pixels, 1.4 * pixels ** 0.5)))));
    const texel = 2 ** halvings;
    uniforms.uSource = target;
    for (let i = 0; i < halvings; i++) step(halves[i], 2, 0, 0, 0, 0);
    const room = (gpu.maxSize - Math.max(uniforms.uSource.width, uniforms.uSource.height)) >> 1;
    const pad = extend ? 0 : Math.min(room, Math.ceil((3 * pixels) / texel) + 1);
    step(across, 1, pad, 1, 0, pixels / texel);
    step(result, 1, pad, 0, 1, pixels / texel);
    const width = result.width * texel;
    const height = result.height * texel;
    const left = box[0] + pad * texel;
    const top = target.height - box[1] + pad * texel;
    place.set([box[2] / width, -box[3] / height, left / width, top / height]);
  }

  return { uniforms: { [`${name}Map`]: result, [`${name}Place`]: place }, update };
}
