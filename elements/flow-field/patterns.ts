import { causticsGlsl, foldsGlsl, type FieldPattern, type Values } from '../../src/index.js';
import type { params } from './params.js';
import caustics from './patterns/caustics.glsl';
import contours from './patterns/contours.glsl';
import marble from './patterns/marble.glsl';
import neural from './patterns/neural.glsl';
import silk from './patterns/silk.glsl';
import smoke from './patterns/smoke.glsl';
import strands from './patterns/strands.glsl';
import swirl from './patterns/swirl.glsl';

type Flow = Values<typeof params>;

/** Eight rates near one, with no common beat. */
const around = (rate: number): number[] => [0.8, -1, 1.2, 1.45, 0.9, 1.1, -1.3, 0.7].map((each) => each * rate);

/** The detail of a pattern that needs `usual` at the default values. */
const smooth =
  (usual: number) =>
  ({ density, distortion }: Flow): number =>
    usual * Math.max(0.5, density) * Math.max(0.7, 2 * distortion) ** 1.5;

/** The same for one whose bands can have edges. */
const banded = (usual: number) => (values: Flow) => smooth(usual)(values) / values.softness;

/** The change rate of a pattern that has `usual` at the default values. */
const flowing =
  (usual: number) =>
  ({ density, distortion }: Flow): number =>
    usual * Math.max(1, density) * Math.max(1, 2 * distortion);

/** The same for one whose bands can have edges, which are no narrower than a pixel. */
const flowingBands = (usual: number) => (values: Flow, pixels: number) =>
  flowing(usual)(values) / Math.max(values.softness, Math.min(1, 60 / pixels));

/** The same for thin lines. `usual` holds at 240 pixels to a unit. */
const flowingLines = (usual: number) => (values: Flow, pixels: number) =>
  flowing(usual)(values) * Math.max(1, pixels / 240);

export const patterns: Record<string, FieldPattern<typeof params>> = {
  silk: {
    glsl: foldsGlsl + silk,
    rates: around(0.03),
    detail: smooth(360),
    changeRate: flowing(240),
    coverage: 0.5,
    defaults: { colors: '#0b0628 #251270 #522ac2 #a04fd6 #ee8fc4' },
  },
  marble: {
    glsl: foldsGlsl + marble,
    rates: around(0.014),
    detail: banded(320),
    changeRate: flowingBands(115),
    coverage: 0.6,
    defaults: { colors: '#060b24 #10307a #1f7fc4 #8fe0e0 #fff3dc' },
  },
  smoke: {
    glsl: smoke,
    rates: [0.02, 0.026, 0.03, 0.045, 0.06, 0.08],
    detail: banded(240),
    changeRate: flowingBands(120),
    coverage: 0.35,
    defaults: { colors: '#07070f #1d1b4a #5a4bb5 #d59ad8 #fff0e8', focalPoint: [0.7, 0.8] },
  },
  contours: {
    glsl: foldsGlsl + contours,
    rates: around(0.009),
    changeRate: flowingLines(290),
    coverage: 0.15,
    defaults: { colors: '#0a1220 #2a5fa8 #2fc4b2 #e8f59a' },
  },
  caustics: {
    glsl: causticsGlsl + caustics,
    rates: [0.06, 0.069, 0.078, 0.087, 0.096, 0.105, 0.114],
    detail: smooth(720),
    changeRate: flowing(1000),
    coverage: 0.6,
    defaults: { colors: '#03306b #0679b8 #25c4d4 #f0fffb', focalPoint: [0.7, 0.1] },
  },
  swirl: {
    glsl: swirl,
    rates: [0.07, 0.04, -0.05],
    detail: (values) => banded(200)(values) * Math.max(1, Math.abs(values.twist)),
    changeRate: flowingBands(160),
    defaults: { colors: '#2a0d5e #8a2bc2 #ff5c8a #ffc48a' },
  },
  strands: {
    glsl: strands,
    rates: around(0.035),
    changeRate: flowingLines(1600),
    coverage: 0.2,
    defaults: { colors: '#070818 #2fd0ff #7a5cff #ff5fa8 #ffc27a' },
  },
  neural: {
    glsl: neural,
    rates: [0.018, 0.025, 0.033],
    detail: smooth(480),
    changeRate: flowing(180),
    coverage: 0.2,
    defaults: { colors: '#02040f #0b2466 #1f7bf0 #8fe9ff #ffffff' },
  },
};
