// When the fluid moves and when it rests, and which strokes each step gets.
import { simulation, type Frame, type Scope, type Simulation } from '../../src/index.js';
import { cssSizeOf, STEP, usePointerSteps } from '../../src/kit.js';
import type { FluidValues } from './params.js';
import type { Pattern } from './patterns.js';
import { buffersOf, useSolver, type Basin } from './solver.js';
import { splashesOf, type TimeKeeper } from './splashes.js';
import { stirring } from './stir.js';
import { tintAt, type Stroke } from './strokes.js';

/** The seconds that a seek replays. */
const REPLAY = 3;
/** The last part of `lifetime`, in which what is left fades to exactly nothing. */
const FADE_OUT = 0.4;

export interface Motion {
  readonly state: Simulation;
  /** Whether it needs frames. */
  moves(): boolean;
  /** Brings the dye to a frame's time, and says whether there is any. */
  advance(frame: Frame): boolean;
}

export function useMotion(scope: Scope, tag: HTMLElement, pattern: Pattern, values: FluidValues): Motion {
  const size = cssSizeOf(scope.size);
  const unit = Math.sqrt(size[0] * size[1]);
  const basin: Basin = { size, unit, pixelRatio: scope.size.pixelRatio, extent: size.map((side) => side / unit) };
  const buffers = scope.follow(() => buffersOf(pattern, basin, values), JSON.stringify).current;
  const state = simulation(scope, { key: ['fluid', tag, pattern], buffers, replay: REPLAY });
  const solver = useSolver(scope, state, pattern, basin, values);
  const live = scope.follow(() => {
    const { stir, seed, lifetime, scale, swirl } = values;
    return { stir, seed, lifetime, text: `${[stir, seed, lifetime, scale, swirl]}` };
  });
  // The times at which a pointer, and anything that a replay does not bring back, last moved it.
  const last = scope.own(['fluid input', state], () => ({ pointer: -Infinity, stir: -Infinity, time: -Infinity }));
  const timeKeeper = (values.area === 'page' ? tag : scope.element) as TimeKeeper;
  const splashes = splashesOf(tag);
  const pointers = usePointerSteps(scope, tag, () => {
    if (!moves() && !timeKeeper.paused) scope.redraw();
  });
  if (!scope.owner.exported) splashes.timeKeeper = timeKeeper;
  const { redraw } = scope;
  scope.own(['splashes', tag], () => {
    splashes.listeners.add(redraw);
    return { dispose: () => splashes.listeners.delete(redraw) };
  });
  // A seek can bring back a splash that had settled.
  scope.scheduled = true;

  let playing = false;
  let lastStroke = -Infinity;

  function moves(): boolean {
    const { stir, lifetime } = live.current;
    if (stir > 0 || state.intact || (pointers.pending && !timeKeeper.paused)) return true;
    return splashes.timesAfter(last.time - lifetime).length > 0;
  }

  function pointerStrokes(time: number): Stroke[] {
    const steps = pointers.take(state.stepsLeft);
    return steps.map(({ id, down, ...path }) => ({
      ...path,
      drop: down,
      weight: 1,
      tint: tintAt(0.3 * time + 0.31 * id),
    }));
  }

  function step(count: number, time: number): void {
    const { stir, seed, lifetime } = live.current;
    const strokes = [
      ...(playing ? pointerStrokes(time) : []),
      ...splashes.between(time - STEP, time, size),
      ...(stir ? stirring(pattern, time, stir, seed) : []),
    ];
    const left = Math.max(0, lastStroke + lifetime - time);
    solver.step(strokes, left < FADE_OUT * lifetime ? left / (left + STEP) : 1, state.stepsLeft > 1);
  }

  function advance(frame: Frame): boolean {
    const { stir, lifetime, text } = live.current;
    const { time } = frame;
    playing = frame.rate > 0;
    // After a seek backwards, those times belong to another past.
    if (time < last.time && frame.rate >= 0) Object.assign(last, { pointer: -Infinity, stir: -Infinity });
    if (playing && pointers.pending) last.pointer = time;
    // Only while it plays does it drift to rest when `stir` ends. A paused tag is as a new one would be.
    if (stir || !frame.rate) last.stir = stir ? time : -Infinity;
    last.time = time;
    const splashTimes = splashes.timesAfter(time - Math.max(lifetime, REPLAY)).filter((each) => each <= time);
    lastStroke = Math.max(last.pointer, last.stir, ...splashTimes);
    const span = stir ? {} : { from: Math.min(time, ...splashTimes), until: lastStroke + lifetime };
    return state.advance(frame, { step, values: text, live: time - last.pointer < lifetime, ...span });
  }

  return { state, moves, advance };
}
