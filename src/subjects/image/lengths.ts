/** The parts of a computed value such as `10px calc(50% - 2px)`. */
export const partsOf = (value: string): string[] => value.match(/calc\(.*?\)|\S+/g) ?? [];

/** A computed length or percentage in CSS pixels. `whole` is what 100% stands for. */
export function lengthOf(value = '', whole = 0): number {
  let sum = 0;
  for (const [, number, unit] of value.replaceAll('- ', '-').matchAll(/(-?[\d.]+(?:e[+-]?\d+)?)(px|%)/g))
    sum += +number * (unit === '%' ? whole / 100 : 1);
  return sum;
}

/** In CSS pixels, clockwise from the top left. */
export interface Radii {
  x: number[];
  y: number[];
}

/** The radii that the browser draws: where two would overlap, all shrink alike. */
export function cornerRadii(style: CSSStyleDeclaration, width: number, height: number): Radii {
  const corners = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) =>
    partsOf(style.getPropertyValue(`border-${corner}-radius`)),
  );
  const x = corners.map((parts) => lengthOf(parts[0], width));
  const y = corners.map((parts) => lengthOf(parts.at(-1), height));
  const scale = Math.min(1, width / Math.max(x[0] + x[1], x[2] + x[3]), height / Math.max(y[0] + y[3], y[1] + y[2]));
  const drawn = (radius: number, i: number): number => (x[i] && y[i] && radius * scale) || 0;
  return { x: x.map(drawn), y: y.map(drawn) };
}

/** The left, top, width and height that `object-fit` and `object-position` give, as fractions of the content box. */
export function objectPlace(
  media: HTMLImageElement & HTMLVideoElement,
  fit: string,
  position: string,
  box: number[],
): number[] | undefined {
  const natural = [
    media.naturalWidth ?? media.videoWidth ?? media.width,
    media.naturalHeight ?? media.videoHeight ?? media.height,
  ];
  if (!(natural[0] > 0 && natural[1] > 0 && box[0] && box[1])) return;
  const fills = box.map((side, axis) => side / natural[axis]);
  const contained = Math.min(...fills);
  const scale = { contain: contained, cover: Math.max(...fills), none: 1, 'scale-down': Math.min(1, contained) }[fit];
  const size = natural.map((side, axis) => side * (scale ?? fills[axis]));
  const offset = partsOf(position).map((part, axis) => lengthOf(part, box[axis] - size[axis]));
  return [...offset, ...size].map((length, i) => length / box[i % 2]);
}
