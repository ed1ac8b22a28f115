import type { Frame, Viewport } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import type { Uniforms } from '../gl/program.js';
import { colors } from '../params/colors.js';
import type { Params, Preset, Values } from '../params/param.js';
import { vector } from '../params/vector.js';
import { patternParams } from '../params/vocabulary.js';

/** The rows that every field has. */
export const fieldParams = () => ({
  /** Two to ten CSS colours, the first of which is the ground. One alone lies on a transparent ground. Unless set, the pattern has its own. @group Colours */
  colors: colors(null),
  ...patternParams(),
  /** The point that the pattern gathers round, as fractions of the box from its top left. Unless set, the pattern has its own. @group Pattern @slider 0 1 */
  focalPoint: vector(null, { size: 2, min: -10, max: 10 }),
});

export type FieldParams = ReturnType<typeof fieldParams>;

export interface FieldContext {
  readonly scope: Scope;
  /** Declares the parameters and the shared functions, for a vertex or a fragment shader. */
  readonly prelude: string;
  /** The values of what that declares. They are up to date for each frame, and a pattern may add its own. */
  readonly uniforms: Uniforms & Record<'turns' | 'focus' | 'extent', Float32Array>;
}

/** One look of a field. */
export interface FieldPattern<P extends Params = FieldParams> {
  /**
   * Defines `vec4 paint(vec2 at)`, which returns premultiplied OKLab. `at` runs from the middle of the box with y down,
   * and has `scale` and `rotation` in it. field-prelude.glsl lists what else there is.
   */
  readonly glsl?: string;
  /** The rates of up to eight cycles, in turns a second. They reach the shader as `turns`, and are all that may move. */
  readonly rates: readonly number[];
  /** Values that suit it, which count after attributes and the preset. It must have `colors`. */
  readonly defaults: Preset<P>;
  /** Roughly how much of the box is not in the first colour, from 0 to 1, for the gradient that shows before it is drawn. */
  readonly coverage?: number;
  /** Its unit in CSS pixels. Unless given, a square as large as the box measures 1 by 1. */
  readonly unit?: number;
  /** The pixels to a unit that show all of a smooth pattern. While it moves, it is shaded no finer. */
  detail?(values: Values<P>): number;
  /**
   * How fast it changes at a `speed` of 1, in levels of 255 a second, leaving out the fastest 1% of pixels over time.
   * `fps="auto"` goes by it, and without it every frame is drawn. A hard edge changes faster with more `pixels` to a unit.
   */
  changeRate?(values: Values<P>, pixels: number): number;
  /** The function that it gives runs for each frame, after any `glsl` has its uniforms and before that is drawn. */
  setup?(values: Values<P>, context: FieldContext): (to: Viewport, frame: Frame) => void;
}
