// How particles part round the pointers, and spring back.
import {
  noiseGlsl,
  simulation,
  usePass,
  type Followed,
  type Frame,
  type Scope,
  type Uniforms,
} from '../../src/index.js';
import { STEP, usePointerSteps } from '../../src/kit.js';
import { bufferFor } from './homes.js';
import springsGlsl from './springs.glsl';

const MAX_POINTERS = 10;
/** The seconds from a pointer's last move until every particle stands still, and the last of them, in which all is damped. */
const SETTLE = 2.5;
const CALM = 0.8;

export interface SpringOptions {
  readonly tag: Element;
  readonly count: number;
  /** The box in CSS pixels. */
  readonly size: readonly number[];
  readonly radius: Followed<number>;
  readonly bounce: Followed<number>;
  readonly uHomes: Uniforms[string];
}

export interface Springs {
  readonly uniforms: Uniforms;
  moves(): boolean;
  update(frame: Frame): void;
}

export function useSprings(scope: Scope, { tag, count, size, radius, bounce, uHomes }: SpringOptions): Springs {
  // Only pointers move it, so there is nothing to replay.
  const state = simulation(scope, { key: ['springs', tag, count], buffers: [bufferFor(count)], replay: 0 });
  const last = scope.own(['last move', state], () => ({ time: -Infinity, settled: true }));
  const listens = (): boolean => radius.current > 0 && !(scope.element as { paused?: boolean }).paused;
  const moves = (): boolean => !last.settled || (pointers.pending && listens());
  const pointers = usePointerSteps(scope, tag, () => {
    if (!moves() && listens()) scope.redraw();
  });
  const uPointers = new Float32Array(4 * MAX_POINTERS);
  const uPointerCount = new Float32Array(1);
  const uKept = new Float32Array(2);
  const uStirred = new Float32Array(1);
  const uSprings = state.sampler(0, { nearest: true, wrap: 'clamp' });
  const pass = usePass(scope, {
    fragment: `#define MAX_POINTERS ${MAX_POINTERS}\n${noiseGlsl}${springsGlsl}`,
    uniforms: { uHomes, uSprings, uSize: size, uRadius: radius, uKept, uPointers, uPointerCount },
  });

  function step(count: number, time: number): void {
    // A pointer that stands still goes on pushing.
    const paths = new Map([...pointers.places].map(([id, place]) => [id, [...place, ...place]]));
    const begun = new Set<number>();
    for (const { id, from, to } of pointers.take(state.stepsLeft)) {
      paths.set(id, [...(begun.has(id) ? paths.get(id)!.slice(0, 2) : from), ...to]);
      begun.add(id);
    }
    const ends = radius.current ? [...paths.values()].slice(0, MAX_POINTERS).flat() : [];
    uPointers.set(ends.map((part, n) => (part - 0.5) * size[n % 2]));
    uPointerCount[0] = ends.length / 4;
    const left = Math.max(0, last.time + SETTLE - time);
    uKept[0] = left < CALM ? 0.8 : 0.82 + 0.145 * Math.sqrt(bounce.current);
    uKept[1] = left < CALM && !ends.length ? left / (left + STEP) : 1;
    state.draw(0, pass);
  }

  function update(frame: Frame): void {
    const { time, rate } = frame;
    if (time < last.time) last.time = frame.period && rate ? time : -Infinity;
    if (rate > 0 && pointers.pending) last.time = time;
    // The hole round a pointer that rests is kept, and takes no frames.
    const held = pointers.places.size > 0 && state.intact;
    last.settled = time >= last.time + SETTLE;
    const until = held ? Infinity : last.time + SETTLE;
    const stirred = (held && last.settled) || state.advance(frame, { step, live: true, from: time, until });
    uStirred[0] = stirred ? 1 : 0;
  }

  // At rest there is no buffer, and the shader reads none. Any texture will do.
  const orAny = { sample: () => (state.intact ? uSprings : (uHomes as typeof uSprings)).sample() };
  return { uniforms: { uSprings: orAny, uStirred }, moves, update };
}
