// The rectangles that are drawn, each with a cell of its own in an atlas, so that glyphs which overlap come apart whole.
import {
  grown,
  sizeOfType,
  territoriesOf,
  trimEdges,
  unionOf,
  type Edges,
  type Piece,
  type Units,
} from '../../src/kit.js';

/** Where a sprite's colours come from, if not from the effects with that index. */
export const OWN_PAINT = -1;

export interface Sprite {
  readonly kind: 'trim' | 'glyphs' | 'caret';
  readonly piece: Piece;
  /** In whole pixels. */
  readonly edges: Edges;
  readonly source: number;
  /** Its share of what effects paint between the glyphs. */
  readonly territory?: Edges;
  /** Where a trim's lines start and end, along the piece's baseline. */
  readonly span?: [number, number];
}

/** The effects on some of the runs. */
export interface Shading {
  covers(run: number): boolean;
  /** How far they may paint from the glyphs. */
  readonly reach: number;
}

/** In ems: half the width over which one territory fades into the next. cut.glsl has the same number. */
const BORDER = 0.1;

const snapped = ([left, top, right, bottom]: Edges): Edges => [
  Math.floor(left) - 1,
  Math.floor(top) - 1,
  Math.ceil(right) + 1,
  Math.ceil(bottom) + 1,
];

const within = (a: Edges, b: Edges): Edges =>
  a.map((edge, side) => (side < 2 ? Math.max : Math.min)(edge, b[side])) as Edges;

/** A line goes on under the space up to the next piece, if that has one too. */
function trimSprite(piece: Piece, next: Piece | undefined): Sprite {
  const { run, room } = piece;
  const axis = +!!run.turned;
  const start = run.turned ? run.y : run.x;
  const joins = next?.line === piece.line && next.run.trim?.lines.length;
  let from = room[axis];
  let to = room[axis + 2];
  if (joins && next.room[axis] > from) to = next.room[axis];
  else if (joins) from = next.room[axis + 2];
  const span: [number, number] = [Math.round(from) - start, Math.round(to) - start];
  return { kind: 'trim', piece, span, source: OWN_PAINT, edges: snapped(trimEdges(run, piece.ink, ...span)) };
}

function shadedSprites(pieces: Piece[], vertical: boolean, source: number, reach: number): Sprite[] {
  return territoriesOf(pieces, vertical).map((whole, n) => {
    const piece = pieces[n];
    const border = BORDER * sizeOfType(piece.run.type);
    const territory = within(whole, grown(unionOf([piece.room, piece.ink]), reach + 3 * border));
    return { kind: 'glyphs', piece, source, territory, edges: snapped(unionOf([grown(territory, border), piece.ink])) };
  });
}

/** A bar that stands at the origin, as tall as the piece's letters. */
function caretSprite(piece: Piece, vertical: boolean): Sprite {
  const em = sizeOfType(piece.run.type);
  const width = Math.max(1, Math.round(em / 16));
  const half = Math.round(0.52 * em);
  const edges: Edges = vertical ? [-half, 0, half, width] : [0, -half, width, half];
  return { kind: 'caret', piece, source: OWN_PAINT, edges: grown(edges, 1) };
}

/** Trims lie under all glyphs. Those are sorted by size, so that each has others much like it as neighbours. */
export function spritesOf({ pieces, vertical }: Units, shadings: Shading[], hasCaret: boolean): Sprite[] {
  const trims = pieces.flatMap((piece, n) => (piece.run.trim ? trimSprite(piece, pieces[n + 1]) : []));
  const plain = pieces
    .filter(({ origin }) => !shadings.some(({ covers }) => covers(origin)))
    .map((piece): Sprite => ({ kind: 'glyphs', piece, source: OWN_PAINT, edges: snapped(piece.ink) }));
  const shaded = shadings.flatMap(({ covers, reach }, source) => {
    const own = pieces.filter(({ origin }) => covers(origin));
    return shadedSprites(own, vertical, source, reach);
  });
  const widthOf = ({ piece: { room } }: Sprite): number => room[+vertical + 2] - room[+vertical];
  const glyphs = [...plain, ...shaded].sort((a, b) => widthOf(a) - widthOf(b));
  return [...trims, ...glyphs, ...(hasCaret ? [caretSprite(pieces[0], vertical)] : [])];
}
