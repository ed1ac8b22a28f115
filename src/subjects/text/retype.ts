import { scratchOf, setType, sizeOfType, RIGHT_TO_LEFT, type Lettering } from './lettering.js';
import { measureSpaced } from './spacing.js';

/** In ems: the room round the new text's ink. */
const MARGIN = 0.05;

export interface Retyped {
  readonly lettering: Lettering;
  /** Its top left in the old lettering, in whole units. */
  readonly offset: [number, number];
  /** How much longer than the old line it is. */
  readonly extra: number;
}

/** Other text in the place and the first style of a lettering of one horizontal line. */
export function retype(old: Lettering, text: string, owner: Document): Retyped {
  const [first] = old.runs;
  const [{ start, end, from, to }] = old.lines;
  const { type, fill } = first;
  const rtl = RIGHT_TO_LEFT.test(text.match(/\p{L}/u)?.[0] ?? '');
  const metrics = measureSpaced(setType(scratchOf(owner), type, rtl), text);
  const advance = metrics.width * type.zoom;
  const extra = advance - Math.abs(end - start);
  // It starts where the old line does, which for a line that runs backwards is on the right.
  const x = end < start ? start - advance : start;
  const margin = 1 + MARGIN * sizeOfType(type);
  const left = Math.floor(x - Math.max(0, metrics.actualBoundingBoxLeft * type.zoom) - margin);
  const right = Math.ceil(x + Math.max(advance, metrics.actualBoundingBoxRight * type.zoom) + margin);
  const top = Math.floor(Math.min(from, first.y - metrics.actualBoundingBoxAscent * type.zoom - margin));
  const bottom = Math.ceil(Math.max(to, first.y + metrics.actualBoundingBoxDescent * type.zoom + margin));
  const stretched = fill && { ...fill, area: fill.area.map((length, n) => (n === 2 ? length + extra : length)) };
  const run = { ...first, text, rtl, x: x - left, y: first.y - top, fill: stretched };
  const ends = rtl ? [run.x + advance, run.x] : [run.x, run.x + advance];
  const line = { from: from - top, to: to - top, start: ends[0], end: ends[1] };
  return {
    lettering: { ...old, width: right - left, height: bottom - top, runs: [run], lines: [line] },
    offset: [left, top],
    extra,
  };
}
