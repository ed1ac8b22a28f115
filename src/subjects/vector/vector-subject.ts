// A vector, rasterized to the very pixels that it covers, and what is baked from its shape.
import type { KeyPart } from '../../core/identity.js';
import { fileError, type LoadedFile } from '../../media/file.js';
import type { Vector } from '../../media/vector.js';
import { pathVector } from '../../media/svg/svg.js';
import { colorFor, useSvgFile } from '../../media/svg/svg-pixels.js';
import { sideLimit } from '../../gl/side-limit.js';
import type { Scope } from '../../core/scope.js';
import { useLatest } from '../../core/use-latest.js';
import { emptyTraits } from '../../shading/traits.js';
import type { SvgSnapshot } from '../content.js';
import { placeSubject } from '../image/fit.js';
import { flatSurface } from '../image/flat-surface.js';
import { bakedRelief, reliefOf, STILL_TEXELS } from '../image/relief.js';
import type { Subject, SubjectTag } from '../subject.js';

export type VectorSource = { file: LoadedFile } | { svg: SvgSnapshot } | { path: string };

/** Texels in a picture and in a trace map. The map is smooth, so it can be the coarser of the two. */
const PICTURE_TEXELS = 2 ** 24;
const TRACE_TEXELS = 2 ** 20;
/** What is baked from a shape grows in steps of √2 from this side, so a box that changes size seldom bakes again. */
const SMALLEST_BAKE = 256;

type Size = [width: number, height: number];

function limitSize([width, height]: Size, texels: number): Size {
  const side = Math.max(width, height);
  const scale = sideLimit(side * Math.min(1, Math.sqrt(texels / (width * height)))) / side;
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

function useVector(scope: Scope, source: VectorSource, tag: SubjectTag): (Vector & { shapeKey?: string }) | undefined {
  if ('file' in source) return useSvgFile(scope, source.file);
  if ('path' in source) {
    const { strokeWidth } = tag.values;
    const load = () => pathVector(source.path, strokeWidth ?? undefined);
    return useLatest(scope, 'path', ['path', strokeWidth, source.path], load);
  }
  const { id, key, load } = source.svg;
  // An inline SVG is another vector for each colour, but has the same shape.
  const shapeKey = key.replace(/\b(rgba?|okl(ab|ch)|color)\([^()]*\)/g, 'paint');
  return useLatest(scope, ['inline', id], ['inline', key], async () => ({ ...(await load()), shapeKey }));
}

export function vectorSubject(scope: Scope, source: VectorSource, tag: SubjectTag): Subject | undefined {
  const vector = useVector(scope, source, tag);
  if (!vector) return;
  const { layout, size } = scope;
  const { values } = tag;
  const aspect = vector.width / vector.height;
  layout.aspect = aspect;

  const rectangle = new Float32Array(4);
  const across = size.width || 1;
  const down = size.height || 1;
  placeSubject(rectangle, across, down, aspect, values);
  const shown: Size = [Math.round(rectangle[2] * across), Math.round(rectangle[3] * down)];

  // While this vector is on its way at another size or colour, only the same drawing may stand in for it.
  const slot = 'file' in source ? vector : 'svg' in source ? source.svg.id : 'path';
  const rasterize = async ([width, height]: Size, color?: string) => ({
    width,
    height,
    source: await vector.rasterize(width, height, color, (size.pixelRatio * width) / shown[0]).catch((error) => {
      throw 'file' in source ? fileError(source.file.url, error) : error;
    }),
  });
  const cssWidth = vector.usesCssPixels && Math.round(shown[0] / size.pixelRatio);
  const color = colorFor(vector, () => tag.css.color('currentColor'));
  const full = limitSize(shown, PICTURE_TEXELS);
  const pixels = useLatest(scope, ['picture', slot], ['picture', vector, full, color, cssWidth], () =>
    rasterize(full, color),
  );

  const stepped = (side: number): number => Math.max(SMALLEST_BAKE, 2 ** (Math.ceil(2 * Math.log2(side)) / 2));
  const side = stepped(Math.max(...shown));
  const ratio = values.fit === 'fill' ? 2 ** (Math.round(8 * Math.log2(shown[0] / shown[1])) / 8) : aspect;
  const useBaked = <T>(name: KeyPart[], texels: number, bake: (size: Size) => Promise<T>): T | undefined => {
    const baked = limitSize(ratio > 1 ? [side, side / ratio] : [side * ratio, side], texels);
    const key = ['baked', name, vector.shapeKey ?? vector, baked, cssWidth] as const;
    return useLatest(scope, ['baked', name, slot], key, () => bake(baked));
  };

  return {
    ...emptyTraits(scope.size),
    silhouette: true,
    artwork: () => ({
      aspect,
      shape: vector.shapeKey ?? vector,
      paint: [vector, color],
      rasterize: async (...size) => (await rasterize(size, color)).source,
    }),
    traceMap: (options) =>
      useBaked(['trace', options.order, options.fill], TRACE_TEXELS, async (size) => {
        const [{ bakeTrace }, picture] = await Promise.all([
          import('../../bake/trace.js'),
          rasterize(size),
          vector.prepareShapes?.(),
        ]);
        return bakeTrace(vector, picture.source, options);
      }),
    surface: (stack) =>
      pixels &&
      flatSurface(scope, stack, values, {
        pixels,
        aspect,
        space: stack.coarse ? 'color' : 'picture',
        relief() {
          const baked = useBaked(['relief'], STILL_TEXELS, async (size) => reliefOf(await rasterize(size), aspect));
          return baked && bakedRelief(scope, baked);
        },
      }),
  };
}
