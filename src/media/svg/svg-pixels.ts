import type { Pixels } from '../../gl/texture.js';
import { toSrgb } from '../../params/srgb.js';
import type { Rgba } from '../../params/param.js';
import type { Scope } from '../../core/scope.js';
import { useDecoded, type LoadedFile } from '../file.js';
import type { Vector } from '../vector.js';
import { fragmentOf } from './svg-fragment.js';
import { svgVector } from './svg.js';

/** The longer side of an SVG that is a map or a sprite, whose size on screen is unknown. */
const SIDE = 1024;

export const useSvgFile = (scope: Scope, file: LoadedFile): Vector | undefined =>
  useDecoded(scope, file, 'vector', () => svgVector(file.bytes, fragmentOf(file.url)));

/** The tag's `color`, followed as it changes, for a vector that uses it. */
export function colorFor(vector: Vector, currentColor: () => Rgba): string {
  const [r, g, b, alpha] = vector.usesColor ? currentColor() : [0, 0, 0, 1];
  return `rgb(${[r, g, b].map((channel) => Math.round(255 * toSrgb(channel)))},${alpha})`;
}

export function useSvgPixels(scope: Scope, file: LoadedFile): Pixels | undefined {
  const vector = useSvgFile(scope, file);
  if (!vector) return;
  const scale = SIDE / Math.max(vector.width, vector.height);
  const [width, height] = [vector.width, vector.height].map((side) => Math.round(side * scale) || 1);
  const color = colorFor(vector, scope.fileSettings.currentColor);
  return useDecoded(scope, file, `pixels ${color}`, async () => ({
    width,
    height,
    source: await vector.rasterize(width, height, color),
  }));
}
