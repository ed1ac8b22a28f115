import type { Preset } from '../../src/index.js';
import type { FluidValues, params } from './params.js';
import ink from './patterns/ink.glsl';
import ripples from './patterns/ripples.glsl';
import smear from './patterns/smear.glsl';
import smoke from './patterns/smoke.glsl';
import trail from './patterns/trail.glsl';

/** Lengths are in units: a square as large as the box is 1 by 1. */
export interface Pattern {
  /** Defines `paint()` for show.glsl, `bend()` if it `bends`, and `stain()` for dye.glsl if it has a `flow`. */
  readonly glsl: string;
  readonly defaults: Preset<typeof params> & { colors: string };
  /** The radius of a stroke. */
  readonly radius: number;
  /** It bends the picture that it is on, where the others paint over it. */
  readonly bends?: boolean;
  /** It has hard edges, which are drawn with all the screen's pixels. */
  readonly crisp?: boolean;
  /** How many hands stir it at `stir="1"`. With none, drops fall. */
  readonly hands: number;
  /** How fast those hands move: 1 unless given. */
  readonly pace?: number;
  /** How the liquid flows. Without it, it is a surface that carries waves. */
  readonly flow?: {
    /** The share of a hand's speed that the liquid takes on. */
    readonly grip: number;
    /** The flow slows by a factor of e this many times a second. */
    readonly drag: number;
    /** How fast dye gains height, in units a second squared. */
    readonly lift: number;
    /** The most texels that the dye needs. */
    readonly texels: number;
  };
}

export const patterns: Record<FluidValues['pattern'], Pattern> = {
  ink: {
    glsl: ink,
    defaults: { colors: '#00c8ff #3d5afe #a630ff #ff2d87 #ff8a2a #ffd23f', lifetime: 4 },
    radius: 0.07,
    hands: 4,
    flow: { grip: 0.75, drag: 0.45, lift: 0, texels: 200_000 },
  },
  smoke: {
    glsl: smoke,
    defaults: { colors: '#5d6b94 #93a1c4 #8577ab', lifetime: 5, swirl: 0.7 },
    radius: 0.05,
    hands: 4,
    flow: { grip: 0.55, drag: 0.8, lift: 0.55, texels: 200_000 },
  },
  trail: {
    glsl: trail,
    defaults: { colors: '#ffc53d #ff4d8d #8b5cf6 #22b8f0', lifetime: 1.2, swirl: 0.1 },
    radius: 0.032,
    crisp: true,
    hands: 2,
    pace: 1.8,
    flow: { grip: 0.1, drag: 1, lift: 0, texels: 200_000 },
  },
  ripples: {
    glsl: ripples,
    defaults: { colors: '#1668d8 #3fb4f0 #b8ecff', lifetime: 3 },
    radius: 0.04,
    bends: true,
    hands: 0,
  },
  smear: {
    glsl: smear,
    defaults: { colors: '#22b8f0 #8b5cf6 #ff4d8d', lifetime: 2.5, swirl: 0.15 },
    radius: 0.12,
    bends: true,
    hands: 2,
    pace: 1.4,
    flow: { grip: 1, drag: 1.6, lift: 0, texels: 40_000 },
  },
};
