// Text, shaped by the browser on a canvas: that gives fallback fonts, ligatures and bidirectional order.
import { createContext, type Vector } from '../../media/vector.js';

/** The computed CSS properties that text follows. */
export const TEXT_PROPERTIES = [
  ...(['fontFamily', 'fontSize', 'fontStyle', 'fontWeight', 'fontStretch', 'fontVariantCaps'] as const),
  ...(['letterSpacing', 'wordSpacing', 'lineHeight', 'textAlign', 'textTransform', 'direction'] as const),
];
export type TextStyle = Record<(typeof TEXT_PROPERTIES)[number], string>;

/** Text is laid out at this font size and scaled, so that hinting at a small size does not shape a large picture. */
const EM = 200;

const STRETCHES: Record<string, CanvasFontStretch> = {
  '50%': 'ultra-condensed',
  '62.5%': 'extra-condensed',
  '75%': 'condensed',
  '87.5%': 'semi-condensed',
  '112.5%': 'semi-expanded',
  '125%': 'expanded',
  '150%': 'extra-expanded',
  '200%': 'ultra-expanded',
};

function transformCase(text: string, transform?: string): string {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  return transform === 'capitalize' ? text.replace(/(?<=^|\s)\p{L}/gu, (letter) => letter.toUpperCase()) : text;
}

/** A line break in `text` starts a new line. Resolves once the web fonts that it needs have loaded or failed. */
export async function textVector(text: string, style: Partial<TextStyle> = {}, owner = document): Promise<Vector> {
  // A computed style is live, so all of it is read before waiting.
  const { fontStyle = '', fontWeight = '', fontFamily = 'sans-serif', textAlign = 'start' } = style;
  const unit = (parseFloat(style.fontSize!) || 16) / EM;
  const scaled = (length?: string) => parseFloat(length!) / unit || 0;
  const [spacing, lineHeight] = [scaled(style.letterSpacing), scaled(style.lineHeight)];
  const rtl = style.direction === 'rtl';
  const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : '';
  const settings = {
    font: `${fontStyle} ${caps} ${fontWeight} ${STRETCHES[style.fontStretch!] ?? ''} ${EM}px ${fontFamily}`,
    letterSpacing: `${spacing}px`,
    wordSpacing: `${scaled(style.wordSpacing)}px`,
    direction: rtl ? 'rtl' : 'ltr',
    textAlign: 'left',
  };
  const lines = transformCase(text.trim(), style.textTransform)
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

  // A font that fails leaves the next of the family list, as it does in the page.
  await owner.fonts.load(settings.font, lines.join('')).catch(() => {});

  const ruler = Object.assign(createContext(1, 1, owner), settings);
  const metrics = lines.map((line) => ruler.measureText(line));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics[0];
  const pitch = lineHeight || ascent + descent;
  const align = textAlign.endsWith('center') ? 0.5 : +(textAlign === 'right' || textAlign === (rtl ? 'start' : 'end'));

  // The frame is the line boxes, grown to hold ink that overhangs them.
  let [left, top, right, bottom] = [0, 0, 0, pitch * lines.length];
  const origins = metrics.map((line, row) => {
    const advance = line.width - spacing;
    // WebKit counts the spacing after the last letter as ink.
    const unspaced = Object.assign(ruler, { letterSpacing: '0px' }).measureText(lines[row]);
    const [x, y] = [-advance * align, row * pitch + (pitch + ascent - descent) / 2];
    left = Math.min(left, x, x - line.actualBoundingBoxLeft);
    right = Math.max(right, x + advance + Math.max(0, unspaced.actualBoundingBoxRight - unspaced.width));
    top = Math.min(top, y - line.actualBoundingBoxAscent);
    bottom = Math.max(bottom, y + line.actualBoundingBoxDescent);
    return [x, y];
  });
  // Whole CSS pixels, so that the box and the picture in it agree.
  const [width, height] = [right - left, bottom - top].map((side) => Math.max(1, Math.round(side * unit)) / unit);

  const backwards = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) || (rtl && !/\p{L}/u.test(text));
  return {
    width: width * unit,
    height: height * unit,
    usesColor: true,
    shapes: () => [],
    rank: (x, y) => 2 * Math.floor((top + y * height) / pitch) + (backwards ? 1 - x : x),
    async rasterize(columns, rows, color = 'black') {
      const context = Object.assign(createContext(columns, rows, owner), settings, { fillStyle: color });
      context.scale(columns / width, rows / height);
      lines.forEach((line, row) => context.fillText(line, origins[row][0] - left, origins[row][1] - top));
      return context.canvas;
    },
  };
}
