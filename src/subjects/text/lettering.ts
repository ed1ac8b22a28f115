// Text that has been laid out, shaped again by the browser on a canvas: that gives fallback fonts and ligatures.
import { createContext } from '../../media/vector.js';

/** The canvas settings that shape text. */
export type Type = Pick<CanvasRenderingContext2D, 'font' | 'letterSpacing' | 'wordSpacing' | 'fontKerning'> & {
  lang: string;
  /** How much larger than `font` says it is drawn, in the lettering's units. */
  zoom: number;
  /** Sets the font where a canvas needs help with that, as for font features. */
  setFont?(context: CanvasRenderingContext2D): void;
};

/** What the browser paints with a text besides its glyphs. */
export interface Trim {
  /** `top` is counted down from the baseline, and `style` is a `text-decoration-style`. */
  readonly lines: { top: number; thickness: number; color: string; style: string; skipsInk: boolean }[];
  readonly shadows: { x: number; y: number; blur: number; color: string }[];
  readonly stroke?: { width: number; color: string };
}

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
  /** Only text that moves has it. Otherwise the browser goes on painting that. */
  trim?: Trim;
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
  /** What layers get as its units: words, unless given. */
  by?: 'letter' | 'word' | 'line';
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

/** The font size in the lettering's units. */
export const sizeOfType = ({ font, zoom }: Type): number => parseFloat(/[\d.]+px/.exec(font)![0]) * zoom;

/** A run that lies further right and down. Its fill stays where it is. */
export function moveRun(run: Run, right: number, down: number): Run {
  const { fill } = run;
  const area = fill && [fill.area[0] - right, fill.area[1] - down, ...fill.area.slice(2)];
  return { ...run, x: run.x + right, y: run.y + down, fill: fill && { ...fill, area: area! } };
}

/** Lettering that is `factor` times as large. */
export function scaleLettering(lettering: Lettering, factor: number): Lettering {
  if (factor === 1) return lettering;
  const scaled = <T extends object>(record: T, ...names: (keyof T)[]): T => ({
    ...record,
    ...Object.fromEntries(names.map((name) => [name, (record[name] as number) * factor])),
  });
  const scaleTrim = ({ lines, shadows, stroke }: Trim): Trim => ({
    lines: lines.map((line) => scaled(line, 'top', 'thickness')),
    shadows: shadows.map((shadow) => scaled(shadow, 'x', 'y', 'blur')),
    stroke: stroke && scaled(stroke, 'width'),
  });
  const runs = lettering.runs.map((run) => ({
    ...scaled(run, 'x', 'y'),
    type: scaled(run.type, 'zoom'),
    outline: run.outline && run.outline * factor,
    fill: run.fill && { ...run.fill, area: run.fill.area.map((length) => length * factor) },
    trim: run.trim && scaleTrim(run.trim),
  }));
  const lines = lettering.lines.map((line) => scaled(line, 'from', 'to', 'start', 'end'));
  return { ...scaled(lettering, 'width', 'height', 'scale', 'em'), runs, lines };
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
  // Otherwise Chromium shapes each word by itself, and the page kerns across spaces.
  const textRendering = 'optimizeLegibility';
  return Object.assign(context, {
    letterSpacing,
    wordSpacing,
    fontKerning,
    textRendering,
    lang,
    direction,
    textAlign: 'left',
  });
}

/** Differs when another face has loaded, which can have the widths of the one that stood in for it. */
export const facesOf = ({ fonts }: Document): string =>
  `${[...fonts].filter(({ status }) => status === 'loaded').length}`;

/** Differs when the outline does, and not for a colour or a fraction of a pixel. */
export function shapeOf({ runs }: Lettering, owner: Document): string {
  const [first] = runs;
  const outlines = runs.map(({ text, type, x, y }) => [text, type, Math.round(x - first.x), Math.round(y - first.y)]);
  return JSON.stringify([facesOf(owner), outlines]);
}

/** Differs when anything but the outline does. */
export function paintOf({ width, height, runs }: Lettering): string {
  const paints = runs.map(({ color, fill, opacity, outline, trim, x, y }) => [
    color,
    fill?.css,
    fill?.area.map(Math.round),
    opacity,
    outline,
    trim && JSON.stringify(trim),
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
