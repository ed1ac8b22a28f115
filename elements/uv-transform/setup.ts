import { phaseOffset, splitCycles, splitLoop } from '../../src/index.js';
import type { LayerContext, LayerSetup, SurfaceParams, Values } from '../../src/index.js';
import { params } from './params.js';

/** Ids keep their case; the names of maps, like all attributes, have none. */
const readTargets = (list: string): string[] =>
  list
    .split(/[\s,]+/)
    .flatMap((entry) => entry.replace(/^#/, '').replace(/[^.]*$/, (name) => name.toLowerCase()) || []);

/** Four numbers of each region, from `start`, as an array uniform. Regions that are not there have no size. */
const pack = (regions: number[][], start: number): number[] =>
  Array.from({ length: 4 * params.scrollRegions.max! }, (_, i) => regions[i >> 2]?.[start + (i & 3)] ?? 0);

export function setup(v: Values<typeof params & SurfaceParams>, { subject }: LayerContext): LayerSetup {
  const scrolls = !!(v.scrollMap || v.scrollSpeedMap);
  const rotates = !!(v.rotateMap || v.rotateSpeedMap);
  const features = {
    scrolls,
    rotates,
    scrollsRegions: !scrolls && v.scrollRegions.length > 0,
    rotatesRegions: !rotates && v.rotateRegions.length > 0,
    keepsRound: !subject.solid && (v.rotateSpace ? v.rotateSpace === 'picture' : !rotates),
    repeats: v.wrap === 'repeat',
  };
  const circles = v.rotateRegions.map(([x, y, radius, backwards, speed]) => [x, y, radius, backwards ? -speed : speed]);
  const scrolled = new Float32Array(3);
  const turned = new Float32Array(3);
  const scrollLoop = new Float32Array(2);
  const turnLoop = new Float32Array(2);
  const moves =
    ((scrolls || features.scrollsRegions) && v.scrollSpeed) || ((rotates || circles.length) && v.rotateSpeed);
  return {
    features,
    uniforms: {
      scrolled,
      turned,
      scrollLoop,
      turnLoop,
      boxes: pack(v.scrollRegions, 0),
      motions: pack(v.scrollRegions, 4),
      circles: pack(circles, 0),
    },
    moves: readTargets(v.appliesTo),
    animate: moves
      ? (frame) => {
          splitCycles(scrolled, (v.scrollSpeed * frame.time + phaseOffset(v, 'scrollSpeed')) / 100);
          splitCycles(turned, (v.rotateSpeed * frame.time + phaseOffset(v, 'rotateSpeed')) / (2 * Math.PI));
          splitLoop(scrollLoop, frame, v.scrollSpeed / 100);
          splitLoop(turnLoop, frame, v.rotateSpeed / (2 * Math.PI));
        }
      : undefined,
  };
}
