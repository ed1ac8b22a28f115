// Lengths, view boxes and transforms.
import svgpath from 'svgpath';

/** CSS pixels per unit. An image has a 16 px font. */
// prettier-ignore
const UNITS: Record<string, number> = {
  '': 1, px: 1, em: 16, rem: 16, ex: 8,
  in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 4 / 3, pc: 16,
};

/** In CSS pixels, with percentages of `whole`. NaN for anything else. */
export function toPixels(text = '', whole = NaN): number {
  const [, number, unit = ''] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*|%)$/.exec(text.trim().toLowerCase()) ?? [];
  return Number(number) * (unit === '%' ? whole / 100 : UNITS[unit]);
}

export type Box = [x: number, y: number, width: number, height: number];

export function parseViewBox(text = ''): Box | undefined {
  const box = text
    .trim()
    .split(/[\s,]+/)
    .map(Number) as Box;
  return box.length === 4 && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0 ? box : undefined;
}

/** From a view box to a viewport of this size at the origin. */
export function fitViewBox([x, y, w, h]: Box, width: number, height: number, preserveAspectRatio = ''): DOMMatrix {
  let scaleX = width / w;
  let scaleY = height / h;
  const has = (word: string) => preserveAspectRatio.includes(word);
  if (!has('none')) {
    scaleX = has('slice') ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
    scaleY = scaleX;
  }
  const align = (axis: string) => (has(`${axis}Min`) ? 0 : has(`${axis}Max`) ? 1 : 0.5);
  const left = (width - w * scaleX) * align('x') - x * scaleX;
  const top = (height - h * scaleY) * align('Y') - y * scaleY;
  return new DOMMatrix([scaleX, 0, 0, scaleY, left, top]);
}

/** The `transform` attribute, whose grammar is not that of CSS: read off from where it sends three points. */
export function parseTransform(text: string): DOMMatrix {
  const points: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(text)
    .iterate(([, x, y]) => void points.push(x!, y!));
  const [e, f, a, b, c, d] = points;
  return new DOMMatrix([a - e, b - f, c - e, d - f, e, f]);
}

/** The `transform` property. One that cannot be read counts as none. */
export function parseCssTransform(text: string): DOMMatrix {
  try {
    return new DOMMatrix(text);
  } catch {
    return new DOMMatrix();
  }
}
