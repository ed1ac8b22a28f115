// Text as letters, words or lines, in reading order.
import { moveRun, sizeOfType, type Run } from './lettering.js';
import { placeEdges, slicesOf, unionOf, type Edges } from './slices.js';

export type UnitKind = 'letter' | 'word' | 'line';

/** Glyphs that are drawn in one go. */
export interface Piece {
  /** Its own text and place, with the paint of the run that it was cut from. */
  readonly run: Run;
  /** The index of that run. */
  readonly origin: number;
  readonly room: Edges;
  readonly ink: Edges;
  readonly line: number;
  readonly unit: number;
}

export interface Unit {
  readonly text: string;
  readonly room: Edges;
  readonly line: number;
  /** Its font size. */
  readonly em: number;
}

export interface Units {
  readonly pieces: Piece[];
  readonly units: Unit[];
  readonly vertical: boolean;
}

/** In ems. Runs that are closer than this have no space between them. */
const TOUCHING = 0.12;
const OPENING = /^[\p{Ps}\p{Pi}¿¡]/u;
const words = /* @__PURE__ */ new Intl.Segmenter(undefined, { granularity: 'word' });

/** The line of each run, and whether a space lies before it. */
function arrange(runs: readonly Run[], vertical: boolean, owner: Document): { line: number; spaced: boolean }[] {
  const along = +vertical;
  const across = 1 - along;
  let line = -1;
  let last: Edges | undefined;
  return runs.map((run) => {
    const rooms = slicesOf(run, [], owner).map(({ room }) => placeEdges(run, room));
    if (!rooms.length) return { line: Math.max(line, 0), spaced: true };
    const room = unionOf(rooms);
    const before = last ?? room;
    const overlap = (axis: number): number =>
      Math.min(room[axis + 2], before[axis + 2]) - Math.max(room[axis], before[axis]);
    const thinner = Math.min(room[across + 2] - room[across], before[across + 2] - before[across]);
    const em = sizeOfType(run.type);
    // Lines can be set so tight that their rooms overlap, but then they also overlap along the line.
    const breaks = !last || overlap(across) < 0.4 * thinner || (!vertical && overlap(along) > em / 2);
    if (breaks) line++;
    last = room;
    return { line, spaced: breaks || overlap(along) < -TOUCHING * em };
  });
}

/** Where each word starts. Punctuation stays with the word that it touches. */
function wordStarts(text: string): number[] {
  const starts: number[] = [];
  let afterSpace = true;
  let hasWord = false;
  for (const { segment, index } of words.segment(text)) {
    // Firefox's own `isWordLike` leaves out Japanese words.
    const isWordLike = /[\p{L}\p{N}]/u.test(segment);
    const isSpace = !segment.trim();
    if (!isSpace && (afterSpace || (hasWord && (isWordLike || OPENING.test(segment))))) {
      starts.push(index);
      hasWord = false;
    }
    hasWord ||= isWordLike;
    afterSpace = isSpace;
  }
  return starts;
}

/** Pieces are whole words, as far as those have one style, unless the units are letters or `inLetters` asks for that. */
export function unitsOf(
  { runs, vertical }: { runs: readonly Run[]; vertical: boolean },
  by: UnitKind,
  owner: Document,
  inLetters = false,
): Units {
  const places = arrange(runs, vertical, owner);
  const offsets: number[] = [];
  let text = '';
  runs.forEach((run, n) => {
    if (places[n].spaced) text += ' ';
    offsets.push(text.length);
    text += run.text;
  });
  const starts = new Set(by === 'word' ? wordStarts(text) : []);
  const pieces: Piece[] = [];
  const groups: Piece[][] = [];
  runs.forEach((run, origin) => {
    const { line } = places[origin];
    const startsUnit = (index: number): boolean => starts.has(offsets[origin] + index);
    const cuts = by === 'letter' || inLetters ? 'letters' : [...Array(run.text.length).keys()].filter(startsUnit);
    for (const slice of slicesOf(run, cuts, owner)) {
      if (by === 'letter' || startsUnit(slice.index) || line !== pieces.at(-1)?.line) groups.push([]);
      const moved = run.turned ? moveRun(run, 0, slice.x) : moveRun(run, slice.x, 0);
      const room = placeEdges(run, slice.room);
      const ink = placeEdges(run, slice.ink);
      const piece = { run: { ...moved, text: slice.text }, origin, room, ink, line, unit: groups.length - 1 };
      pieces.push(piece);
      groups.at(-1)!.push(piece);
    }
  });
  const units = groups.map((group) => ({
    text: group.map(({ run }) => run.text).join(''),
    room: unionOf(group.map(({ room }) => room)),
    line: group[0].line,
    em: sizeOfType(group[0].run.type),
  }));
  return { pieces, units, vertical };
}

/**
 * Shares the plane out among some parts of a text. Each gets a rectangle that reaches halfway to its neighbours on the
 * line and to the next lines, and without a neighbour to infinity.
 */
export function territoriesOf(parts: readonly Pick<Unit, 'room' | 'line'>[], vertical: boolean): Edges[] {
  const territories = parts.map((): Edges => [-Infinity, -Infinity, Infinity, Infinity]);
  const lines = new Map<number, number[]>();
  for (const [n, { line }] of parts.entries()) {
    if (!lines.has(line)) lines.set(line, []);
    lines.get(line)!.push(n);
  }

  function divide(groups: number[][], axis: number): void {
    const sorted = groups
      .map((members) => ({ members, room: unionOf(members.map((n) => parts[n].room)) }))
      .sort((a, b) => a.room[axis] - b.room[axis]);
    for (let i = 1; i < sorted.length; i++) {
      const border = (sorted[i - 1].room[axis + 2] + sorted[i].room[axis]) / 2;
      for (const n of sorted[i - 1].members) territories[n][axis + 2] = border;
      for (const n of sorted[i].members) territories[n][axis] = border;
    }
  }

  divide([...lines.values()], 1 - +vertical);
  for (const members of lines.values())
    divide(
      members.map((n) => [n]),
      +vertical,
    );
  return territories;
}
