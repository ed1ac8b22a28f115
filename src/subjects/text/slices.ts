// Cuts a run into slices that look the same when each is drawn by itself.
import { joinTest } from './joins.js';
import { facesOf, RIGHT_TO_LEFT, scratchOf, setType, sizeOfType, type Run, type Type } from './lettering.js';
import { measureSpaced, type Metrics } from './spacing.js';

/** Left, top, right and bottom. */
export type Edges = [number, number, number, number];

/** A part of a run. Lengths are from the left end of the run's baseline, before it is turned. */
export interface Slice {
  readonly text: string;
  /** Where it starts in the run's text. */
  readonly index: number;
  /** The left end of its own baseline. */
  readonly x: number;
  /** The room that it takes on the line, and all that it paints. */
  readonly room: Edges;
  readonly ink: Edges;
}

/** The start and the text of a slice. */
type Part = [index: number, text: string];

const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3/u;
const MOST_KNOWN = 2000;
const graphemes = /* @__PURE__ */ new Intl.Segmenter();
const known = new Map<string, Slice[]>();

/** The page's text comes in runs of one direction. Other text can have both, and its order is then unknown. */
function hasBothDirections({ text }: Run): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const backwards = letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length;
  return backwards > 0 && backwards < letters.length;
}

/** Adds to the last part. That can make it join the one before, as in a font that has "ffi" and "fi" but no "ff". */
function joinBack(parts: Part[], added: string, joins: (first: string, second: string) => boolean): Part {
  const last = parts.at(-1)!;
  const before = parts.at(-2);
  last[1] += added;
  if (!before || before[0] + before[1].length < last[0] || !joins(before[1], last[1])) return last;
  parts.pop();
  return joinBack(parts, last[1], joins);
}

function cut(run: Run, starts: number[] | 'letters', owner: Document): Part[] {
  if (hasBothDirections(run)) return [[0, run.text]];
  const joins = joinTest(run.type, run.rtl, owner, facesOf(owner));
  const parts: Part[] = [];
  let open: Part | undefined;
  for (const { segment, index } of graphemes.segment(run.text)) {
    const wanted = starts === 'letters' || starts.includes(index);
    if (!segment.trim()) open = undefined;
    else if (open && !wanted) open[1] += segment;
    else if (open && joins(open[1], segment)) open = joinBack(parts, segment, joins);
    else {
      open = [index, segment];
      parts.push(open);
    }
  }
  return parts;
}

/** All that some text paints, from the left end of its baseline. Firefox measures no ink for an emoji, so it gets its cell. */
export function inkEdges(metrics: Metrics, text: string, type: Type): Edges {
  const { zoom } = type;
  const ink: Edges = [
    -metrics.actualBoundingBoxLeft * zoom,
    -metrics.actualBoundingBoxAscent * zoom,
    metrics.actualBoundingBoxRight * zoom,
    metrics.actualBoundingBoxDescent * zoom,
  ];
  const em = sizeOfType(type);
  return EMOJI.test(text) ? unionOf([ink, [-0.1 * em, -em, metrics.width * zoom + 0.15 * em, 0.3 * em]]) : ink;
}

function measure(run: Run, parts: Part[], owner: Document): Slice[] {
  const { zoom } = run.type;
  const ruler = setType(scratchOf(owner), run.type, run.rtl);
  return parts.map(([index, text]) => {
    const own = measureSpaced(ruler, text);
    // Measured together with all to its left, it keeps the kerning against that.
    const withLeft = run.rtl ? run.text.slice(index) : run.text.slice(0, index + text.length);
    const x = (measureSpaced(ruler, withLeft).width - own.width) * zoom;
    const room: Edges = [x, -own.fontBoundingBoxAscent * zoom, x + own.width * zoom, own.fontBoundingBoxDescent * zoom];
    const [left, top, right, bottom] = inkEdges(own, text, run.type);
    return { text, index, x, room, ink: [x + left, top, x + right, bottom] };
  });
}

/** A slice starts after each space, and at each of `starts` unless the font joins what meets there. */
export function slicesOf(run: Run, starts: number[] | 'letters', owner: Document): Slice[] {
  const key = JSON.stringify([run.text, run.type, run.rtl, starts, facesOf(owner)]);
  if (known.size > MOST_KNOWN) known.clear();
  if (!known.has(key)) known.set(key, measure(run, cut(run, starts, owner), owner));
  return known.get(key)!;
}

/** A slice's edges in the lettering. */
export function placeEdges({ x, y, turned }: Run, [left, top, right, bottom]: Edges): Edges {
  return turned ? [x - bottom, y + left, x - top, y + right] : [x + left, y + top, x + right, y + bottom];
}

export const unionOf = (boxes: readonly Edges[]): Edges =>
  boxes.reduce((all, box) => [
    Math.min(all[0], box[0]),
    Math.min(all[1], box[1]),
    Math.max(all[2], box[2]),
    Math.max(all[3], box[3]),
  ]);

export const grown = ([left, top, right, bottom]: Edges, by: number): Edges => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];
