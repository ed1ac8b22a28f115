import { frac } from '../../src/index.js';

/** The most strokes that one pass takes. */
export const MAX_STROKES = 16;

/** What one hand does in one step. Places are fractions of the box, from its top left. */
export interface Stroke {
  readonly from: readonly number[];
  readonly to: readonly number[];
  /** How hard it presses: 1 for a pointer. */
  readonly weight: number;
  /** Its colour, from 0 for the first of `colors` to 1 for the last. */
  readonly tint: number;
  /** How many strokes the hand makes in this step: 1 unless given. */
  readonly pieces?: number;
  /** It is a drop that lands at `to`, and not a movement. */
  readonly drop?: boolean;
}

/** Goes from the first colour to the last and back, once in each turn. */
export const tintAt = (turns: number): number => 1 - Math.abs(1 - 2 * frac(turns));

/** Strokes as the uniforms that strokes.glsl declares. */
export class StrokeUniforms {
  readonly uniforms = {
    uStrokeCount: new Float32Array(1),
    uStrokeEnds: new Float32Array(4 * MAX_STROKES),
    uStrokeKinds: new Float32Array(4 * MAX_STROKES),
  };

  /** `extent` is the box's width and height in units. */
  constructor(private readonly extent: readonly number[]) {}

  set(strokes: readonly Stroke[]): void {
    const { uStrokeCount, uStrokeEnds, uStrokeKinds } = this.uniforms;
    const [width, height] = this.extent;
    uStrokeCount[0] = Math.min(strokes.length, MAX_STROKES);
    for (let i = 0; i < uStrokeCount[0]; i++) {
      const { from, to, weight, tint, drop, pieces = 1 } = strokes[i];
      uStrokeEnds.set([from[0] * width, (1 - from[1]) * height, to[0] * width, (1 - to[1]) * height], 4 * i);
      uStrokeKinds.set([weight, tint, drop ? 1 : 0, pieces], 4 * i);
    }
  }
}
