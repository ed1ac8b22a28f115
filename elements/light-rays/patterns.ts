import { curtainGlsl, type FieldPattern, type Values } from '../../src/index.js';
import type { params } from './params.js';
import aurora from './patterns/aurora.glsl';
import panels from './patterns/panels.glsl';
import rays from './patterns/rays.glsl';
import ring from './patterns/ring.glsl';

/** The detail of a pattern that needs `usual` at the default values. */
const smooth =
  (usual: number) =>
  ({ density, intensity }: Values<typeof params>): number =>
    usual * Math.max(1, density) * Math.sqrt(Math.max(1, intensity));

/** The change rate of a pattern that has `usual` at the default values. */
const shifting =
  (usual: number) =>
  ({ density, intensity }: Values<typeof params>): number =>
    usual * Math.max(1, density) * Math.max(1, intensity);

export const patterns: Record<string, FieldPattern<typeof params>> = {
  rays: {
    glsl: rays,
    rates: [0.031, -0.043, 0.052, 0.02, -0.07, 0.085, -0.11, 0.047],
    detail: smooth(280),
    changeRate: shifting(59),
    coverage: 0.25,
    defaults: { colors: '#060719 #2f24b8 #2f7cff #9fdcff #fff6e8', focalPoint: [0.5, -0.12] },
  },
  panels: {
    glsl: panels,
    rates: [0.04, -0.055, 0.03, 0.07, 0.025],
    changeRate: shifting(72),
    coverage: 0.3,
    defaults: { colors: '#0a0612 #5b2bff #ff2f7d #ff8a3d #ffe9c7', focalPoint: [0.5, 0.6] },
  },
  aurora: {
    glsl: curtainGlsl + aurora,
    rates: [0.03],
    detail: (values) => smooth(320)(values) / Math.min(1, values.reach),
    changeRate: shifting(72),
    coverage: 0.2,
    defaults: { colors: '#030818 #2bf5a0 #1fb5d9 #8a3cf0', focalPoint: [0.5, 0.62] },
  },
  ring: {
    glsl: ring,
    rates: [0.05, 0.07, 0.1, 0.04],
    detail: smooth(480),
    changeRate: shifting(38),
    coverage: 0.15,
    defaults: { colors: '#05040f #3d4bff #c23cf0 #ff8a5c #fff3e0' },
  },
};
