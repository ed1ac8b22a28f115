// The relief of a video or a canvas, worked out on the GPU whenever it changes, so that no pixel is ever read back.
import type { Scope } from '../../core/scope.js';
import { gpu } from '../../gl/context.js';
import type { RenderTarget } from '../../gl/render-target.js';
import type { Pixels } from '../../gl/texture.js';
import { textureOf } from '../../media/pixels.js';
import { useTarget } from '../../picture/offscreen.js';
import { usePass } from '../../picture/pass.js';
import { figureGlsl } from './key.js';
import glsl from './live-relief.glsl';

/** A map of bytes, with the `uReliefPlace` and `uReliefScale` of relief.glsl. */
interface LiveRelief {
  map: RenderTarget;
  place: number[];
  scale: number[];
}

/** The picture takes `columns` by `rows` texels of the map, inside a border of one empty texel. */
export function useLiveRelief(
  scope: Scope,
  pixels: Pixels,
  columns: number,
  rows: number,
  ground?: number[],
): LiveRelief {
  const width = columns + 2;
  const height = rows + 2;
  const longest = Math.min(columns, rows);
  const map = useTarget(scope);
  const targets = [useTarget(scope), useTarget(scope)];
  const uniforms = {
    uPicture: textureOf(scope, pixels, { space: 'picture' }),
    uGround: ground ?? [0, 0, 0],
    uKeyed: !!ground,
    uLongest: longest,
    uSource: targets[0],
    uJump: 0,
  };
  const [seed, flood, measure, inflate] = ['SEED', 'FLOOD', 'MEASURE', 'INFLATE'].map((step) => {
    const pass = usePass(scope, { fragment: `#define ${step}${figureGlsl}${glsl}`, uniforms });
    // Each step reads what the one before it drew.
    return (target = targets[uniforms.uSource === targets[0] ? 1 : 0]): void => {
      target.begin(width, height);
      pass(target);
      uniforms.uSource = target;
    };
  });

  const drawn = { epoch: -1, version: pixels.version };
  scope.steps.push(() => {
    const { version } = pixels;
    if (version !== undefined && version === drawn.version && gpu.epoch === drawn.epoch) return;
    drawn.epoch = gpu.epoch;
    drawn.version = version;
    seed();
    for (let jump = 2 ** Math.floor(Math.log2(Math.max(columns, rows))); jump >= 1; jump /= 2) {
      uniforms.uJump = jump;
      flood();
    }
    measure();
    inflate(map);
  });
  return {
    map,
    place: [columns / width, rows / height, 1 / width, 1 / height],
    scale: [longest / rows, width / rows, height / rows],
  };
}
