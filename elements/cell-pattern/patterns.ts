import { blobsGlsl, type FieldPattern, type Values } from '../../src/index.js';
import { marks } from './marks.js';
import type { params } from './params.js';
import blobs from './patterns/blobs.glsl';
import dots from './patterns/dots.glsl';
import grid from './patterns/grid.glsl';
import stars from './patterns/stars.glsl';
import voronoi from './patterns/voronoi.glsl';

/** The change rate of marks with hard edges, which is `usual` at the default size and `unit` pixels to a unit. */
const edged =
  (usual: number, unit: number) =>
  ({ size }: Values<typeof params>, pixels: number): number =>
    usual * Math.max(1, (size * pixels) / unit);

export const patterns: Record<string, FieldPattern<typeof params>> = {
  dots: {
    setup: marks(dots),
    unit: 22,
    rates: [-0.11, 0.05, 0.03, 0, 0.13, 0.17],
    changeRate: (values, pixels) => edged(58 + 800 * values.wander!, 22)(values, pixels),
    coverage: 0.1,
    defaults: { colors: '#090b1a #6d6bff #38c8f5 #ff7ac0', wander: 0 },
  },
  grid: {
    glsl: grid,
    unit: 40,
    rates: [0.05, 0.09, 0.11],
    changeRate: edged(50, 40),
    coverage: 0.1,
    defaults: { colors: '#080b16 #7486ff #8ff0ff' },
  },
  voronoi: {
    glsl: voronoi,
    unit: 72,
    rates: [0.05, 0.065, 0.03],
    changeRate: edged(1400, 72),
    coverage: 0.8,
    defaults: { colors: '#0b0820 #2d2a9e #7a3fe0 #f0609e #ffb37a', wander: 0.85 },
  },
  blobs: {
    glsl: blobsGlsl + blobs,
    rates: [0.031, 0.037, 0.043, 0.049, 0.027, 0.034, 0.041, 0.046],
    changeRate: edged(2000, 240),
    coverage: 0.3,
    defaults: { colors: '#120826 #6a3cff #ff3d8b #ffb03a', wander: 1 },
  },
  stars: {
    setup: marks(stars, '#define STARS\n'),
    unit: 26,
    rates: [0.017, 0.013, 0, 0, 0.21, 0.3, 0.43],
    changeRate: edged(40, 26),
    coverage: 0.05,
    defaults: { colors: '#03040e #6f86ff #dfe8ff #ffffff #ffd9a8', wander: 0.6 },
  },
};
