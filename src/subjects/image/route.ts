// A lazy chunk: the automatic trace map of a raster, routed from its silhouette.
import type { Figure } from '../../bake/figure.js';
import type { BakedMap } from '../../bake/route-map.js';
import { bakeTrace, type TraceOptions } from '../../bake/trace.js';
import type { Pixels } from '../../gl/texture.js';
import { contextLike, paintFigure } from './key.js';

/** The map's longer side. A sprite is enlarged, so that light moves smoothly across each of its pixels. */
const SMALLEST = 128;
const LARGEST = 512;

export function routeOf(pixels: Pixels, { ground }: Figure, options: TraceOptions): Promise<BakedMap> {
  const context = contextLike(pixels, Math.min(LARGEST, Math.max(SMALLEST, pixels.width, pixels.height)));
  paintFigure(context, pixels, ground);
  const { width, height } = context.canvas;
  return bakeTrace({ width, height, shapes: () => [] }, context.canvas, options);
}
