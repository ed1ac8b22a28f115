// Text that has no place in a page: that of a tag with a size of its own, of a hidden one, or for a map.
import type { Vector } from '../../media/vector.js';
import { MAX_CHARACTERS, type TextContent } from '../content.js';
import { letteringVector } from './draw-lettering.js';
import { fontSizeOf, RIGHT_TO_LEFT, scratchOf, setType, transformCase, typeOf } from './lettering.js';
import type { Lettering, TypeStyle } from './lettering.js';
import { measureSpaced } from './spacing.js';

export type TextStyle = TypeStyle &
  Partial<Record<'lineHeight' | 'textAlign' | 'textTransform' | 'direction' | 'color', string>>;

/** Text is laid out at this font size and scaled, so that hinting at a small size does not shape a large picture. */
const EM = 200;

/** A line break in `text` starts a new line, and nothing else does. */
export function layOutText(text: string, style: TextStyle, owner: Document): Lettering {
  const { textAlign = 'start', color = 'black' } = style;
  const scale = EM / fontSizeOf(style);
  const type = typeOf(style, scale);
  const rtl = style.direction === 'rtl';
  const rows = transformCase(text.trim(), style.textTransform)
    .split(/\r\n?|\n/)
    .map((row) => row.trim());
  const ruler = setType(scratchOf(owner), type, rtl);
  const metrics = rows.map((row) => measureSpaced(ruler, row));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics[0];
  const pitch = parseFloat(style.lineHeight!) * scale || ascent + descent;
  const align = textAlign.endsWith('center') ? 0.5 : +(textAlign === 'right' || textAlign === (rtl ? 'start' : 'end'));

  // The frame is the line boxes, grown to hold ink that overhangs them.
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = pitch * rows.length;
  const origins = metrics.map((line, row) => {
    const advance = line.width - parseFloat(type.letterSpacing);
    // WebKit counts the spacing after the last letter as ink.
    const unspaced = Object.assign(ruler, { letterSpacing: '0px' }).measureText(rows[row]);
    const x = -advance * align;
    const y = row * pitch + (pitch + ascent - descent) / 2;
    left = Math.min(left, x, x - line.actualBoundingBoxLeft);
    right = Math.max(right, x + advance + Math.max(0, unspaced.actualBoundingBoxRight - unspaced.width));
    top = Math.min(top, y - line.actualBoundingBoxAscent);
    bottom = Math.max(bottom, y + line.actualBoundingBoxDescent);
    return { x, y, advance };
  });
  // Whole CSS pixels, so that the box and the picture in it agree.
  const [width, height] = [right - left, bottom - top].map((side) => Math.max(1, Math.round(side / scale)) * scale);
  const first = text.match(/\p{L}/u)?.[0];
  const backwards = first ? RIGHT_TO_LEFT.test(first) : rtl;
  return {
    width,
    height,
    scale,
    em: EM,
    vertical: false,
    runs: origins.map(({ x, y }, row) => ({
      text: rows[row],
      type,
      rtl,
      color,
      opacity: 1,
      x: x - left,
      y: y - top,
    })),
    lines: origins.map(({ x, advance }, row) => ({
      from: row * pitch - top,
      to: (row + 1) * pitch - top,
      start: x - left + (backwards ? advance : 0),
      end: x - left + (backwards ? 0 : advance),
    })),
  };
}

/** Text that is fitted to a tag's box. */
export function plainText(text: string, style: TextStyle, owner: Document): TextContent {
  const tooLong = text.length > MAX_CHARACTERS ? text.length : undefined;
  return { kind: 'text', lettering: layOutText(tooLong ? '' : text, style, owner), inPlace: false, tooLong };
}

/** Resolves once the web fonts that it needs have loaded or failed. */
export async function textVector(text: string, style: TextStyle = {}, owner = document): Promise<Vector> {
  // A font that fails leaves the next of the family list, as it does in the page.
  await owner.fonts.load(typeOf(style, 1).font, text).catch(() => {});
  return letteringVector(layOutText(text, style, owner), owner);
}
