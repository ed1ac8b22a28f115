// Where the browser has put each part of a text node.

/** Lengths are client rectangles times `scale`, counted from the whole pixel `x`, `y`, which moves with the text. */
export interface Origin {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** A baseline falls on a multiple of this. */
  readonly step: number;
  /** The lines run down the page. */
  readonly vertical: boolean;
}

/** A stretch of the node's text, with the edges of its glyph cells: `near` and `far` along the line, `from` and `to` across. */
export interface Piece {
  start: number;
  end: number;
  near: number;
  far: number;
  from: number;
  to: number;
}

/** What a node has on one line and in one direction. */
export interface Fragment extends Piece {
  words: Piece[];
}

/** Characters that stay upright in vertical text. */
export const UPRIGHT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}、。！？，]/u;

const graphemes = /* @__PURE__ */ new Intl.Segmenter();

/** The last measurement of each node, and what shaped its text then. */
const measured = new WeakMap<Text, { data: string; shaping: string; fragments: Fragment[] }>();

export function piecesOf(node: Text, start: number, end: number, { x, y, scale, vertical }: Origin): Piece[] {
  const range = node.ownerDocument.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  const rectangles = [...range.getClientRects()].filter(({ width, height }) => width && height);
  // A range that still points into the node would be updated at each of its edits, until it is collected.
  range.selectNodeContents(node.ownerDocument);
  return rectangles.map(({ left, right, top, bottom }) => {
    const across = [left * scale - x, right * scale - x];
    const down = [top * scale - y, bottom * scale - y];
    const [near, far, from, to] = vertical ? [...down, ...across] : [...across, ...down];
    return { start, end, near, far, from, to };
  });
}

/** The pieces of each grapheme of a stretch of text. */
export const graphemesOf = (node: Text, start: number, end: number, origin: Origin): Piece[] =>
  [...graphemes.segment(node.data.slice(start, end))].flatMap(
    ({ segment, index }) => piecesOf(node, start + index, start + index + segment.length, origin).at(-1) ?? [],
  );

const edgesOf = ({ near, far, from, to }: Piece): string =>
  `${[near, far, from, to].map((edge) => Math.round(64 * edge))}`;

/** The leading fragments of the last measurement whose text and edges are as they were. */
function unchangedFragments(node: Text, shaping: string, lines: Piece[]): Fragment[] {
  const before = measured.get(node);
  if (before?.shaping !== shaping) return [];
  const { data } = node;
  let common = 0;
  while (common < data.length && data[common] === before.data[common]) common++;
  const edges = new Set(lines.map(edgesOf));
  const changed = before.fragments.findIndex((each) => each.end > common || !edges.has(edgesOf(each)));
  if (changed < 0 && data === before.data) return before.fragments;
  // A word may have moved up into the line before, which in justified text keeps its edges.
  const lastGood = before.fragments[(changed < 0 ? before.fragments.length : changed) - 1];
  return before.fragments.filter(({ end, from }) => lastGood && end < lastGood.start && from !== lastGood.from);
}

/**
 * In vertical text each upright character is a word. `shaping` stands for all that decides the glyphs. While it is the
 * same, only the lines from the first change on are measured, and the others are the same objects as last time.
 */
export function fragmentsOf(node: Text, origin: Origin, shaping: string): Fragment[] {
  const lines = piecesOf(node, 0, node.length, origin);
  const kept = unchangedFragments(node, shaping, lines);
  const keptEdges = new Set(kept.map(edgesOf));
  const fresh = lines.filter((line) => !keptEdges.has(edgesOf(line))).map((line): Fragment => ({ ...line, words: [] }));
  let current: Fragment | undefined;

  function add(piece: Piece, joins: boolean): void {
    const middle = (piece.near + piece.far) / 2;
    const holds = ({ near, far, from }: Piece): boolean =>
      middle >= near && middle <= far && Math.abs(from - piece.from) < 1.5 * origin.scale;
    if (!current || !holds(current)) current = fresh.find(holds);
    const last = current?.words.at(-1);
    if (!joins || last?.end !== piece.start) current?.words.push(piece);
    else
      Object.assign(last, {
        end: piece.end,
        near: Math.min(last.near, piece.near),
        far: Math.max(last.far, piece.far),
      });
  }

  const offset = kept.at(-1)?.end ?? 0;
  for (const { 0: word, index } of node.data.slice(offset).matchAll(/\S+/g)) {
    const start = offset + index;
    const pieces = piecesOf(node, start, start + word.length, origin);
    const apart = origin.vertical && UPRIGHT.test(word);
    // A word of several pieces breaks across lines, or changes direction.
    if (pieces.length > 1 || apart)
      for (const piece of graphemesOf(node, start, start + word.length, origin)) add(piece, !apart);
    else if (pieces[0]) add(pieces[0], false);
  }
  const found = fresh
    .filter(({ words }) => words.length)
    .map((fragment) => ({ ...fragment, start: fragment.words[0].start, end: fragment.words.at(-1)!.end }))
    .sort((a, b) => a.start - b.start);
  const fragments = [...kept, ...found];
  measured.set(node, { data: node.data, shaping, fragments });
  return fragments;
}

/** Has all of a node measured again next time. */
export function forgetFragments(node: Text): void {
  measured.delete(node);
}
