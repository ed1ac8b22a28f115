// A lazy chunk: the relief of a flat subject, baked from its alpha.
import { coverageOf } from '../../bake/route-map.js';
import { bakeRelief } from '../../bake/relief.js';
import { createContext } from '../../media/vector.js';
import type { Uniforms } from '../../gl/program.js';
import type { Pixels } from '../../gl/texture.js';
import type { Scope } from '../../core/scope.js';
import { withGetters } from '../../core/with-getters.js';
import { textureOf } from '../../media/pixels.js';
import drawnGlsl from './drawn-relief.glsl';
import { paintFigure } from './key.js';
import normalGlsl from './relief-normal.glsl';
import glsl from './relief.glsl';

/** A flat subject's rounded body: GLSL that defines `RELIEF`, `reliefAt()` and `reliefNormal()`, and its uniforms. */
export interface Relief {
  glsl: string;
  uniforms: Uniforms;
}

/** Normals are smooth, so few texels will do. A canvas or a video may need a new relief for every frame. */
export const STILL_TEXELS = 2 ** 18;
const LIVE_TEXELS = 2 ** 14;
const LONGEST_SIDE = 2048;

/** With a `ground`, the silhouette is that of what differs from this sRGB colour. */
export function reliefOf(pixels: Pixels, aspect = pixels.width / pixels.height, ground?: number[]): Pixels {
  const texels = Math.min(pixels.width * pixels.height, pixels.live ? LIVE_TEXELS : STILL_TEXELS);
  const [width, height] = [aspect, 1 / aspect].map((ratio) =>
    Math.min(LONGEST_SIDE, Math.round(Math.sqrt(texels * ratio)) || 1),
  );
  const context = createContext(width, height);
  let [coverage, data]: [Uint8Array?, Float32Array?] = [];
  const bake = (): Float32Array => {
    paintFigure(context, pixels, ground);
    const now = coverageOf(context.canvas);
    // Most videos change their colours and never their silhouette.
    if (!coverage?.every((alpha, i) => alpha === now[i])) data = bakeRelief((coverage = now), width, height).data;
    return data!;
  };
  return pixels.live
    ? withGetters(
        {
          width,
          height,
          live: true,
        },
        {
          version: () => pixels.version,
          source: () => bake(),
        },
      )
    : { width, height, source: bake() };
}

const withNormal = (source: string): string => `#define RELIEF\n${source}\n${normalGlsl}\n`;

/** The relief that `reliefOf()` has baked. */
export const bakedRelief = (scope: Scope, baked: Pixels): Relief => ({
  glsl: withNormal(glsl),
  uniforms: { uRelief: textureOf(scope, baked) },
});

export function useRelief(
  scope: Scope,
  { pixels, aspect }: { pixels: Pixels; aspect?: number },
  ground?: number[],
): Relief {
  const { drawn } = pixels;
  if (drawn) return { glsl: withNormal(drawnGlsl), uniforms: { uRelief: drawn.raw(), uReliefBox: drawn.box } };
  return bakedRelief(
    scope,
    scope.use(['relief', pixels, ground], () => reliefOf(pixels, aspect, ground)),
  );
}
