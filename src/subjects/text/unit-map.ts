// The map of unit.glsl, by which a layer finds the letter, word or line at a point.
import type { Scope } from '../../core/scope.js';
import type { Uniforms } from '../../gl/program.js';
import type { Pixels } from '../../gl/texture.js';
import { textureOf } from '../../media/pixels.js';
import type { Lettering } from './lettering.js';
import glsl from './unit.glsl';
import { territoriesOf, unitsOf } from './units.js';

/** Units to a row of the map, each of which has two texels. unit.glsl has the same number. */
const ROW = 512;
/** Stands for infinity, as a share of the picture. */
const FAR = 1e6;

function unitMapOf(lettering: Lettering, owner: Document): Pixels & { count: number } {
  const { width, height, vertical, by = 'word' } = lettering;
  const { units } = unitsOf(lettering, by, owner);
  const along = +vertical;
  const across = 1 - along;
  const toUv = (edge: number, side: number): number => Math.min(FAR, Math.max(-FAR, edge / [width, height][side % 2]));
  const entries = territoriesOf(units, vertical)
    .map((territory, index) => ({ index, territory: territory.map(toUv) }))
    .sort(({ territory: a }, { territory: b }) => a[across] - b[across] || a[along] - b[along]);
  const rows = Math.ceil(units.length / ROW) || 1;
  const source = new Float32Array(8 * ROW * rows);
  entries.forEach(({ index, territory }, n) => {
    const [left, top, right, bottom] = units[index].room.map(toUv);
    const borders = [territory[across], territory[across + 2], territory[along + 2]];
    source.set([...borders, index, left, top, right - left, bottom - top], 8 * n);
  });
  return { width: 2 * ROW, height: rows, source, count: units.length };
}

/** `key` stands for the lettering. */
export function useUnitMap(
  scope: Scope,
  lettering: Lettering,
  key: string,
  owner: Document,
): { glsl: string; uniforms: Uniforms } {
  const map = scope.use(['text units', owner, key, lettering.by], () => unitMapOf(lettering, owner));
  return { glsl, uniforms: { uUnits: textureOf(scope, map, { nearest: true }), uUnitCount: map.count } };
}
