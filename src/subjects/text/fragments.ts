// Where the browser has put each part of a text node.

/** A stretch of the node's text, with the left, right, top and bottom of its glyph cells, along and across the line. */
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

let graphemes: Intl.Segmenter | undefined;

/** Lengths are client rectangles times `scale`. In `vertical` text each upright character is a word. */
export function fragmentsOf(node: Text, scale: number, vertical: boolean): Fragment[] {
  const range = node.ownerDocument.createRange();
  const piecesOf = (start: number, end: number): Piece[] => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width, height }) => width && height)
      .map(({ left, right, top, bottom }) => {
        const [near, far, from, to] = (vertical ? [top, bottom, left, right] : [left, right, top, bottom]).map(
          (edge) => edge * scale,
        );
        return { start, end, near, far, from, to };
      });
  };
  const fragments = piecesOf(0, node.length).map((piece): Fragment => ({ ...piece, words: [] }));
  const add = (piece: Piece | undefined, joins: boolean): void => {
    const middle = piece && (piece.near + piece.far) / 2;
    const { words } =
      fragments.find(
        ({ near, far, from }) => middle! >= near && middle! <= far && Math.abs(from - piece!.from) < 1.5 * scale,
      ) ?? {};
    const last = words?.at(-1);
    if (!joins || last?.end !== piece?.start) words?.push(piece!);
    else if (last)
      Object.assign(last, {
        end: piece!.end,
        near: Math.min(last.near, piece!.near),
        far: Math.max(last.far, piece!.far),
      });
  };

  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    const pieces = piecesOf(index, index + word.length);
    const apart = vertical && UPRIGHT.test(word);
    if (pieces.length < 2 && !apart) add(pieces[0], false);
    // It breaks across lines, or changes direction.
    else
      for (const { segment, index: at } of (graphemes ??= new Intl.Segmenter()).segment(word))
        add(piecesOf(index + at, index + at + segment.length).at(-1), !apart);
  }
  return fragments
    .filter(({ words }) => words.length)
    .map((fragment) => ({ ...fragment, start: fragment.words[0].start, end: fragment.words.at(-1)!.end }))
    .sort((a, b) => a.start - b.start);
}
