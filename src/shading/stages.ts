import type { Params } from '../params/param.js';

/** The steps that a point of the subject goes through, in this order. docs/guides/effects.md has their signatures. */
const STAGES = ['vertex', 'uv', 'material', 'light', 'emit', 'finish'] as const;
export type Stage = (typeof STAGES)[number];

/** A layer's GLSL, and all that planning needs to know about it. Nothing after `readLayerCode()` looks into the text. */
export interface LayerCode {
  readonly params: Params;
  /** Defines stage functions over `Params`, which stands for this layer's own struct. */
  readonly glsl: string;
  /** The same for the vertex shader, where the struct has no maps. */
  readonly vertex?: string;
  /** Shared GLSL. Each text is included once, however many layers name it. */
  readonly include?: readonly string[];
  /** The stages that it defines. */
  readonly stages: readonly Stage[];
  readonly readsTime: boolean;
  /** It reads the picture so far at other points, and so starts a pass. */
  readonly readsPicture: boolean;
  /** It calls `blurredAt()`, which needs mipmaps of that picture. */
  readonly blurs: boolean;
  /** It calls `unitAt()`, which needs a map of the text's units. */
  readonly readsUnit: boolean;
  /** It sets or adds to `alpha` or `spill`, and so may paint where the subject does not. */
  readonly paintsBeside: boolean;
}

export const withoutComments = (glsl = ''): string => glsl.replace(/\/\/.*|\/\*[^]*?\*\//g, '');

export function readLayerCode(text: Pick<LayerCode, 'params' | 'glsl' | 'vertex' | 'include'>): LayerCode {
  const { params, glsl, vertex, include } = text;
  const fragmentText = withoutComments(glsl);
  const vertexText = withoutComments(vertex);
  const defines = (stage: Stage): boolean =>
    new RegExp(`\\bvoid\\s+${stage}\\s*\\(\\s*Params\\b`).test(stage === 'vertex' ? vertexText : fragmentText);
  return {
    params,
    glsl,
    vertex,
    include,
    stages: STAGES.filter(defines),
    readsTime: /\.time\b/.test(fragmentText + vertexText),
    readsPicture: /\b(picture|blurred)At\b/.test(fragmentText),
    readsUnit: /\bunitAt\b/.test(fragmentText),
    paintsBeside: /\.(alpha|spill)\b(\.\w+)?\s*[-+]?=(?!=)/.test(
      withoutComments([glsl, ...(include ?? [])].join('\n')),
    ),
    blurs: /\bblurredAt\b/.test(fragmentText),
  };
}
