// A page can have dozens of headlines, so their relief is baked small and kept in bytes.
import { free } from '../../bake/distance.js';
import { bakeRelief } from '../../bake/relief.js';
import { coverageOf } from '../../bake/route-map.js';
import type { Pixels } from '../../gl/texture.js';
import type { Steps } from '../../core/slices.js';
import { createContext } from '../../media/vector.js';
import { drawLettering } from './draw-lettering.js';
import type { Lettering } from './lettering.js';

export interface TextRelief extends Pixels {
  /** `uReliefPlace` and `uReliefScale` of relief.glsl. */
  place: number[];
  scale: number[];
}

const MOST_TEXELS = 2 ** 17;
/** In ems. Further out, the distance is worked out from the map's edge. */
const MARGIN = 0.125;

/** The size of a map of lettering with about `em` texels to the em, and at most `texels`. */
export function mapSize({ width, height, em: own }: Lettering, em: number, texels: number): [number, number] {
  const scale = Math.min(em / own, Math.sqrt(texels / (width * height)), 2000 / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** `em` is the texels to the em that it needs. */
export function* bakeTextRelief(lettering: Lettering, em: number, owner: Document): Steps<TextRelief> {
  const [columns, rows] = mapSize(lettering, em, MOST_TEXELS);
  const texelsPerEm = (lettering.em * rows) / lettering.height;
  const margin = Math.min(20, Math.ceil(MARGIN * texelsPerEm));
  const width = columns + 2 * margin;
  const height = rows + 2 * margin;
  const context = createContext(width, height, owner);
  drawLettering(context, lettering, 'black', margin);
  const { data } = yield* bakeRelief(coverageOf(context.canvas), width, height);
  yield;
  const bytes = new Uint8ClampedArray(data.length);
  const ems = height / texelsPerEm;
  for (let at = 0; at < data.length; at += 4) {
    bytes[at] = 128 + 127 * data[at];
    bytes[at + 1] = 128 + 127 * data[at + 1];
    // The distance reaches one em, in steps that are ten times finer at the edge than there.
    bytes[at + 2] = 128 + (127 * Math.asinh(data[at + 2] * ems * Math.sinh(3))) / 3;
    bytes[at + 3] = 510 * data[at + 3] * ems;
  }
  free(data);
  context.canvas.width = 0;
  return {
    width,
    height,
    source: new Uint8Array(bytes.buffer),
    place: [columns / width, rows / height, margin / width, margin / height],
    scale: [texelsPerEm / rows, width / rows, height / rows],
  };
}
