// A lazy chunk: the relief of a flat subject, baked from its alpha.
import { coverageOf } from '../../bake/route-map.js';
import { bakeRelief } from '../../bake/relief.js';
import { createContext } from '../../media/vector.js';
import type { Pixels } from '../../gl/texture.js';
import type { Scope } from '../../core/scope.js';
import { textureOf } from '../../media/pixels.js';
import drawnGlsl from './drawn-relief.glsl';
import type { FlatImage, Relief } from './flat-surface.js';
import normalGlsl from './relief-normal.glsl';
import glsl from './relief.glsl';

/** Normals are smooth, so few texels will do. A canvas or a video may need a new relief for every frame. */
export const STILL_TEXELS = 2 ** 18;
const LIVE_TEXELS = 2 ** 14;
const LONGEST_SIDE = 2048;

function drawable({ source, width, height }: Pixels): CanvasImageSource {
  if (!ArrayBuffer.isView(source)) return source as CanvasImageSource;
  const scale = source instanceof Float32Array ? 255 : 1;
  const image = new ImageData(width, height);
  for (let at = 3; at < source.length; at += 4) image.data[at] = source[at] * scale;
  const context = createContext(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

export function reliefOf(pixels: Pixels, aspect = pixels.width / pixels.height): Pixels {
  const texels = Math.min(pixels.width * pixels.height, pixels.live ? LIVE_TEXELS : STILL_TEXELS);
  const [width, height] = [aspect, 1 / aspect].map((ratio) =>
    Math.min(LONGEST_SIDE, Math.round(Math.sqrt(texels * ratio)) || 1),
  );
  const context = Object.assign(createContext(width, height), {
    globalCompositeOperation: 'copy',
    imageSmoothingQuality: 'high',
  });
  let [coverage, data]: [Uint8Array?, Float32Array?] = [];
  const bake = (): Float32Array => {
    context.drawImage(drawable(pixels), 0, 0, width, height);
    const now = coverageOf(context.canvas);
    // Most videos change their colours and never their silhouette.
    if (!coverage?.every((alpha, i) => alpha === now[i])) data = bakeRelief((coverage = now), width, height).data;
    return data!;
  };
  return pixels.live
    ? {
        width,
        height,
        live: true,
        get source() {
          return bake();
        },
      }
    : { width, height, source: bake() };
}

const withNormal = (source: string): string => `#define RELIEF\n${source}\n${normalGlsl}\n`;

/** The relief that `reliefOf()` has baked. */
export const bakedRelief = (scope: Scope, baked: Pixels): Relief => ({
  glsl: withNormal(glsl),
  uniforms: { uRelief: textureOf(scope, baked) },
});

export function useRelief(scope: Scope, { pixels, aspect }: FlatImage): Relief {
  const { drawn } = pixels;
  if (drawn) return { glsl: withNormal(drawnGlsl), uniforms: { uRelief: drawn.raw(), uReliefBox: drawn.box } };
  return bakedRelief(
    scope,
    scope.use(['relief', pixels], () => reliefOf(pixels, aspect)),
  );
}
