// A text node's fragments as runs for a canvas, in device pixels from the top left of the viewport.
import { UPRIGHT, type Fragment, type Piece } from './fragments.js';
import { RIGHT_TO_LEFT, scratchOf, setType, transformCase, typeOf, type Run } from './lettering.js';
import type { StyledText } from './text-nodes.js';

/** A run, with the left, top, right and bottom of its ink. */
export type InkedRun = Run & { ink: number[] };

/** How far a canvas may be from the page, in CSS pixels, and still count as the same. WebKit rounds a word's edges. */
const SLACK = 1.2;

/** Whether the line ends inside a word, where the browser has put a hyphen. */
const isHyphenated = ({ node: { data }, style }: StyledText, { end }: Piece): boolean =>
  /^[\p{Ll}\p{Lu}]/u.test(data.slice(end)) &&
  (data[end - 1] === '\u00ad' || (style.hyphens === 'auto' && /[\p{Ll}\p{Lu}]/u.test(data[end - 1])));

export function runsOf(styled: StyledText, fragment: Fragment, ratio: number, vertical: boolean): InkedRun[] {
  const { node, style, lang, color, opacity } = styled;
  const { words, from, to } = fragment;
  const type = typeOf(style, ratio, lang);
  const textOf = (piece: Piece): string => {
    const text = node.data
      .slice(piece.start, piece.end)
      .replace(/[ \t\r\n]+/g, ' ')
      .replaceAll('\u00ad', '');
    return transformCase(text, style.textTransform, lang) + (isHyphenated(styled, piece) ? '-' : '');
  };
  const whole = textOf(fragment);
  const strong = whole.match(/[\p{L}\p{N}]/u)?.[0];
  const rtl = strong ? RIGHT_TO_LEFT.test(strong) && /\p{L}/u.test(strong) : style.direction === 'rtl';
  const ruler = setType(scratchOf(node.ownerDocument), type, rtl);
  const slack = SLACK * ratio;

  const run = (text: string, near: number, length?: number): InkedRun => {
    const metrics = ruler.measureText(text);
    const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics;
    const stretch = length && width && Math.abs(length - width) > 2 * slack ? length / width : 1;
    const before = metrics.actualBoundingBoxLeft * stretch;
    const after = metrics.actualBoundingBoxRight * stretch;
    const above = metrics.actualBoundingBoxAscent;
    const below = metrics.actualBoundingBoxDescent;
    const common = { text, type, rtl, color, opacity, stretch };
    if (!vertical) {
      const y = Math.round((from + to + ascent - descent) / 2);
      return { ...common, x: near, y, ink: [near - before, y - above, near + after, y + below] };
    }
    if (!UPRIGHT.test(text) || style.textOrientation === 'sideways') {
      const x = (from + to - ascent + descent) / 2;
      return { ...common, turned: true, x, y: near, ink: [x - below, near - before, x + above, near + after] };
    }
    // An ideograph's baseline is 0.88 down its square. A canvas has no vertical forms, so a stop moves to the top right.
    const shift = /[、。，]/.test(text) ? 0.6 * width : 0;
    const x = (from + to - width) / 2 + shift;
    const y = near + 0.88 * width - shift;
    return { ...common, stretch: 1, x, y, ink: [x - before, y - above, x + after, y + below] };
  };

  // Whole, it keeps the page's own kerning and fractions of a pixel. Only a space can lie between its edge and a word.
  const near = Math.min(...words.map((word) => word.near));
  const far = Math.max(...words.map((word) => word.far));
  const left = fragment.near + (near - fragment.near > slack ? ruler.measureText(' ').width : 0);
  const fits = Math.abs(left - near) <= slack && Math.abs(left + ruler.measureText(whole).width - far) <= slack;
  if (fits && !(vertical && UPRIGHT.test(whole))) return [run(whole, left)];
  return words.map((word) =>
    run(textOf(word), word.near, isHyphenated(styled, word) ? undefined : word.far - word.near),
  );
}
