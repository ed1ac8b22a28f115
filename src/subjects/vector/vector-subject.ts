// A lazy chunk: vector, rasterized to the very pixels that it covers, and its automatic trace.
import { identity } from '../../core/identity.js';
import { useDecoded } from '../../media/file.js';
import type { Vector } from '../../media/vector.js';
import { inlineTree } from '../../media/svg/inline-svg.js';
import { serialize } from '../../media/svg/svg-tree.js';
import { pathVector, treeVector } from '../../media/svg/svg.js';
import { colorFor, useSvgFile } from '../../media/svg/svg-pixels.js';
import { sideLimit } from '../../gl/side-limit.js';
import type { Css } from '../../params/param.js';
import type { Scope } from '../../core/scope.js';
import { placeSubject } from '../image/fit.js';
import { flatBody } from '../image/flat-picture.js';
import type { Subject, SubjectValues } from '../../stack/pick-subject.js';
import { useText } from '../text/text-subject.js';
import type { VectorSource } from './lazy.js';

/** Texels in a picture and in a trace map. The map is smooth, so it can be the coarser of the two. */
const PICTURE_TEXELS = 2 ** 24;
const TRACE_TEXELS = 2 ** 20;
/** Past this side a trace map grows in steps of √2, so that dragging a window's edge does not bake on every frame. */
const EXACT_TRACE_SIDE = 512;

type Size = [width: number, height: number];

function limitSize([width, height]: Size, texels: number, scale = 1): Size {
  const side = Math.max(width, height);
  scale = Math.min(scale, Math.sqrt(texels / (width * height)));
  scale = sideLimit(side * scale) / side;
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

function useVector(scope: Scope, source: VectorSource, { strokeWidth }: SubjectValues): Vector | undefined {
  if ('file' in source) return useSvgFile(scope, source.file);
  if ('text' in source) return useText(scope, source.text);
  if ('path' in source)
    return scope.use(`path ${strokeWidth} ${source.path}`, () => pathVector(source.path, strokeWidth ?? undefined));
  const tree = inlineTree(source.svg);
  // The page's colour is already written into the tree. Asking for it all the same plans again when it changes.
  return scope.use(`inline ${serialize(tree)}`, () => ({ ...treeVector(tree), usesColor: true }));
}

export function artworkSubject(
  scope: Scope,
  source: VectorSource,
  values: SubjectValues,
  css: Css,
): Subject | undefined {
  const vector = useVector(scope, source, values);
  if (!vector) return;
  const { layout, size } = scope;
  const aspect = (layout.aspect = vector.width / vector.height);
  if ('text' in source) {
    // The inset goes around text, which keeps its font size.
    const margins = Math.round((2 * values.inset * Math.min(vector.width, vector.height)) / (1 - 2 * values.inset));
    layout.width = vector.width + margins;
    layout.aspect = layout.width / (vector.height + margins);
  }

  const rectangle = new Float32Array(4);
  const [across, down] = [size.width || 1, size.height || 1];
  placeSubject(rectangle, across, down, aspect, values);
  const shown: Size = [Math.round(rectangle[2] * across), Math.round(rectangle[3] * down)];

  const color = colorFor(vector, css);
  const [width, height] = limitSize(shown, PICTURE_TEXELS);
  const key = `picture ${[identity(vector), width, height, color]}`;
  const draw = async () => ({ width, height, source: await vector.rasterize(width, height, color) });
  const pixels = 'file' in source ? useDecoded(scope, source.file, key, draw) : scope.use(key, draw);

  return {
    kind: 'vector',
    traceMap(options) {
      const side = Math.max(...shown);
      const stepped = side > EXACT_TRACE_SIDE ? 2 ** (Math.ceil(2 * Math.log2(side)) / 2) : side;
      const shape: Size =
        stepped === side || values.fit === 'fill' ? shown : aspect > 1 ? [side, side / aspect] : [side * aspect, side];
      const [width, height] = limitSize(shape, TRACE_TEXELS, stepped / side);
      return scope.use(`trace ${[identity(vector), width, height, options.order, options.fill]}`, async () => {
        const [{ bakeTrace }, picture] = await Promise.all([
          import('../../bake/trace.js'),
          vector.rasterize(width, height),
        ]);
        return bakeTrace(vector, picture, options);
      });
    },
    body: (stack, _, finish) =>
      pixels && flatBody(scope, { pixels, aspect, space: stack.grid ? 'color' : 'picture' }, stack, values, finish),
  };
}
