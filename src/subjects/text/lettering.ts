// Text that has been laid out, shaped again by the browser on a canvas: that gives fallback fonts and ligatures.
import { createContext, type Vector } from '../../media/vector.js';

/** The canvas settings that shape text. */
export type Type = Pick<CanvasRenderingContext2D, 'font' | 'letterSpacing' | 'wordSpacing' | 'fontKerning'> & {
  lang: string;
};

/** Text of one style and direction on one line. */
export interface Run {
  text: string;
  type: Type;
  rtl: boolean;
  /** Without this or a fill it has a shape, but the page paints it. */
  color?: string;
  /** A background that shows in it. `area` is the left, top, width and height of that, from the run's `x` and `y`. */
  fill?: { css: string; area: number[]; image?: HTMLCanvasElement };
  opacity: number;
  /** The left end of its baseline. */
  x: number;
  y: number;
  /** How much wider the page has it than a canvas does, which lacks some font features. */
  stretch: number;
  /** It runs down the page, turned a quarter clockwise. */
  turned?: boolean;
}

/** The extent of a line across the text, and along it in the order in which it is read. */
export interface Line {
  from: number;
  to: number;
  start: number;
  end: number;
}

/** All lengths are in units of its own, from its top left. */
export interface Lettering {
  width: number;
  height: number;
  /** Units to a CSS pixel. */
  scale: number;
  /** The font size that most of it has. */
  em: number;
  runs: Run[];
  lines: Line[];
  vertical: boolean;
}

/** The computed CSS properties that shape text. */
// prettier-ignore
export type TypeStyle = Partial<Record<
  'fontFamily' | 'fontSize' | 'fontStyle' | 'fontWeight' | 'fontStretch' | 'fontVariantCaps' | 'fontKerning' |
  'letterSpacing' | 'wordSpacing', string>>;

// prettier-ignore
const STRETCHES: Record<string, CanvasFontStretch> = {
  '50%': 'ultra-condensed', '62.5%': 'extra-condensed', '75%': 'condensed', '87.5%': 'semi-condensed',
  '112.5%': 'semi-expanded', '125%': 'expanded', '150%': 'extra-expanded', '200%': 'ultra-expanded',
};

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

export const fontSizeOf = ({ fontSize }: TypeStyle): number => parseFloat(fontSize!) || 16;

/** A CSS font at `scale` units to the CSS pixel. */
export function typeOf(style: TypeStyle, scale: number, lang = ''): Type {
  const { fontStyle = '', fontWeight = '', fontFamily = 'sans-serif', fontKerning = 'auto' } = style;
  const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : '';
  const size = fontSizeOf(style) * scale;
  const length = (value = ''): string => `${parseFloat(value) * (value.endsWith('%') ? size / 100 : scale) || 0}px`;
  return {
    font: `${fontStyle} ${caps} ${fontWeight} ${STRETCHES[style.fontStretch!] ?? ''} ${size}px ${fontFamily}`,
    letterSpacing: length(style.letterSpacing),
    wordSpacing: length(style.wordSpacing),
    fontKerning: fontKerning as CanvasFontKerning,
    lang,
  };
}

export function transformCase(text: string, transform?: string, lang?: string): string {
  // A page's `lang` need not be a valid locale, and only these few have cases of their own.
  const locale = lang?.match(/^(tr|az|lt|el)\b/i)?.[0];
  if (transform === 'uppercase') return text.toLocaleUpperCase(locale ?? 'en');
  if (transform === 'lowercase') return text.toLocaleLowerCase(locale ?? 'en');
  if (transform !== 'capitalize') return text;
  return text.replace(/(?<![\p{L}\p{N}\p{M}]['’.]?)\p{L}/gu, (letter) => letter.toLocaleUpperCase(locale ?? 'en'));
}

const scratches = new WeakMap<Document, CanvasRenderingContext2D>();

/** One canvas for each document, which measures all text and holds each picture until it has been uploaded. */
export function scratchOf(owner: Document): CanvasRenderingContext2D {
  if (!scratches.has(owner)) scratches.set(owner, createContext(1, 1, owner));
  return scratches.get(owner)!;
}

export const setType = (context: CanvasRenderingContext2D, type: Type, rtl: boolean): CanvasRenderingContext2D =>
  Object.assign(context, type, { direction: rtl ? 'rtl' : 'ltr', textAlign: 'left' });

function patternOf(context: CanvasRenderingContext2D, { fill, stretch }: Run): CanvasPattern | undefined {
  if (!fill?.image) return;
  const { image, area } = fill;
  const pattern = context.createPattern(image, 'no-repeat')!;
  pattern.setTransform({
    a: area[2] / image.width / stretch,
    d: area[3] / image.height,
    e: area[0] / stretch,
    f: area[1],
  });
  return pattern;
}

/** Draws it over all of a canvas but a margin, in its own colours or else all in `ink`. */
export function drawLettering(context: CanvasRenderingContext2D, lettering: Lettering, ink?: string, margin = 0): void {
  const across = (context.canvas.width - 2 * margin) / lettering.width;
  const down = (context.canvas.height - 2 * margin) / lettering.height;
  for (const run of lettering.runs) {
    const { text, type, rtl, opacity, x, y, stretch, turned } = run;
    const fillStyle = ink ?? run.color ?? patternOf(context, run);
    if (!fillStyle) continue;
    Object.assign(setType(context, type, rtl), { fillStyle, globalAlpha: ink ? 1 : opacity });
    const left = margin + x * across;
    const top = margin + y * down;
    if (turned) context.setTransform(0, down * stretch, -across, 0, left, top);
    else context.setTransform(across * stretch, 0, 0, down, left, top);
    context.fillText(text, 0, 0);
  }
  context.resetTransform();
}

/** For a place across the text, its nearest line and the share of the whole route before and after that line. */
export function routeOf({ lines }: Lettering): (across: number) => Line & { before: number; after: number } {
  const total = lines.reduce((sum, { start, end }) => sum + Math.abs(end - start), 0) || 1;
  let done = 0;
  const stretches = lines.map((line) => ({
    ...line,
    before: done,
    after: (done += Math.abs(line.end - line.start) / total),
  }));
  const apart = ({ from, to }: Line, across: number): number => Math.abs((from + to) / 2 - across) / (to - from || 1);
  return (across) => stretches.reduce((best, line) => (apart(line, across) < apart(best, across) ? line : best));
}

/** Lettering as a drawing, for what is made from its outline. */
export function letteringVector(lettering: Lettering, owner: Document): Vector {
  const { width, height, scale, vertical } = lettering;
  const lineAt = routeOf(lettering);
  return {
    width: width / scale,
    height: height / scale,
    usesColor: true,
    shapes: () => [],
    rank(x, y) {
      const [along, across] = vertical ? [y * height, x * width] : [x * width, y * height];
      const { start, end, before, after } = lineAt(across);
      return before + (after - before) * Math.min(1, Math.max(0, (along - start) / (end - start || 1)));
    },
    async rasterize(columns, rows, color = 'black') {
      const context = createContext(columns, rows, owner);
      drawLettering(context, lettering, color);
      return context.canvas;
    },
  };
}
