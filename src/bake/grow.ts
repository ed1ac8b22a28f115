// Copying routes from the texels that have one to their neighbours.
import { eachSpan, type RouteMap } from './route-map.js';

/** Texels past the coverage in which R and G are valid, so that filtering never mixes in the background. */
const MARGIN = 3;

/** Spreads from `ring` a texel at a time, over covered texels or over any. Returns the texels that it reached. */
function spread({ width, data, coverage }: RouteMap, ring: number[], rings: number, anywhere: boolean): number[] {
  const seeds = ring.length;
  const copy = (from: number, to: number) => {
    if (to < 0 || to >= coverage.length || data[4 * to + 2] || !(anywhere || coverage[to])) return;
    for (let channel = 0; channel < 4; channel++) data[4 * to + channel] = data[4 * from + channel];
    ring.push(to);
  };
  let next = 0;
  for (let round = 0; round < rings && next < ring.length; round++) {
    for (const end = ring.length; next < end; next++) {
      const from = ring[next];
      if (from % width > 0) copy(from, from - 1);
      if (from % width < width - 1) copy(from, from + 1);
      copy(from, from - width);
      copy(from, from + width);
    }
  }
  return ring.slice(seeds);
}

/** Gives covered texels the route of those that they touch. Returns whether all of them now have one. */
export function growInside(map: RouteMap): boolean {
  const { width, data, coverage } = map;
  const frontier: number[] = [];
  let missing = 0;
  const offer = (texel: number): void => {
    if (data[4 * texel + 2]) frontier.push(texel);
  };
  eachSpan(map, (start, end) => {
    for (let texel = start; texel < end; texel++) {
      if (data[4 * texel + 2]) continue;
      missing++;
      if (texel > start) offer(texel - 1);
      if (texel < end - 1) offer(texel + 1);
      if (texel >= width) offer(texel - width);
      if (texel < coverage.length - width) offer(texel + width);
    }
  });
  return spread(map, frontier, Infinity, false).length === missing;
}

/** Returns the texels of the margin. */
export function growMargin(map: RouteMap): number[] {
  const { width, coverage } = map;
  const lastRow = coverage.length - width;
  const edge: number[] = [];
  eachSpan(map, (start, end) => {
    edge.push(start, end - 1);
    for (let texel = start + 1; texel < end - 1; texel++) {
      if ((texel >= width && !coverage[texel - width]) || (texel < lastRow && !coverage[texel + width]))
        edge.push(texel);
    }
  });
  return spread(map, edge, MARGIN, true);
}
