// From a picture's alpha to the polygons of a solid's flat face. Lengths are in the picture's texels, with y down.
import { contours } from 'd3-contour';
import { signedDistance } from '../../../bake/distance.js';
import { inBatches, inSlices, nextSlice, yieldIfDue } from '../../../core/slices.js';
import { strongestAlpha } from './paint.js';
import { straighten, type Point } from './straighten.js';

/** A corner of the flat face, and the width of the bevel that runs from there out to the picture's own edge. */
export interface Corner {
  at: Point;
  bevel: number;
}

/** An outer ring and then its holes. The ink is on the left of each, as the picture is seen. */
export type Polygon = Corner[][];

/** Empty texels round the picture, so that every outline closes. */
const BORDER = 2;
/** How much of a thin stroke's half width its bevel takes, and the most that it takes of a hairline's. */
const EVEN_SHARE = 0.4;
const THIN_SHARE = 0.6;
/** Specks smaller than this area are noise. */
const LEAST_AREA = 3;

/** Combines each texel with those within `reach` of it, along the rows and then along the columns. */
async function sweep(field: Float32Array, width: number, reach: number, kind: 'mean' | 'max'): Promise<Float32Array> {
  for (const step of [1, width]) {
    const source = field;
    const result = field.slice();
    const far = reach * step;
    await inBatches(source.length - 2 * far, 1e5, (from, to) => {
      for (let at = from + far; at < to + far; at++) {
        const before = source[at - far];
        const own = source[at];
        const after = source[at + far];
        result[at] = kind === 'max' ? Math.max(before, own, after) : (before + 2 * own + after) / 4;
      }
    });
    field = result;
  }
  return field;
}

function area(ring: Point[]): number {
  let sum = 0;
  ring.forEach(([x, y], i) => {
    sum += x * ring.at(i - 1)![1] - y * ring.at(i - 1)![0];
  });
  return sum / 2;
}

/**
 * The face is the shape drawn in by the bevel. It is traced from a distance field, so its rings never cross, however thin
 * or sharp the shape. `bevel` is the width that it has where there is room.
 */
export async function traceFace({ width: wide, height: high, data }: ImageData, bevel: number): Promise<Polygon[]> {
  const width = wide + 2 * BORDER;
  const height = high + 2 * BORDER;
  // A logo that is translucent all over still has a shape.
  const strongest = strongestAlpha(data);
  const alpha = new Float32Array(width * height);
  await inBatches(high, 64, (from, to) => {
    for (let y = from; y < to; y++)
      for (let x = 0; x < wide; x++)
        alpha[(y + BORDER) * width + x + BORDER] = data[4 * (y * wide + x) + 3] / strongest;
  });
  const distance = await inSlices(signedDistance(alpha, width));
  await yieldIfDue();

  // Half the width of the stroke that each texel lies in, as far as that limits the bevel.
  let room = distance;
  // The reach doubles, so the sweeps before this one have together reached `reach - 1` texels.
  for (let reach = 1; reach - 1 < bevel / EVEN_SHARE; reach *= 2) room = await sweep(room, width, reach, 'max');
  // A bevel of one width looks best, so it is made to suit all but the thinnest tenth of the outline.
  const rooms = room.filter((_, at) => distance[at] > 0 && distance[at] < 1).sort();
  const even = Math.min(bevel, EVEN_SHARE * rooms[Math.floor(rooms.length / 10)]) || 0;
  await yieldIfDue();
  const widths = await sweep(
    room.map((half) => Math.min(even, Math.max(half, 0) * THIN_SHARE)),
    width,
    2,
    'mean',
  );
  // A little blur takes the texels' steps out of slanted edges.
  const inner = await sweep(
    distance.map((value, at) => value - widths[at]),
    width,
    1,
    'mean',
  );
  await nextSlice();
  const { coordinates } = contours()
    .size([width, height])
    .contour(inner as unknown as number[], 0);

  const polygons: Polygon[] = [];
  for (const rings of coordinates as Point[][][]) {
    await yieldIfDue();
    if (Math.abs(area(rings[0])) < LEAST_AREA) continue;
    const polygon = rings.map((ring, index) => {
      const points = straighten(ring.slice(1));
      const isHole = index > 0;
      if (area(points) > 0 === isHole) points.reverse();
      return points.map(([x, y]): Corner => ({
        at: [x - BORDER, y - BORDER],
        bevel: widths[(y | 0) * width + (x | 0)] ?? 0,
      }));
    });
    if (polygon[0].length > 2) polygons.push(polygon.filter((ring) => ring.length > 2));
  }
  return polygons;
}
