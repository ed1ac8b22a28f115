// Icons and backgrounds among the words are the browser's to paint, and take their unit's pose through CSS.
import type { Companion, Edges } from '../../src/kit.js';
import type { Cast } from './cast.js';
import { poseAt } from './patterns.js';
import type { Moment, Staging } from './sheet.js';
import type { Schedule } from './table.js';
import { randomOf } from './timing.js';

const gapBetween = (a: Edges, b: Edges, axis: number): number => Math.max(a[axis] - b[axis + 2], b[axis] - a[axis + 2]);

/** A background goes with the first of its words, and an icon with the nearest on its line. */
function unitOf({ room, behind }: Companion, { units, vertical }: Cast): number {
  const distances = units.map((unit) => {
    const along = gapBetween(room, unit.room, +vertical) + (behind ? 1 : 0);
    const across = gapBetween(room, unit.room, 1 - +vertical) + unit.em / 2;
    return Math.round(Math.max(0, along) + 100 * Math.max(0, across));
  });
  return distances.reduce((best, distance, n) => (distance < distances[best] - 1 ? n : best), 0);
}

export function companionMover(companions: readonly Companion[], cast: Cast, { settings, look, duration }: Staging) {
  const followers = cast.units.length ? companions.map((each) => ({ companion: each, unit: unitOf(each, cast) })) : [];
  return ({ clock, byTurn, wave = [0, 0], glide = 0 }: Moment, { turns, starts, glides }: Schedule): void => {
    for (const { companion, unit } of followers) {
      const { em } = cast.units[unit];
      const time = Math.min(1, Math.max(0, (clock - (byTurn ? turns : starts)[unit]) / duration));
      const { shift, scatter, spin, tilt, scale, opacity } = poseAt(look, time);
      const random = randomOf(unit, settings.seed);
      const heading = 2 * Math.PI * random;
      const swing = wave[0] * Math.sin(2 * Math.PI * (wave[1] - turns[unit] / duration));
      const along = Math.cos(heading) * scatter * em + (glides?.[unit] ?? 0) * glide;
      const across = (shift + 0.7 * Math.sin(heading) * scatter - swing) * em;
      // Nothing clips or tilts it, so it fades for as long as its word is hidden in those ways.
      const hidden = look.pattern.clips ? Math.min(1, 1.5 * Math.abs(shift)) : Math.min(1, 1 - Math.cos(tilt));
      const [x, y] = cast.vertical ? [-across, along] : [along, across];
      companion.move({ x, y, turn: spin * (2 * random - 1), scale, opacity: opacity * (1 - hidden) });
    }
  };
}
