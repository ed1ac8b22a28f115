// Most of a text's box is empty, so its first pass covers only the ink, and as much round it as the layers reach.
import type { Scope } from '../../core/scope.js';
import type { Pixels } from '../../gl/texture.js';
import { textureOf } from '../../media/pixels.js';
import type { Layer, Stack } from '../../shading/stack.js';
import { marginOf, type FlatSurface } from '../../shading/surface-pass.js';
import { scratchOf, setType, type Lettering } from './lettering.js';
import vertex from './near-glyphs.glsl';
import { inkEdges, placeEdges } from './slices.js';
import { measureSpaced } from './spacing.js';

/** The runs in a row of the map. near-glyphs.glsl has the same number. */
const ROW = 1024;

function inkOf({ runs, width, height }: Lettering, owner: Document): Pixels {
  const columns = Math.min(ROW, runs.length);
  const rows = Math.ceil(runs.length / ROW);
  const source = new Float32Array(4 * columns * rows);
  runs.forEach((run, n) => {
    const ink = measureSpaced(setType(scratchOf(owner), run.type, run.rtl), run.text);
    const [left, top, right, bottom] = placeEdges(run, inkEdges(ink, run.text, run.type));
    source.set([left / width, top / height, right / width, bottom / height], 4 * n);
  });
  return { width: columns, height: rows, source };
}

/** A layer that paints beside the glyphs, and gives no `margin` to say how far, may paint anywhere in the box. */
function staysNear({ stages, code, setup }: Layer): boolean {
  if (stages.includes('uv')) return false;
  if (stages.includes('finish')) return code.readsPicture;
  return !code.paintsBeside || setup.margin !== undefined;
}

/** The parts of a text's surface that limit its first pass, if the layers allow that. */
export function useNearGlyphs(
  scope: Scope,
  { layers }: Stack,
  lettering: Lettering,
  key: string,
  owner: Document,
): Pick<FlatSurface, 'outline' | 'uniforms'> {
  if (!layers.every(staysNear)) return {};
  const ink = scope.use(['text ink', owner, key], () => inkOf(lettering, owner));
  return {
    outline: { vertex, triangles: 2 * lettering.runs.length },
    uniforms: { uInk: textureOf(scope, ink, { nearest: true }), uInkReach: marginOf(layers) },
  };
}
