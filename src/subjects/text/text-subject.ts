import { bakeTrace } from '../../bake/trace.js';
import { keyText, type KeyPart } from '../../core/identity.js';
import type { Scope } from '../../core/scope.js';
import { useLatest } from '../../core/use-latest.js';
import { useBackground } from '../../media/css-background.js';
import { textureOf } from '../../media/pixels.js';
import { inSlices } from '../../core/slices.js';
import { createContext } from '../../media/vector.js';
import { defines } from '../../shading/defines.js';
import { emptyTraits } from '../../shading/traits.js';
import { MAX_CHARACTERS, type TextContent } from '../content.js';
import { placeSubject } from '../image/fit.js';
import { flatSurface, needsRelief } from '../image/flat-surface.js';
import { byteRelief, type Relief } from '../image/relief.js';
import { blankSubject, type Subject, type SubjectTag, type SubjectValues } from '../subject.js';
import alongGlsl from './along.glsl';
import { drawLettering, letteringVector } from './draw-lettering.js';
import hairlinesGlsl from './hairlines.glsl';
import { moveRun, paintOf, scaleLettering, shapeOf, type Lettering } from './lettering.js';
import { useNearGlyphs } from './near-glyphs.js';
import { linesOf, pixelsOf } from './text-pixels.js';
import { bakeTextRelief, mapSize } from './text-relief.js';
import { useUnitMap } from './unit-map.js';

const TRACE_TEXELS = 2 ** 18;

let queue: Promise<unknown> = Promise.resolve();

/** Gives each bake a task of its own, so that a page of headlines stays responsive. */
function inTurn<T>(signal: AbortSignal, bake: () => Promise<T>): Promise<T> {
  const result = queue
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(() => {
      signal.throwIfAborted();
      return bake();
    });
  queue = result.catch(() => {});
  return result;
}

function useFonts(scope: Scope, { runs }: Lettering, { fonts }: Document): void {
  if (!fonts.size) return;
  for (const { type, text } of runs) {
    // A font that fails leaves the next of the family list, as it does in the page.
    if (!fonts.check(type.font, text))
      scope.use(['font', fonts, fonts.size, type.font], () => fonts.load(type.font, text).catch(() => []));
  }
}

/** Gives each run that has a fill the image of that, and returns those. */
function useFills(scope: Scope, { runs, scale }: Lettering): unknown[] {
  const fills = runs.flatMap(({ fill }) => fill ?? []);
  return fills.map((fill) => {
    const size = fill.area.slice(2).map((side) => Math.round(side / scale));
    const slot = fills.findIndex(({ css, area }) => css === fill.css && area[2] === fill.area[2]);
    fill.image = useBackground(scope, slot, fill.css, size)?.source as HTMLCanvasElement;
    return fill.image;
  });
}

/** Text in place fills its box. Other text gives the box its shape, with `inset` around it. */
function usePlacing({ layout }: Scope, { lettering, inPlace }: TextContent, values: SubjectValues): SubjectValues {
  if (inPlace) return Object.create(values, { placed: { value: [0, 0, 1, 1] }, radii: { value: undefined } });
  const width = lettering.width / lettering.scale;
  const height = lettering.height / lettering.scale;
  const margins = Math.round((2 * values.inset * Math.min(width, height)) / (1 - 2 * values.inset));
  layout.width = width + margins;
  layout.aspect = layout.width / (height + margins);
  return values;
}

function checkLength({ tooLong }: TextContent): void {
  if (tooLong) throw new Error(`the text has ${tooLong} characters, past the limit of ${MAX_CHARACTERS}`);
}

/** The text as it lies in the tag's box, in the pixels of that. `undefined` while its fonts or fills load. */
export function useBoxLettering(
  scope: Scope,
  content: TextContent,
  owner: Document,
  values: SubjectValues,
): Lettering | undefined {
  const { lettering } = content;
  const { width, height, pixelRatio } = scope.size;
  checkLength(content);
  useFonts(scope, lettering, owner);
  useFills(scope, lettering);
  if (scope.loading) return;
  if (content.inPlace || !lettering.runs.length) return scaleLettering(lettering, pixelRatio / lettering.scale);
  const place = new Float32Array(4);
  placeSubject(place, width, height, lettering.width / lettering.height, usePlacing(scope, content, values));
  const fitted = scaleLettering(lettering, (place[2] * width) / lettering.width);
  const left = place[0] * width;
  const top = place[1] * height;
  const runs = fitted.runs.map((run) => moveRun(run, left, top));
  const lines = fitted.lines.map(({ from, to, start, end }) => ({
    from: from + top,
    to: to + top,
    start: start + left,
    end: end + left,
  }));
  return { ...fitted, width, height, scale: pixelRatio, runs, lines };
}

/** `undefined` while its web fonts load. */
export function textSubject(scope: Scope, content: TextContent, owner: Document, tag: SubjectTag): Subject | undefined {
  const { lettering, inPlace } = content;
  const { size } = scope;
  checkLength(content);
  if (!lettering.runs.length) return blankSubject(size);
  useFonts(scope, lettering, owner);
  const images = useFills(scope, lettering);
  if (scope.loading) return;
  const shape = shapeOf(lettering, owner);
  const key = keyText([shape, paintOf(lettering), images as KeyPart[]]);

  const { width, height, scale, lines } = lettering;
  const values = usePlacing(scope, content, tag.values);
  const rectangle = new Float32Array(4);
  placeSubject(rectangle, size.width, size.height, width / height, values);
  // The box of text in place takes the size that has just been measured, whatever the scope's is.
  const shown = inPlace
    ? [width, height].map((side) => (side * size.pixelRatio) / scale)
    : [rectangle[2] * size.width, rectangle[3] * size.height];
  const cssPixels = shown[1] / height / size.pixelRatio;
  const unit = lettering.em * cssPixels;
  // Texels to the em, in steps, so that text that is resized seldom bakes again. Stems of small text need two or three.
  const detail = 48 * 2 ** Math.max(0, Math.round(Math.log2(unit / 64)));
  const useBaked = <T>(name: KeyPart[], bake: () => Promise<T>): T | undefined =>
    useLatest(scope, ['text', name], ['text', name, owner, shape, detail], (signal) => inTurn(signal, bake));

  const useRelief = (): Relief | undefined => {
    const baked = useBaked(['relief'], () => inSlices(bakeTextRelief(lettering, detail, owner)));
    return baked && byteRelief(textureOf(scope, baked), baked.place, baked.scale);
  };
  return {
    ...emptyTraits(size),
    silhouette: true,
    lettering: true,
    content: 'text',
    unit,
    traceMap: (options) =>
      useBaked(['trace', options.order, options.fill], async () => {
        const vector = letteringVector(lettering, owner);
        return bakeTrace(vector, await vector.rasterize(...mapSize(lettering, detail, TRACE_TEXELS)), options);
      }),
    artwork: () => ({
      aspect: width / height,
      shape,
      paint: key,
      async rasterize(columns, rows) {
        const context = createContext(columns, rows, owner);
        drawLettering(context, lettering);
        return context.canvas;
      },
    }),
    surface(stack) {
      const relief = needsRelief(stack) ? useRelief() : undefined;
      const pixels = scope.use(['text picture', owner, key, shown.map(Math.round)], () =>
        pixelsOf(lettering, shown, owner),
      );
      const route = scope.use(['text lines', owner, shape], () => linesOf(lettering));
      const units = stack.layers.some(({ code }) => code.readsUnit)
        ? useUnitMap(scope, lettering, key, owner)
        : undefined;
      const near = useNearGlyphs(scope, stack, lettering, key, owner);
      const switches = defines({ SUBJECT_TEXT: true, ALONG: true, HAIRLINES: stack.coarse });
      const own = {
        glsl: [switches, alongGlsl, hairlinesGlsl, units?.glsl, relief?.glsl].join('\n'),
        uniforms: {
          ...near.uniforms,
          ...units?.uniforms,
          ...relief?.uniforms,
          uLines: textureOf(scope, route, { nearest: true }),
          uVertical: lettering.vertical,
          uAlongLength: lines.reduce((sum, { start, end }) => sum + Math.abs(end - start), 0) * cssPixels,
        },
      };
      const space = stack.coarse ? 'color' : 'picture';
      return {
        ...flatSurface(scope, stack, values, { pixels, aspect: width / height, space, mipmaps: false, own }),
        extraUnits: 1 + +!!units + +!!near.outline,
        outline: near.outline,
      };
    },
  };
}
