// The table that sprite.glsl reads.
import { unionOf, type Edges, type Units } from '../../src/kit.js';
import type { Atlas } from './atlas.js';
import type { Sprite } from './sprites.js';
import { randomOf } from './timing.js';

/** Sprites to a row, and texels to a sprite. sprite.glsl has the same numbers. */
const ROW = 256;
const TEXELS = 5;

/** For each unit. */
export interface Schedule {
  /** In seconds: when it starts if all of the text plays in, and when it starts otherwise. */
  readonly turns: readonly number[];
  readonly starts: readonly number[];
  /** How far along its line it lay before the text changed. */
  readonly glides?: readonly number[];
}

/** Where the ink of each line starts and ends, across the line. */
function bandsOf({ pieces, vertical }: Units): Map<number, [number, number]> {
  const across = 1 - +vertical;
  const inks = new Map<number, Edges>();
  for (const { line, ink } of pieces) inks.set(line, unionOf([inks.get(line) ?? ink, ink]));
  return new Map(Array.from(inks, ([line, ink]) => [line, [ink[across] - 1, ink[across + 2] + 1]]));
}

export function emptyTable(count: number): { width: number; height: number; source: Float32Array } {
  const width = TEXELS * Math.min(ROW, count);
  const height = Math.ceil(count / ROW);
  return { width, height, source: new Float32Array(4 * width * height) };
}

export function fillTable(
  table: Float32Array,
  cast: Units,
  sprites: Sprite[],
  atlas: Atlas,
  schedule: Schedule,
  seed: number,
): void {
  const bands = bandsOf(cast);
  sprites.forEach(({ piece, edges, source, territory = edges }, n) => {
    const { unit } = piece;
    const { room } = cast.units[unit];
    const [left, top, right, bottom] = edges;
    // prettier-ignore
    const texels = [
      left, top, right - left, bottom - top,
      ...atlas.places[n], source, cast.units[unit].em,
      ...territory,
      (room[0] + room[2]) / 2, (room[1] + room[3]) / 2, ...bands.get(piece.line)!,
      schedule.turns[unit], schedule.starts[unit], randomOf(unit, seed), schedule.glides?.[unit] ?? 0,
    ];
    table.set(texels, 4 * TEXELS * n);
  });
}
