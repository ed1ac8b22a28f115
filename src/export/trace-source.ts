import { fetchBytes } from '../media/file.js';
import type { Vector } from '../media/vector.js';
import { snapshot } from '../dom/svg/inline-svg.js';
import { fragmentOf } from '../media/svg/svg-fragment.js';
import { pathVector, svgVector } from '../media/svg/svg.js';
import { textVector, type TextStyle } from '../subjects/text/text-vector.js';
import type { BakedMap } from '../bake/route-map.js';
import { bakeTrace, type TraceOptions } from '../bake/trace.js';

export type TraceSource =
  // An SVG file.
  | { src: string | Blob }
  // SVG markup, or an element of the page.
  | { svg: string | SVGSVGElement }
  | { path: string; strokeWidth?: number }
  // `style` takes CSS values such as `fontFamily`, or a whole `getComputedStyle()`.
  | { text: string; style?: Partial<TextStyle> };

export interface TraceMapOptions extends TraceOptions {
  /** The longer side in texels: 1024 unless given. */
  size?: number;
}

async function vectorOf(source: TraceSource): Promise<Vector> {
  if ('text' in source) return textVector(source.text, source.style);
  if ('path' in source) return pathVector(source.path, source.strokeWidth);
  if ('svg' in source) return typeof source.svg === 'string' ? svgVector(source.svg) : snapshot(source.svg).load();
  const { src } = source;
  if (typeof src !== 'string') return svgVector(new Uint8Array(await src.arrayBuffer()));
  return svgVector(await fetchBytes(new URL(src, document.baseURI).href), fragmentOf(src));
}

export async function bakeSource(
  source: TraceSource,
  { size = 1024, ...options }: TraceMapOptions = {},
): Promise<BakedMap> {
  if (!(size >= 1 && size <= 4096))
    throw new Error(`a trace map's size is from 1 to the limit of 4096 texels, not ${size}`);
  const vector = await vectorOf(source);
  const scale = size / Math.max(vector.width, vector.height);
  const [width, height] = [vector.width, vector.height].map((side) => Math.max(1, Math.round(side * scale)));
  return bakeTrace(vector, await vector.rasterize(width, height), options);
}
