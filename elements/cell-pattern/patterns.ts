import { blobsGlsl, type FieldPattern } from '../../src/index.js';
import { marks } from './marks.js';
import type { params } from './params.js';
import blobs from './patterns/blobs.glsl';
import dots from './patterns/dots.glsl';
import grid from './patterns/grid.glsl';
import stars from './patterns/stars.glsl';
import voronoi from './patterns/voronoi.glsl';

export const patterns: Record<string, FieldPattern<typeof params>> = {
  dots: {
    setup: marks(dots),
    unit: 22,
    rates: [-0.11, 0.05, 0.03, 0, 0.13, 0.17],
    defaults: { colors: '#090b1a #6d6bff #38c8f5 #ff7ac0', wander: 0 },
  },
  grid: { glsl: grid, unit: 40, rates: [0.05, 0.09, 0.11], defaults: { colors: '#080b16 #7486ff #8ff0ff' } },
  voronoi: {
    glsl: voronoi,
    unit: 72,
    rates: [0.05, 0.065, 0.03],
    defaults: { colors: '#0b0820 #2d2a9e #7a3fe0 #f0609e #ffb37a', wander: 0.85 },
  },
  blobs: {
    glsl: blobsGlsl + blobs,
    rates: [0.031, 0.037, 0.043, 0.049, 0.027, 0.034, 0.041, 0.046],
    defaults: { colors: '#120826 #6a3cff #ff3d8b #ffb03a', wander: 1 },
  },
  stars: {
    setup: marks(stars, '#define STARS\n'),
    unit: 26,
    rates: [0.017, 0.013, 0, 0, 0.21, 0.3, 0.43],
    defaults: { colors: '#03040e #6f86ff #dfe8ff #ffffff #ffd9a8', wander: 0.6 },
  },
};
