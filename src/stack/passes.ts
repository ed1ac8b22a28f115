import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { withBloom } from '../picture/bloom.js';
import { withGrid } from '../picture/grid.js';
import { mixPictures } from '../picture/mix.js';
import { withinBleed, type Picture } from '../picture/picture.js';
import { labelContrastLayer } from '../shading/label-contrast.js';
import type { Layer, Stack } from '../shading/stack.js';
import { BOX_SURFACE, useSurfacePass, type FlatSurface } from '../shading/surface-pass.js';
import type { Subject } from '../subjects/subject.js';
import { contrastRequest, LABEL_RATIO, LETTERING_RATIO, reachesWords } from './contrast.js';
import type { Redraw } from './definition.js';
import type { Strength } from './set-up-layers.js';
import { textChunk } from './subject-chunks.js';

type Filter = Layer | ({ redraw: Redraw; repaints: boolean } & Pick<Layer, 'values' | 'blooms'> & Strength);

/** The finish stages that share a pass, or a tag that draws for itself. */
type PassLayers = Layer[] | Exclude<Filter, Layer>;

/** A stack's effects by kind, each kind in document order. */
export interface LayersByKind {
  backgrounds: Layer[];
  materials: Layer[];
  filters: Filter[];
  /** The `min-contrast` of a background that is itself the subject. */
  minContrast?: number;
}

/** What all passes of a stack share, but for the layers. */
interface StackBase extends Omit<Stack, 'layers' | 'coarse'> {
  subject: Subject;
  bloom(picture: Picture): Picture;
}

const isLayer = (filter: Filter): filter is Layer => 'code' in filter;

/** Fades from a picture without an effect to the one with it. */
export const useMixed = (
  scope: Scope,
  without: Picture,
  withIt: Picture,
  { strength, mask }: Pick<Strength, 'strength' | 'mask'>,
): Picture => mixPictures(scope, without, withIt, strength, mask);

/** Pointwise finish stages join the pass before them. One that reads its neighbours starts a pass. */
function intoPasses(filters: Filter[]): PassLayers[] {
  const passes: PassLayers[] = [[]];
  for (const filter of filters) {
    const last = passes.at(-1);
    if (!isLayer(filter)) passes.push(filter);
    else if (!filter.stages.includes('finish')) continue;
    else if (Array.isArray(last) && !filter.code.readsPicture) last.push(filter);
    else passes.push([filter]);
  }
  return passes;
}

/** The layer that keeps the words on top of the subject readable, if any effect could make them less so. */
function labelLayer(
  { element, size }: Scope,
  { subject, glows }: StackBase,
  effects: LayersByKind,
  layers: Layer[],
): Layer | undefined {
  const redraws = effects.filters.filter((filter) => !isLayer(filter));
  const request = contrastRequest([...layers, ...redraws], LABEL_RATIO, effects.minContrast);
  if (!request || !subject.words?.length) return;
  const reached =
    glows || redraws.length || effects.minContrast || layers.some(({ setup }) => reachesWords(setup, subject, size));
  const atEdge = effects.materials.some(({ setup }) => (setup.rim ?? setup.margin) !== undefined);
  return reached ? labelContrastLayer(subject, size, request, layers[0] ?? { element, id: '' }, atEdge) : undefined;
}

/** Runs passes over a picture, in order. */
function usePasses(
  scope: Scope,
  stack: Stack & StackBase,
  surface: FlatSurface,
  passes: PassLayers[],
  first?: Picture,
): Picture | undefined {
  let picture = first;
  for (const pass of passes) {
    if (!picture) return;
    if (Array.isArray(pass)) picture = pass.length ? useSurfacePass(scope, stack, surface, pass, picture) : picture;
    else {
      const redrawn = pass.redraw(withinBleed(picture), stack.subject);
      picture = redrawn && (pass.partial ? useMixed(scope, picture, redrawn, pass) : withinBleed(redrawn));
    }
  }
  return picture;
}

/**
 * The subject under backgrounds and materials, then bloom, then the finish stages of materials, then the filters. The
 * contrast of text is seen to before the filters, and that of words on top after them.
 */
function planPicture(scope: Scope, base: StackBase, effects: LayersByKind, coarse: boolean): Picture | undefined {
  const { subject, glows } = base;
  const { backgrounds, materials } = effects;
  const layers = [...backgrounds, ...materials, ...effects.filters.filter(isLayer)];
  const label = labelLayer(scope, base, effects, layers);
  const repainted = effects.filters.some((filter) => !isLayer(filter) && filter.repaints);
  const stack = { ...base, coarse, repainted, layers: label ? [label, ...layers] : layers };
  const filters = label ? [...effects.filters, label] : effects.filters;
  const { page } = subject;
  const textRequest = subject.lettering && page && contrastRequest([...backgrounds, ...materials], LETTERING_RATIO);
  const passes = intoPasses(textRequest ? materials : [...materials, ...filters]);
  const first = passes[0] as Layer[];
  const untouched = subject.plain && !backgrounds.length && !materials.length && !first.length;
  const surface = subject.surface && !untouched ? subject.surface(stack) : BOX_SURFACE;
  if (!surface) return;

  let picture: Picture | undefined;
  if (untouched) picture = subject.plain;
  else if (subject.picture) picture = subject.picture(stack);
  else picture = useSurfacePass(scope, stack, surface, glows ? [] : first.splice(0));
  if (picture && glows && !untouched) picture = base.bloom(picture);
  picture = usePasses(scope, stack, surface, passes, picture);
  if (!textRequest) return picture;

  const plain = useSurfacePass(scope, { ...stack, layers: [], glows: false }, surface, []);
  const legible = picture && plain && textChunk.use(scope)?.withTextContrast(scope, picture, plain, page, textRequest);
  return usePasses(scope, stack, surface, intoPasses(filters), legible);
}

/** The largest bloom of any layer, at that layer's strength. */
function useBloom(
  scope: Scope,
  layers: Filter[],
  { unit }: Subject,
  bleed: number | null,
): Pick<StackBase, 'glows' | 'bloom'> {
  const bloomOf = ({ values }: Filter): number => (values.bloom as number) ?? 0;
  const blooms = scope.follow(() => layers.map(bloomOf));
  const strength = withGetters(
    {},
    { current: () => layers.reduce((most, layer, n) => Math.max(most, blooms.current[n] * layer.strength.current), 0) },
  );
  return {
    glows: layers.some((layer) => layer.blooms),
    bloom: (picture) => withBloom(scope, picture, strength, unit, bleed),
  };
}

/** Turns a subject and its effects into one picture. A grid comes last, wherever its layer stands. */
export function planPasses(
  scope: Scope,
  subject: Subject,
  effects: LayersByKind,
  wrap: string,
  bleed: number | null,
): Picture | undefined {
  const grids = effects.filters.filter(isLayer).filter(({ setup }) => setup.grid);
  const filters = [...effects.filters.filter((filter) => !grids.includes(filter as Layer)), ...grids.slice(0, -1)];
  const time = new Float32Array(1);
  const cssSize = new Float32Array(2);
  scope.steps.push((frame) => {
    time[0] = frame.time;
    cssSize[0] = frame.screenWidth / frame.pixelRatio;
    cssSize[1] = frame.screenHeight / frame.pixelRatio;
  });
  const blooming = [...effects.materials, ...effects.filters];
  const base: StackBase = { subject, wrap, time, cssSize, ...useBloom(scope, blooming, subject, bleed) };
  const grid = grids.at(-1);
  const plain = !grid || grid.partial ? planPicture(scope, base, { ...effects, filters }, false) : undefined;
  if (!grid) return plain;
  // Its strength fades between the two pictures, so within its own it applies in full.
  const whole: Layer = Object.create(grid, { partial: { value: false }, mask: { value: undefined } });
  const cells = planPicture(scope, base, { ...effects, filters: [...filters, whole] }, true);
  const coarse = cells && withGrid(scope, cells, (frame, cell) => grid.setup.grid!(frame, cell));
  return plain && coarse ? useMixed(scope, plain, coarse, grid) : coarse;
}
