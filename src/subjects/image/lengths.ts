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
