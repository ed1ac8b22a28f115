import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { withBloom } from '../picture/bloom.js';
import { withGrid } from '../picture/grid.js';
import { mixPictures } from '../picture/mix.js';
import { withinBleed, type Picture } from '../picture/picture.js';
import type { Layer, Stack } from '../shading/stack.js';
import { BOX_SURFACE, useSurfacePass } from '../shading/surface-pass.js';
import type { Subject } from '../subjects/subject.js';
import type { Redraw } from './definition.js';
import type { Strength } from './set-up-layers.js';

type Filter = Layer | ({ redraw: Redraw } & Strength);

/** A stack's effects by kind, each kind in document order. */
export interface Effects {
  backgrounds: Layer[];
  materials: Layer[];
  filters: Filter[];
}

/** What all passes of a stack share, but for the layers. */
interface Setting extends Omit<Stack, 'layers' | 'coarse'> {
  subject: Subject;
  bloom(picture: Picture): Picture;
}

const isLayer = (filter: Filter): filter is Layer => 'code' in filter;

/** Fades from a picture without an effect to the one with it. */
export const useMixed = (
  scope: Scope,
  without: Picture,
  withIt: Picture,
  { strength, mask }: Omit<Strength, 'partial'>,
): Picture => mixPictures(scope, without, withIt, strength, mask);

/** Pointwise finish stages join the pass before them. One that reads its neighbours starts a pass. */
function intoPasses(filters: Filter[]): (Layer[] | Exclude<Filter, Layer>)[] {
  const passes: ReturnType<typeof intoPasses> = [[]];
  for (const filter of filters) {
    const last = passes.at(-1);
    if (!isLayer(filter)) passes.push(filter);
    else if (!filter.stages.includes('finish')) continue;
    else if (Array.isArray(last) && !filter.code.readsPicture) last.push(filter);
    else passes.push([filter]);
  }
  return passes;
}

/** The subject under backgrounds and materials, then bloom, then the finish stages of materials, then the filters. */
function chain(scope: Scope, setting: Setting, effects: Effects, coarse: boolean): Picture | undefined {
  const { subject, glows } = setting;
  const { backgrounds, materials, filters } = effects;
  const stack: Stack = { ...setting, coarse, layers: [...backgrounds, ...materials, ...filters.filter(isLayer)] };
  const passes = intoPasses([...materials, ...filters]);
  const first = passes[0] as Layer[];
  const untouched = subject.plain && !backgrounds.length && !materials.length && !first.length;
  const surface = subject.surface && !untouched ? subject.surface(stack) : BOX_SURFACE;
  if (!surface) return;
  let picture = untouched
    ? subject.plain
    : subject.picture
      ? subject.picture(stack)
      : useSurfacePass(scope, stack, surface, glows ? [] : first.splice(0));
  if (picture && glows && !untouched) picture = setting.bloom(picture);
  for (const pass of passes) {
    if (!picture) return;
    if (Array.isArray(pass)) picture = pass.length ? useSurfacePass(scope, stack, surface, pass, picture) : picture;
    else {
      const redrawn = pass.redraw(withinBleed(picture), subject);
      picture = redrawn && (pass.partial ? useMixed(scope, picture, redrawn, pass) : withinBleed(redrawn));
    }
  }
  return picture;
}

/** The largest bloom of any layer, at that layer's strength. */
function useBloom(
  scope: Scope,
  layers: Layer[],
  { unit }: Subject,
  bleed: number | null,
): Pick<Setting, 'glows' | 'bloom'> {
  const bloomOf = ({ values }: Layer): number => (values.bloom as number) ?? 0;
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
  effects: Effects,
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
  const blooming = [...effects.materials, ...effects.filters.filter(isLayer)];
  const setting: Setting = { subject, wrap, time, cssSize, ...useBloom(scope, blooming, subject, bleed) };
  const grid = grids.at(-1);
  const plain = !grid || grid.partial ? chain(scope, setting, { ...effects, filters }, false) : undefined;
  if (!grid) return plain;
  // Its strength fades between the two pictures, so within its own it applies in full.
  const whole: Layer = Object.create(grid, { partial: { value: false }, mask: { value: undefined } });
  const cells = chain(scope, setting, { ...effects, filters: [...filters, whole] }, true);
  const coarse = cells && withGrid(scope, cells, (frame, cell) => grid.setup.grid!(frame, cell));
  return plain && coarse ? useMixed(scope, plain, coarse, grid) : coarse;
}
