import { usePass, type BufferOptions, type Scope, type Simulation } from '../../src/index.js';
import { STEP } from '../../src/kit.js';
import cellsGlsl from './cells.glsl';
import dyeGlsl from './dye.glsl';
import flowGlsl from './flow.glsl';
import type { FluidValues } from './params.js';
import type { Pattern } from './patterns.js';
import strokesGlsl from './strokes.glsl';
import { MAX_STROKES, StrokeUniforms, type Stroke } from './strokes.js';
import tilesGlsl from './tiles.glsl';
import wavesGlsl from './waves.glsl';

/** The buffers: what is shown, and the flow that carries it. */
export const DYE = 0;
const FLOW = 1;
/** The most cells that the flow has to a unit. */
const FLOW_CELLS = 96;
/** Rounds of the pressure's solver in a step, after the first. */
const ROUNDS = 2;
/** The most steps that one pass of the dye stands for. */
const MOST_DEFERRED = 3;
/** A wave's cells to the radius of a stroke. */
const WAVE_CELLS = 7;
/** The longest side that every device can draw. */
const LONGEST = 2048;
/** The dye is drawn in this many tiles each way. */
const TILES = 12;
const PRELUDE = `#define MAX_STROKES ${MAX_STROKES}\n#define STEP\n${strokesGlsl}`;

/** The box that the fluid fills. */
export interface Basin {
  /** Its width and height in CSS pixels, and in units. */
  readonly size: readonly number[];
  readonly extent: readonly number[];
  /** The CSS pixels to a unit: the side of a square that is as large. */
  readonly unit: number;
  readonly pixelRatio: number;
}

export interface Solver {
  /** Takes one step. `kept` is the share of all that is left as the fluid comes to rest. The dye may be left to a later step with `defer`. */
  step(strokes: readonly Stroke[], kept: number, defer: boolean): void;
}

/** A ripple keeps much the same size on the screen, whatever the box. Other strokes are in proportion to it. */
const radiusOf = ({ flow, radius }: Pattern, { unit }: Basin): number =>
  flow ? radius : radius * Math.sqrt(450 / unit);

/** The flow's size goes by CSS pixels, so an export at any size moves as the tag does. */
export function buffersOf(pattern: Pattern, basin: Basin, { scale, detail }: FluidValues): BufferOptions[] {
  const grid = (cells: number): BufferOptions => {
    const [width, height] = basin.extent.map((side) => Math.min(LONGEST, Math.max(2, Math.round(side * cells))));
    return { size: [width, height], half: true };
  };
  const { flow } = pattern;
  if (!flow) return [grid(Math.min(400, WAVE_CELLS / (radiusOf(pattern, basin) * scale)) * detail)];
  // The tip of a ribbon breaks up where it gets as narrow as a texel.
  const perPixel = pattern.crisp ? 2 : Math.min(1.5, basin.pixelRatio);
  const dyeCells = Math.min(basin.unit * perPixel, Math.sqrt(flow.texels));
  return [{ ...grid(dyeCells * detail), channels: 2 }, grid(Math.min(FLOW_CELLS, 32 + basin.unit / 8))];
}

export function useSolver(
  scope: Scope,
  state: Simulation,
  pattern: Pattern,
  basin: Basin,
  values: FluidValues,
): Solver {
  const strokeUniforms = new StrokeUniforms(basin.extent);
  const uKept = new Float32Array(1);
  const uRadius = scope.follow(() => radiusOf(pattern, basin) * values.scale);
  const lifetime = scope.follow(() => values.lifetime);
  const shared = { ...strokeUniforms.uniforms, uExtent: basin.extent, uRadius, uKept, uDye: state.sampler(DYE) };
  const { flow } = pattern;

  if (!flow) {
    const spread = usePass(scope, { fragment: PRELUDE + cellsGlsl + wavesGlsl, uniforms: shared });
    return {
      // A wave can cross only part of a cell in a pass, so a step takes two.
      step(strokes, kept) {
        uKept[0] = Math.sqrt(kept * Math.exp((-2.6 * STEP) / lifetime.current));
        strokeUniforms.set(strokes);
        state.draw(DYE, spread);
        strokeUniforms.set([]);
        state.draw(DYE, spread);
      },
    };
  }

  const uPassed = new Float32Array(2);
  const uLiquid = [flow.grip, Math.exp(-flow.drag * STEP), flow.lift * STEP ** 2];
  const uniforms = {
    ...shared,
    uFlow: state.sampler(FLOW),
    uLiquid,
    uPassed,
    uSwirl: scope.follow(() => values.swirl),
  };
  const [push, diverge, relax, project] = ['PUSH', 'DIVERGE', 'RELAX', 'PROJECT'].map((stage) =>
    usePass(scope, { fragment: `#define ${stage}\n${PRELUDE}${cellsGlsl}${flowGlsl}`, uniforms }),
  );
  const carry = usePass(scope, {
    vertex: `#define TILES ${TILES}\n${PRELUDE}${tilesGlsl}`,
    fragment: PRELUDE + dyeGlsl + pattern.glsl,
    uniforms,
  });

  // The dye has most of the texels. Where a frame takes several steps, one pass can stand for them all.
  const deferred = scope.own(['deferred dye', state], () => ({ steps: 0, kept: 1, strokes: [] as Stroke[] }));
  const forget = (): void => void Object.assign(deferred, { steps: 0, kept: 1, strokes: [] });
  function finish(): void {
    if (!deferred.steps) return;
    strokeUniforms.set(deferred.strokes);
    uPassed.set([deferred.steps, (deferred.steps * STEP) / lifetime.current]);
    uKept[0] = deferred.kept;
    state.draw(DYE, (to) => carry(to, 1, 2 * TILES ** 2));
    forget();
  }

  return {
    step(strokes, kept, defer) {
      if (state.count === 1) forget();
      if (deferred.strokes.length + strokes.length > MAX_STROKES) finish();
      strokeUniforms.set(strokes);
      state.draw(FLOW, push);
      state.draw(FLOW, diverge);
      for (let round = 0; round < ROUNDS; round++) state.draw(FLOW, relax);
      state.draw(FLOW, project);
      deferred.steps++;
      deferred.kept *= kept;
      deferred.strokes.push(...strokes);
      // A hard edge would show each pass as a step.
      if (!defer || pattern.crisp || deferred.steps === MOST_DEFERRED) finish();
    },
  };
}
