import type { FieldPattern, Values } from '../../src/index.js';
import mesh from './mesh.glsl';
import type { params } from './params.js';
import radial from './radial.glsl';
import { moveSpots } from './spots.js';
import waves from './waves.glsl';

type Mesh = Values<typeof params>;

const rates = [0.023, -0.031, 0.037, 0.019, 0.029, -0.021, 0.017, -0.026];
const detail = ({ folds, swirl }: Mesh): number => (100 + 120 * folds) * (1 + Math.abs(swirl));

/** How much faster than at the default values the colours are bent. */
const bending = ({ distortion, swirl }: Mesh): number => Math.max(1, 0.5 + distortion) * (1 + Math.abs(swirl) / 2);

export const patterns: Record<string, FieldPattern<typeof params>> = {
  mesh: {
    glsl: mesh,
    rates,
    detail,
    changeRate: (values) => 30 * Math.max(1, 2 * values.folds) ** 1.3 * bending(values),
    setup: moveSpots,
    defaults: { colors: '#2b1b9e #7a3cf0 #f0569b #ff9d6b #3d7bff' },
  },
  radial: {
    glsl: radial,
    rates,
    detail,
    changeRate: (values) => (20 + 130 * values.folds) * bending(values),
    defaults: { colors: '#07061a #24127a #7b2ff2 #ff6fa5 #ffe2b8', focalPoint: [0.5, 1.05] },
  },
  waves: {
    glsl: waves,
    rates,
    detail,
    changeRate: (values) => (60 + 110 * values.folds) * bending(values),
    defaults: { colors: '#0b1b4d #2156d9 #36b6e8 #c9f5e4' },
  },
};
