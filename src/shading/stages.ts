import { once } from '../core/once.js';

/** The steps that a point of the subject goes through, in this order. */
export const STAGES = ['vertex', 'uv', 'material', 'light', 'emit', 'finish'] as const;
export type Stage = (typeof STAGES)[number];

export interface LayerSource {
  /** Defines stage functions over `Params`, which stands for this layer's own struct. */
  readonly glsl: string;
  /** The same for the vertex shader, where the struct has no maps. */
  readonly vertex?: string;
  /** Shared GLSL. Each text is included once, however many layers name it. */
  readonly include?: readonly string[];
}

export const withoutComments = (glsl = ''): string => glsl.replace(/\/\/.*|\/\*[^]*?\*\//g, '');

/** What a layer's GLSL says about it. */
export const inspectSource = /* @__PURE__ */ once((source: LayerSource) => {
  const [glsl, vertex] = [source.glsl, source.vertex].map(withoutComments);
  const defines = (stage: Stage): boolean =>
    new RegExp(`\\bvoid\\s+${stage}\\s*\\(\\s*Params\\b`).test(stage === 'vertex' ? vertex : glsl);
  return {
    stages: STAGES.filter(defines),
    readsTime: /\.time\b/.test(glsl + vertex),
    /** It reads the picture so far at other points, and so starts a pass. */
    readsPicture: /\b(picture|blurred)At\b/.test(glsl),
    blurs: /\bblurredAt\b/.test(glsl),
  };
}, new WeakMap() as never);
