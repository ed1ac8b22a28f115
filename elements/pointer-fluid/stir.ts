// What moves the fluid when nobody does. It depends on nothing but the time and the seed, so a replay gives the same.
import { frac } from '../../src/index.js';
import { STEP } from '../../src/kit.js';
import type { Pattern } from './patterns.js';
import { tintAt, type Stroke } from './strokes.js';

/** Drops in a second at `stir="1"`. */
const RAIN = 7;

const chance = (index: number, seed: number): number => frac(Math.sin(index * 12.9898 + seed * 78.233) * 43758.5453);

/** Where a hand is. Two circles of unlike sizes and speeds make loops that do not repeat. */
function handAt(hand: number, time: number, seed: number): number[] {
  const phase = (n: number): number => 2 * Math.PI * chance(hand * 4 + n, seed);
  const way = hand % 2 ? -1 : 1;
  const across = (1.15 + 0.17 * hand) * time + hand * Math.PI + 2 * Math.PI * chance(-1, seed);
  const down = (1.7 - 0.13 * hand) * time + phase(1);
  const loop = way * (3.3 + 0.4 * hand) * time + phase(2);
  return [0.5 + 0.33 * Math.sin(across) + 0.09 * Math.cos(loop), 0.5 + 0.24 * Math.sin(down) + 0.15 * Math.sin(loop)];
}

function rain(time: number, stir: number, seed: number): Stroke[] {
  const slot = Math.floor(time * RAIN);
  const lands = (slot + 0.8 * chance(slot, seed)) / RAIN;
  // Steps of the golden ratio spread the slots that get a drop evenly, and those of Martin Roberts's R2 their places.
  if (lands > time || lands <= time - STEP || frac(slot * 0.618034) >= stir) return [];
  const to = [0.7548777, 0.5698403].map((stride, axis) => 0.08 + 0.84 * frac(slot * stride + chance(axis, seed)));
  return [{ from: to, to, weight: 0.5 + 0.5 * chance(slot, seed + 1), tint: 0, drop: true }];
}

/** The strokes of the step that ends at `time`. */
export function stirring({ hands, pace = 1 }: Pattern, time: number, stir: number, seed: number): Stroke[] {
  if (!hands) return rain(time, stir, seed);
  const strokes: Stroke[] = [];
  // The last hand joins in gradually.
  for (let hand = 0; hand < stir * hands; hand++) {
    strokes.push({
      from: handAt(hand, pace * (time - STEP), seed),
      to: handAt(hand, pace * time, seed),
      weight: Math.min(1, stir * hands - hand),
      tint: tintAt(0.21 * time + 0.37 * hand + chance(-2, seed)),
    });
  }
  return strokes;
}
