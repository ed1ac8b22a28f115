// How a unit gets to its place. The shader reads these poses from a table, and icons take them through CSS.
import type { PatternName } from './params.js';

/** Lengths are in ems, and angles in radians. */
export interface Pose {
  /** Across the line, towards the next. Under a pattern that `clips`, it is in heights of the line. */
  shift: number;
  /** In a direction of the unit's own. */
  scatter: number;
  /** In the plane of the page, times a number of the unit's own from -1 to 1. */
  spin: number;
  /** Backwards about its foot. */
  tilt: number;
  scale: number;
  /** The blur's standard deviation. */
  blur: number;
  opacity: number;
}

export interface Pattern {
  /** Where a unit starts. */
  readonly from?: Partial<Pose>;
  /** The share of its time that a unit takes to become opaque. Without it, the easing says. */
  readonly fadesIn?: number;
  readonly easing: string;
  /** In seconds. */
  readonly duration: number;
  readonly stagger: { letter: number; word: number; line: number };
  /** The longest that the last unit waits, unless `stagger` is set. */
  readonly longestWait: number;
  /** The share of their time that old units have for leaving before new ones come. */
  readonly handover: number;
  readonly softness?: number;
  /** A unit shows only within its line. */
  readonly clips?: boolean;
}

/** In ems, at `softness` 1. */
const MOST_BLUR = 0.17;
const GLIDING = 'cubic-bezier(0.2, 0.85, 0.25, 1)';
// prettier-ignore
const usual = { handover: 0.55, easing: GLIDING, duration: 0.8, stagger: { letter: 0.028, word: 0.08, line: 0.14 }, longestWait: 1.4 };

// prettier-ignore
export const PATTERNS: Record<PatternName, Pattern> = {
  rise: { ...usual, from: { shift: 0.6 }, fadesIn: 0.5 },
  fade: { ...usual, easing: 'ease', duration: 0.7 },
  blur: { ...usual, from: { scale: 1.06 }, fadesIn: 0.55, softness: 1, easing: 'cubic-bezier(0.3, 0.4, 0.3, 1)', duration: 0.9 },
  slide: { ...usual, from: { shift: 1 }, fadesIn: 0, clips: true, duration: 0.9 },
  drop: { ...usual, from: { shift: -0.8, spin: 0.22 }, fadesIn: 0.16, easing: 'spring(0.2)', duration: 1 },
  flip: { ...usual, from: { tilt: 1.6 }, fadesIn: 0.25, easing: 'cubic-bezier(0.3, 0.7, 0.35, 1.15)', duration: 0.75 },
  type: { fadesIn: 0, easing: 'linear', duration: 0.05, stagger: { letter: 0.055, word: 0.18, line: 0.5 }, longestWait: 8, handover: 1 },
  scramble: { ...usual, fadesIn: 0.3, easing: 'linear', duration: 0.5, stagger: { letter: 0.05, word: 0.14, line: 0.25 }, handover: 0.85 },
  scatter: { ...usual, from: { scatter: 1.6, spin: 1.5, scale: 0.5 }, fadesIn: 0.35, duration: 1.2, longestWait: 0.7 },
  wave: { ...usual, easing: 'ease', duration: 1.6, stagger: { letter: 0.09, word: 0.25, line: 0.3 }, longestWait: Infinity },
};

/** A pattern with the tag's values. */
export interface Look {
  readonly pattern: Pattern;
  readonly distance: number;
  readonly softness: number;
  readonly dim: number;
  ease(progress: number): number;
}

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

export function smoothstep(value: number): number {
  const within = clamp(value);
  return within * within * (3 - 2 * within);
}

/** `time` runs from 0, before the unit's turn, to 1, in its place. */
export function poseAt({ pattern, distance, softness, dim, ease }: Look, time: number): Pose {
  const { from = {}, fadesIn, clips } = pattern;
  const eased = time > 0 && time < 1 ? ease(time) : clamp(time);
  const away = 1 - eased;
  let shown = clamp(eased);
  if (fadesIn === 0) shown = +(time > 0);
  else if (fadesIn) shown = Math.sin((Math.PI / 2) * clamp(time / fadesIn));
  return {
    shift: (from.shift ?? 0) * away * (clips ? Math.sign(distance) : distance),
    scatter: (from.scatter ?? 0) * away * distance,
    spin: (from.spin ?? 0) * away,
    tilt: (from.tilt ?? 0) * away * Math.sign(distance),
    scale: 1 + ((from.scale ?? 1) - 1) * away,
    // A quick easing would clear the blur before the unit has become visible.
    blur: MOST_BLUR * softness * Math.max(clamp(away), (1 - clamp(time / 0.8)) ** 2),
    opacity: dim + (1 - dim) * shown,
  };
}

/** The number of poses in the table. move.glsl has the same. */
const SAMPLES = 128;

/** The poses over a unit's time, as two rows of texels. */
export function poseTable(look: Look): { poses: Pose[]; width: number; height: number; source: Float32Array } {
  const poses = Array.from({ length: SAMPLES }, (_, n) => poseAt(look, n / (SAMPLES - 1)));
  const source = Float32Array.from([
    ...poses.flatMap(({ shift, scatter, spin, tilt }) => [shift, scatter, spin, tilt]),
    ...poses.flatMap(({ scale, blur, opacity }) => [scale, blur, opacity, 0]),
  ]);
  return { poses, width: SAMPLES, height: 2, source };
}
