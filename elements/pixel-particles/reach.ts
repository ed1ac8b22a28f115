import { stepped } from '../../src/index.js';
import type { EmitterValues } from './params.js';

const MOST = 320;
const SAMPLES = 8;

/** How far one kind of particle can get past a box, from the corners of an emitter that lies at `sides` in it. */
function overshoot(v: EmitterValues, box: number[], sides: number[][], unit: number): number {
  let most = 0;
  for (let i = 0; i <= SAMPLES; i++) {
    const life = i / SAMPLES;
    const age = life * v.lifetime;
    const slowed = v.drag * age;
    const fallen = age ** 2 * (slowed < 0.01 ? 0.5 : (slowed - 1 + Math.exp(-slowed)) / slowed ** 2);
    const coasted = (age - v.drag * fallen) * v.speed;
    const size = v.size * Math.max(1, v.aspect) * v.sizeOverLife[Math.round(life * (v.sizeOverLife.length - 1))];
    for (let j = 0; j <= SAMPLES; j++) {
      const heading = ((v.direction + v.spread * (j / SAMPLES - 0.5)) * Math.PI) / 180;
      [Math.cos(heading), -Math.sin(heading)].forEach((way, axis) => {
        for (const share of [1, 1 - v.variation]) {
          const moved = (way * coasted * share + v.gravity[axis] * fallen) * unit;
          const around = (size / 2 + v.turbulence * life) * unit;
          most = Math.max(most, around - moved - sides[axis][0], around + moved + sides[axis][1] - box[axis]);
        }
      });
    }
  }
  return most;
}

/**
 * The bleed that particles need round a box, in CSS pixels. An emitter that is larger than its box makes weather, which
 * the box frames, and so needs none. Only particles from a subject go farther than half of the box's shorter side.
 */
export function reachOf(kinds: EmitterValues[], box: number[], unit: number): number {
  let most = 0;
  for (const v of kinds) {
    const halves = box.map((side, axis) => {
      const flat = v.emitter === 'point' || (v.emitter === 'line' && axis === 1);
      return flat ? 0 : (v.emitterSize[axis] / 2) * (v.emitter === 'line' || v.emitter === 'box' ? side : unit);
    });
    const sides = box.map((side, axis) => [-1, 1].map((way) => v.position[axis] * side + way * halves[axis]));
    const framed = sides.some(([from, to], axis) => from < -0.5 || to > box[axis] + 0.5);
    if (framed && v.emitter !== 'subject') return 0;
    const anywhere = v.emitter === 'subject' || v.followPointer || v.spacing || !v.count;
    most = Math.max(most, overshoot(v, box, anywhere ? box.map((side) => [0, side]) : sides, unit));
  }
  return stepped(Math.min(most, MOST, unit * (kinds[0].emitter === 'subject' ? 3 : 0.5)), 16);
}
