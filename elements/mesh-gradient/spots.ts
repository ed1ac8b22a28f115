import { cyclesAt, frac, phaseOffset, type FieldPattern } from '../../src/index.js';
import type { params } from './params.js';

const TURN = 2 * Math.PI;
const GOLDEN = 0.618034;
/** The shader always has this many spots, and has the other four when there are more colours. */
const FEW = 6;
const MOST = 10;
/** Out of sight, where a spot has no weight. */
const AWAY = 100;

/** Puts each colour on a ring round the middle, where it wanders. Two or three colours get two spots each. */
export const moveSpots: FieldPattern<typeof params>['setup'] = (values, { uniforms }) => {
  const spots = new Float32Array(2 * MOST);
  uniforms.uSpots = spots;
  const tints = new Float32Array(4 * MOST);
  uniforms.uTints = tints;
  return (_, frame) => {
    const colors = (uniforms.colors as { current: readonly number[] }).current;
    const count = 2 * colors[0] > FEW ? colors[0] : 2 * colors[0];
    const { seed, speed } = values;
    const offset = phaseOffset(values);
    const turns = (rate: number): number => cyclesAt(frame, speed * rate) + offset * rate;
    spots.fill(AWAY);
    for (let i = 0; i < count; i++) {
      const own = frac(i * GOLDEN + seed * 0.37);
      const home = TURN * (i / count + 0.6 + seed * GOLDEN);
      const reach = count > FEW && i % 3 === 1 ? 0.18 : 0.46;
      const across = turns(0.031 + 0.004 * i) + own;
      const down = turns(0.047 - 0.003 * i) + own * 3;
      spots[2 * i] = reach * Math.cos(home) + 0.2 * Math.sin(TURN * across);
      spots[2 * i + 1] = reach * Math.sin(home) + 0.2 * Math.sin(TURN * down);
      for (let channel = 0; channel < 4; channel++) tints[4 * i + channel] = colors[4 + 4 * (i % colors[0]) + channel];
    }
  };
};
