// What stands out in a raster, by its transparency or from a plain ground.
import { findFigure, KEY_RAMP, keyOut, type Figure } from '../../bake/figure.js';
import type { Scope } from '../../core/scope.js';
import type { Pixels } from '../../gl/texture.js';
import { drawable } from '../../media/drawable.js';
import { createContext } from '../../media/vector.js';
import { toSrgb } from '../../params/srgb.js';
import type { FlatSurface } from '../../shading/surface-pass.js';
import figure from './figure.glsl';
import type { KeyColor } from './key-color.js';
import glsl from './key.glsl';

/** Defines `vec4 figureOf(vec3 shown, vec3 ground)`, which lifts a logo off the `ground` of its subject. */
export const figureGlsl = `\n#define KEY_RAMP vec2(${KEY_RAMP.join(',')})\n${figure}\n`;

/** The longer side of the copy in which the ground is looked for. */
const SURVEYED = 256;

/** Paints pixels over the whole of a canvas, so that its alpha is their silhouette. */
export function paintFigure(context: CanvasRenderingContext2D, pixels: Pixels, ground?: Figure['ground']): void {
  const { width, height } = context.canvas;
  Object.assign(context, { globalCompositeOperation: 'copy', imageSmoothingQuality: 'high' });
  context.drawImage(drawable(pixels), 0, 0, width, height);
  if (ground) context.putImageData(keyOut(context.getImageData(0, 0, width, height), ground), 0, 0);
}

/** An empty canvas in the shape of `pixels`, with this longer side. */
export function contextLike({ width, height }: Pixels, side: number): CanvasRenderingContext2D {
  const [across, down] = [width, height].map((length) => Math.round((length * side) / Math.max(width, height)) || 1);
  return createContext(across, down);
}

/** `undefined` for a photo. What a video or a canvas holds may change at any time, so its ground is never guessed. */
export function useFigure(scope: Scope, pixels: Pixels, key: KeyColor): Figure | undefined {
  if (pixels.drawn) return;
  if (typeof key !== 'string') return { ground: key.slice(0, 3).map(toSrgb) };
  if (pixels.live) return;
  const found = scope.use(['figure', pixels], () => {
    const context = contextLike(pixels, Math.min(SURVEYED, Math.max(pixels.width, pixels.height)));
    paintFigure(context, pixels);
    return findFigure(context.getImageData(0, 0, context.canvas.width, context.canvas.height));
  });
  return key === 'none' && found?.ground ? undefined : found;
}

/** A flat surface whose layers see the figure alone. The ground stays behind it. */
export const onGround = (surface: FlatSurface, ground: number[]): FlatSurface => ({
  ...surface,
  glsl: `${figureGlsl}${glsl}\n${surface.glsl}`,
  uniforms: { ...surface.uniforms, uGround: ground },
});
