// The relief of a flat subject, baked from its alpha.
import { coverageOf } from '../../bake/route-map.js';
import { bakeRelief } from '../../bake/relief.js';
import { inSlices } from '../../core/slices.js';
import { createContext } from '../../media/vector.js';
import type { Sampled, Uniforms } from '../../gl/program.js';
import type { Pixels } from '../../gl/texture.js';
import type { Scope } from '../../core/scope.js';
import { textureOf } from '../../media/pixels.js';
import drawnGlsl from './drawn-relief.glsl';
import { paintFigure } from './key.js';
import { useLiveRelief } from './live-relief.js';
import glsl from './relief.glsl';

/** A flat subject's rounded body: GLSL that defines `RELIEF` and `reliefAt()`, and its uniforms. */
export interface Relief {
  glsl: string;
  uniforms: Uniforms;
}

/** Normals are smooth, so few texels will do. A canvas or a video may need a new relief for every frame. */
export const STILL_TEXELS = 2 ** 18;
const LIVE_TEXELS = 2 ** 14;
const LONGEST_SIDE = 2048;

/** The width and height of a map of at most so many texels. */
function mapSize(pixels: Pixels, aspect: number, most: number): number[] {
  const texels = Math.min(pixels.width * pixels.height, most);
  return [aspect, 1 / aspect].map((ratio) => Math.min(LONGEST_SIDE - 2, Math.round(Math.sqrt(texels * ratio)) || 1));
}

/** With a `ground`, the silhouette is that of what differs from this sRGB colour. */
export async function reliefOf(pixels: Pixels, aspect: number, ground?: number[]): Promise<Pixels> {
  const [width, height] = mapSize(pixels, aspect, STILL_TEXELS);
  const context = createContext(width, height);
  paintFigure(context, pixels, ground);
  return { width, height, source: (await inSlices(bakeRelief(coverageOf(context.canvas), width, height))).data };
}

/** The relief that `reliefOf()` has baked. */
export const bakedRelief = (scope: Scope, baked: Pixels): Relief => ({
  glsl: `\n${glsl}\n`,
  uniforms: {
    uRelief: textureOf(scope, baked),
    uReliefPlace: [1, 1, 0, 0],
    uReliefScale: [1, baked.width / baked.height, 1],
  },
});

/** A relief that is kept in bytes. relief.glsl says what `place` and `scale` are. */
export const byteRelief = (map: Sampled, place: number[], scale: number[]): Relief => ({
  glsl: `\n#define RELIEF_BYTES\n${glsl}\n`,
  uniforms: { uRelief: map, uReliefPlace: place, uReliefScale: scale },
});

export function useRelief(
  scope: Scope,
  { pixels, aspect = pixels.width / pixels.height }: { pixels: Pixels; aspect?: number },
  ground?: number[],
): Relief | undefined {
  const { drawn } = pixels;
  if (drawn) return { glsl: `\n${drawnGlsl}\n`, uniforms: { uRelief: drawn.raw(), uReliefBox: drawn.box } };
  if (pixels.live) {
    const [columns, rows] = mapSize(pixels, aspect, LIVE_TEXELS);
    const { map, place, scale } = useLiveRelief(scope, pixels, columns, rows, ground);
    return byteRelief(map, place, scale);
  }
  const baked = scope.use(['relief', pixels, ground], () => reliefOf(pixels, aspect, ground));
  return baked && bakedRelief(scope, baked);
}
