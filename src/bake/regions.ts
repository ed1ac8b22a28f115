import { rotateRegions, scrollRegions, type RegionsParam } from '../params/regions.js';
import { checkImageSize } from '../core/limits.js';
import type { BakedMap } from './route-map.js';

export interface RegionOptions {
  /** The maps' size, which should have the picture's proportions. */
  width: number;
  height: number;
  /** As in the attributes of `<uv-transform>`. */
  scrollRegions?: string;
  rotateRegions?: string;
}

/** Named as the properties of `<uv-transform>`. A pair is absent when it has no regions. */
export type RegionMaps = Partial<Record<'scrollMap' | 'scrollSpeedMap' | 'rotateMap' | 'rotateSpeedMap', BakedMap>>;

function rowsOf(param: RegionsParam, input = ''): number[][] {
  if (param.parse(input) === undefined)
    throw new Error(`cannot read the regions "${input}": expected ${param.expects}`);
  return param.resolve(input);
}

export function bakeRegions(options: RegionOptions): RegionMaps {
  const { width, height } = options;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    throw new Error('a map needs a whole width and height above 0');
  checkImageSize(options);

  /** Two maps. `holds` takes a texel's centre, and later regions lie on top. */
  const paint = (regions: { holds(x: number, y: number): boolean; colors: number[][] }[]): BakedMap[] => {
    const maps = [0, 1].map(() => ({ width, height, data: new Float32Array(4 * width * height) }));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const at = 4 * (y * width + x);
        const region = regions.findLast(({ holds }) => holds(x + 0.5, y + 0.5));
        for (let i = 0; i < 2; i++) {
          if (region) maps[i].data.set(region.colors[i], at);
          maps[i].data[at + 3] = 1;
        }
      }
    }
    return maps;
  };

  const scrolling = rowsOf(scrollRegions(), options.scrollRegions).map(
    ([u, v, across, down, quarter, speed], index) => {
      // A region wraps by exactly its size, so that size is a whole number of texels.
      const [left, right] = [u, u + across].map((edge) => Math.round(Math.max(0, Math.min(1, edge)) * width));
      const [top, bottom] = [v, v + down].map((edge) => Math.round(Math.max(0, Math.min(1, edge)) * height));
      return {
        holds: (x: number, y: number) => x > left && x < right && y > top && y < bottom,
        colors: [
          [(right - left) / width, (bottom - top) / height, 1 - index / 16],
          [speed, quarter / 4],
        ],
      };
    },
  );
  const rotating = rowsOf(rotateRegions(), options.rotateRegions).map(([u, v, radius, backwards, speed]) => ({
    holds: (x: number, y: number) =>
      (x - u * width) ** 2 + (y - v * height) ** 2 < (radius * Math.min(width, height)) ** 2,
    colors: [[u, v], backwards ? [0, speed] : [speed, 0]],
  }));

  const maps: RegionMaps = {};
  if (scrolling.length) [maps.scrollMap, maps.scrollSpeedMap] = paint(scrolling);
  if (rotating.length) [maps.rotateMap, maps.rotateSpeedMap] = paint(rotating);
  return maps;
}
