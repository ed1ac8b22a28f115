// A part of the picture that moves. Its place is in the picture's own whole pixels.

export type Region = { readonly x: number; readonly y: number; readonly direction: string; readonly speed: number } & (
  | { readonly kind: 'scroll'; readonly width: number; readonly height: number }
  // Its centre is at x, y.
  | { readonly kind: 'rotate'; readonly radius: number }
);

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

export const DIRECTIONS = { scroll: ['left', 'right', 'up', 'down'], rotate: ['cw', 'ccw'] };

const shorterSide = ({ width, height }: Size): number => Math.min(width, height);

/** The attribute takes a radius of up to twice the shorter side. */
const largestRadius = (size: Size): number => 2 * shorterSide(size);

/** The region that a drag draws, if it has an area: a rectangle from corner to corner, or a circle from its centre. */
export function draggedRegion(kind: Region['kind'], [x, y]: Point, [toX, toY]: Point, size: Size): Region | undefined {
  const width = Math.abs(toX - x);
  const height = Math.abs(toY - y);
  const motion = { direction: DIRECTIONS[kind][0], speed: 1 };
  const radius = Math.min(Math.round(Math.hypot(width, height)), largestRadius(size));
  if (kind === 'rotate') return radius ? { kind, x, y, radius, ...motion } : undefined;
  return width && height ? { kind, x: Math.min(x, toX), y: Math.min(y, toY), width, height, ...motion } : undefined;
}

/** Each number of a region's place, in the attribute's order. `whole` is what the attribute gives it as a fraction of. */
export function placeOf(region: Region, size: Size) {
  const part = (name: string, value: number, min: number, max: number, whole: number) => ({
    name,
    value,
    min,
    max,
    whole,
  });
  const { width, height } = size;
  if (region.kind === 'rotate') {
    const radius = part('radius', region.radius, 1, largestRadius(size), shorterSide(size));
    return [part('x', region.x, 0, width, width), part('y', region.y, 0, height, height), radius];
  }
  return [
    part('x', region.x, 0, width - region.width, width),
    part('y', region.y, 0, height - region.height, height),
    part('width', region.width, 1, width - region.x, width),
    part('height', region.height, 1, height - region.y, height),
  ];
}

/** The value of `scroll-regions` or `rotate-regions`, if there is any such region. */
export function attributeOf(regions: readonly Region[], kind: Region['kind'], size: Size): string | undefined {
  const place = (region: Region) => placeOf(region, size).map(({ value, whole }) => +(value / whole).toFixed(6));
  const written = regions
    .filter((region) => region.kind === kind)
    .map((one) => [...place(one), one.direction, one.speed].join(' '));
  return written.join('; ') || undefined;
}

/** The same part of a picture of another size. */
export function rescaled(region: Region, from: Size, to: Size): Region {
  const wholes = placeOf(region, to).map(({ whole }) => whole);
  const place = placeOf(region, from).map(({ name, value, min, whole }, i) => [
    name,
    Math.max(min, Math.floor((value * wholes[i]) / whole)),
  ]);
  return { ...region, ...Object.fromEntries(place) };
}
