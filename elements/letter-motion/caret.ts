import type { Cast } from './cast.js';

/** The seconds for which the caret stays after the last unit, and those of one blink. */
export const LINGER = 1.2;
const BLINK = 0.9;

/** Gives the place of the caret of `type`, and whether it shows. `starts` has a time for each unit. */
export function caretOf({ units, pieces, vertical }: Cast, starts: readonly number[]) {
  const order = [...units.keys()].sort((a, b) => starts[a] - starts[b] || a - b);
  const backwards = new Set(pieces.filter(({ run }) => run.rtl).map(({ unit }) => unit));
  const along = +vertical;
  const across = 1 - along;

  /** `idle` counts the seconds for a blink, where those are not the clock's since the last unit. */
  return (clock: number, idle?: number): [number, number, number] => {
    let low = 0;
    let high = order.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (starts[order[middle]] < clock) low = middle + 1;
      else high = middle;
    }
    const unit = order[Math.max(0, low - 1)];
    const { room, em } = units[unit];
    const atFarEnd = backwards.has(unit) === (low === 0);
    const place: [number, number, number] = [0, 0, 0];
    place[along] = Math.round(atFarEnd ? room[along + 2] + 0.04 * em : room[along] - 0.1 * em);
    place[across] = Math.round((room[across] + room[across + 2]) / 2 + (vertical ? 0 : 0.03 * em));
    place[2] = +(Math.max(0, idle ?? clock - starts[unit]) % BLINK < 0.6 * BLINK);
    return place;
  };
}
