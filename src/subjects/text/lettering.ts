// Text that has been laid out, shaped again by the browser on a canvas: that gives fallback fonts and ligatures.
import { createContext, type Vector } from '../../media/vector.js';

/** The canvas settings that shape text. */
export type Type = Pick<CanvasRenderingContext2D, 'font' | 'letterSpacing' | 'wordSpacing' | 'fontKerning'> & {
  lang: string;
  /** How much larger than `font` says it is drawn, in the lettering's units. */
  zoom: number;
  /** Sets the font where a canvas needs help with that, as for font features. */
  setFont?(context: CanvasRenderingContext2D): void;
};

/** Text of one style and direction on one line. */
export interface Run {
  text: string;
  type: Type;
  rtl: boolean;
  /** It has either this or a fill. */
  color?: string;
  /** A background that shows in it. `area` is the left, top, width and height of that, from the run's `x` and `y`. */
  fill?: { css: string; area: number[]; image?: HTMLCanvasElement };
  opacity: number;
  /** The left end of its baseline. */
  x: number;
  y: number;
  /** The width of an outline that the page paints over it, and that it leaves room for. */
  outline?: number;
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
    zoom: 1,
  };
}

/** `before` is the text that comes just before it, which may have started a word. */
export function transformCase(text: string, transform?: string, lang?: string, before = ''): string {
  // A page's `lang` need not be a valid locale, and only these few have cases of their own.
  const locale = lang?.match(/^(tr|az|lt|el)\b/i)?.[0];
  if (transform === 'uppercase') return text.toLocaleUpperCase(locale ?? 'en');
  if (transform === 'lowercase') return text.toLocaleLowerCase(locale ?? 'en');
  if (transform !== 'capitalize') return text;
  const capitalize = (letter: string, at: number): string =>
    at < before.length ? letter : letter.toLocaleUpperCase(locale ?? 'en');
  return (before + text).replace(/(?<![\p{L}\p{N}\p{M}]['’.]?)\p{L}/gu, capitalize).slice(before.length);
}

const scratches = new WeakMap<Document, CanvasRenderingContext2D>();

/** One canvas for each document, which measures all text and holds each picture until it has been uploaded. */
export function scratchOf(owner: Document): CanvasRenderingContext2D {
  if (!scratches.has(owner)) scratches.set(owner, createContext(1, 1, owner));
  return scratches.get(owner)!;
}

export function setType(context: CanvasRenderingContext2D, type: Type, rtl: boolean): CanvasRenderingContext2D {
  const { font, letterSpacing, wordSpacing, fontKerning, lang } = type;
  if (type.setFont) type.setFont(context);
  else context.font = font;
  const direction = rtl ? 'rtl' : 'ltr';
  return Object.assign(context, { letterSpacing, wordSpacing, fontKerning, lang, direction, textAlign: 'left' });
}

function patternOf(context: CanvasRenderingContext2D, { fill, type }: Run): CanvasPattern | undefined {
  if (!fill?.image) return;
  const { image } = fill;
  const [left, top, width, height] = fill.area.map((length) => length / type.zoom);
  const pattern = context.createPattern(image, 'no-repeat')!;
  pattern.setTransform({ a: width / image.width, d: height / image.height, e: left, f: top });
  return pattern;
}

/** Draws it over all of a canvas but a margin, in its own colours or else all in `ink`. */
export function drawLettering(context: CanvasRenderingContext2D, lettering: Lettering, ink?: string, margin = 0): void {
  const across = (context.canvas.width - 2 * margin) / lettering.width;
  const down = (context.canvas.height - 2 * margin) / lettering.height;
  let last: Run | undefined;
  for (const run of lettering.runs) {
    const { text, type, rtl, opacity, x, y, outline, turned } = run;
    const fillStyle = ink ?? run.color ?? patternOf(context, run);
    if (!fillStyle) continue;
    if (type !== last?.type || rtl !== last.rtl) setType(context, type, rtl);
    last = run;
    Object.assign(context, { fillStyle, globalAlpha: ink ? 1 : opacity });
    const left = margin + x * across;
    const top = margin + y * down;
    if (turned) context.setTransform(0, down * type.zoom, -across * type.zoom, 0, left, top);
    else context.setTransform(across * type.zoom, 0, 0, down * type.zoom, left, top);
    context.fillText(text, 0, 0);
    if (!outline || ink) continue;
    Object.assign(context, { lineWidth: outline / type.zoom, globalCompositeOperation: 'destination-out' });
    context.strokeText(text, 0, 0);
    context.globalCompositeOperation = 'source-over';
  }
  context.resetTransform();
}

/** Differs when the outline does, and not for a colour or a fraction of a pixel. */
export function shapeOf({ runs }: Lettering, { fonts }: Document): string {
  // A face that arrives can have the widths of the one that stood in for it.
  const faces = [...fonts].filter(({ status }) => status === 'loaded').length;
  const [first] = runs;
  const outlines = runs.map(({ text, type, x, y }) => [text, type, Math.round(x - first.x), Math.round(y - first.y)]);
  return JSON.stringify([faces, outlines]);
}

/** Differs when anything but the outline does. */
export function paintOf({ width, height, runs }: Lettering): string {
  const paints = runs.map(({ color, fill, opacity, outline, x, y }) => [
    color,
    fill?.css,
    fill?.area.map(Math.round),
    opacity,
    outline,
    x.toFixed(1),
    y.toFixed(1),
  ]);
  return `${width} ${height} ${paints}`;
}

/** For a place across the text, its nearest line and the share of the whole route before and after that line. */
export function routeOf({ lines }: Lettering): (across: number) => Line & { before: number; after: number } {
  const total = lines.reduce((sum, { start, end }) => sum + Math.abs(end - start), 0) || 1;
  let done = 0;
  const stretches = lines.map((line) => {
    const before = done;
    done += Math.abs(line.end - line.start) / total;
    return { ...line, before, after: done };
  });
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
