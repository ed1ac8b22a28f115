// When each unit has its turn.
import { cyclesAt, frac, type Frame, type Values } from '../../src/index.js';
import { FINISHED_AGE, Gone } from '../../src/kit.js';
import type { params } from './params.js';
import { PATTERNS } from './patterns.js';

export type Settings = Values<typeof params>;

/** In seconds. */
export interface Timing {
  /** Of one unit. */
  readonly duration: number;
  readonly stagger: number;
  /** When each unit starts. */
  readonly turns: number[];
  readonly total: number;
}

/** Units leave this many times as fast as they come. */
export const LEAVING_SPEED = 1.7;

/** The seconds for which a loop rests, whole and gone. */
const REST_WHOLE = 1.4;
const REST_GONE = 0.3;

/** A number from 0 to 1 that is the same for the same arguments. */
export const randomOf = (n: number, seed: number): number =>
  frac(Math.sin(n * 127.1 + seed * 311.7 + 1.3) * 43758.5453);

/** The place of each unit in the order, from 0. */
function ranksOf(count: number, { order, seed }: Settings): number[] {
  const indices = [...Array(count).keys()];
  if (order === 'forward') return indices;
  if (order === 'backward') return indices.reverse();
  if (order === 'center') return indices.map((n) => Math.floor(Math.abs(n - (count - 1) / 2)));
  const ranks: number[] = [];
  indices.sort((a, b) => randomOf(a, seed + 0.5) - randomOf(b, seed + 0.5));
  for (const [rank, n] of indices.entries()) ranks[n] = rank;
  return ranks;
}

/** `longestWait` bounds a stagger that is the pattern's own. */
export function timingOf(count: number, settings: Settings, longestWait = Infinity): Timing {
  const pattern = PATTERNS[settings.pattern];
  const ranks = ranksOf(count, settings);
  const last = ranks.reduce((most, rank) => Math.max(most, rank), 0);
  const longest = Math.min(longestWait, pattern.longestWait);
  const stagger = settings.stagger ?? Math.min(pattern.stagger[settings.by], longest / (last || 1));
  const duration = settings.duration ?? pattern.duration;
  return { duration, stagger, turns: ranks.map((rank) => rank * stagger), total: duration + last * stagger };
}

/** The frame is the still that shows under reduced motion, or is for paper. All that is waiting to be seen then shows. */
export const isFinished = ({ age, rate, urgent, exported }: Frame): boolean =>
  (age === FINISHED_AGE && !rate) || (urgent && !exported);

/** How far all of the text has played in, where `gone`, `progress` or `loop` says. `total` is its seconds. */
export function drivenProgress(frame: Frame, settings: Settings, element: Element, total: number): number | undefined {
  const gone = Gone.of(element);
  if (gone?.playing || gone?.leaving) return gone.presence! * (settings.progress ?? 1);
  if (settings.progress !== null) return settings.progress;
  if (!settings.loop) return;
  if (isFinished(frame)) return 1;
  const round = 2 * total + REST_WHOLE + REST_GONE;
  const time = round * frac(cyclesAt({ time: frame.age, period: frame.period }, 1 / round));
  return Math.max(0, Math.min(1, time / total, (round - REST_GONE - time) / total));
}
