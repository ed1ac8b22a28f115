import type { Frame, Viewport } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { phaseOffset } from '../params/moving.js';
import type { Params, Preset, Values } from '../params/param.js';
import { stillGradient } from '../params/still-gradient.js';
import { useTarget } from '../picture/offscreen.js';
import { usePass } from '../picture/pass.js';
import { BLANK, type Picture } from '../picture/picture.js';
import { colorsGlsl, srgbGlsl } from '../shading/shared-glsl.js';
import { patternGlsl, writeTurns } from '../shading/pattern.js';
import { declareUniforms, paramDeclarations, useUniforms } from '../shading/uniforms.js';
import { background } from './background.js';
import type { Definition, EffectNode } from './definition.js';
import grainGlsl from './field-grain.glsl';
import type { FieldContext, FieldParams, FieldPattern } from './field-pattern.js';
import preludeGlsl from './field-prelude.glsl';
import mainGlsl from './field.glsl';

export interface FieldOptions<P extends FieldParams, Name extends string> extends Pick<Definition, 'stillTime'> {
  /** `fieldParams()`, a choice called `pattern`, and rows of its own. One called `grain` adds film grain. */
  params: P;
  presets?: Record<Name, Preset<NoInfer<P>>>;
  patterns: Record<string, FieldPattern<NoInfer<P>>>;
  /** GLSL that all its patterns share. */
  glsl?: string;
}

type FieldValues = Values<FieldParams> & { readonly grain?: number };
type AnyOptions = FieldOptions<FieldParams, string>;
type Draw = (to: Viewport, frame: Frame) => void;

const MIDDLE = [0.5, 0.5];
/** In CSS pixels. Cells any finer would only cost time. */
const SMALLEST_UNIT = 4;

/** One colour alone gets a transparent ground before it. */
const withGround = (colors: readonly number[]): readonly number[] =>
  colors[0] > 1 ? colors : [2, 0, 0, 0, 0, 0, 0, 0, ...colors.slice(8)];

/** The pattern's unit, in the pixels of a box that has `ratio` of them to a CSS pixel. */
const unitOf = ({ unit }: FieldPattern, scale: number, width: number, height: number, ratio: number): number =>
  unit ? Math.max(SMALLEST_UNIT, unit * scale) * ratio : Math.sqrt(width * height) * scale;

/** Draws a pattern into any viewport that stands for the whole box. */
function usePattern(
  scope: Scope,
  node: EffectNode,
  options: AnyOptions,
  pattern: FieldPattern,
  values: FieldValues,
): Draw {
  const { params, glsl: shared = '' } = options;
  const [turns, focus, extent, uAxis, pixel, pixelRatio] = [8, 2, 2, 2, 1, 1].map((length) => new Float32Array(length));
  // A `var()` that is undefined, or a motion that is still loading, leaves no colours.
  const usual = node.read('usualColors', params.colors, pattern.defaults.colors)!;
  const colors = scope.follow(() => withGround(values.colors ?? usual));
  const uniforms = { ...useUniforms(scope, params, values), colors, turns, focus, extent, uAxis, pixel, pixelRatio };
  const declarations = declareUniforms(paramDeclarations(params));
  const prelude = [declarations, srgbGlsl, colorsGlsl, patternGlsl, preludeGlsl, shared, ''].join('\n');
  const own = pattern.setup?.(values, { scope, prelude, uniforms } as FieldContext);
  const pass =
    pattern.glsl && usePass(scope, { fragment: `${prelude}${mainGlsl}\n#line 1\n${pattern.glsl}`, uniforms });
  return (to, frame) => {
    const unit = unitOf(pattern, values.scale, frame.screenWidth, frame.screenHeight, frame.pixelRatio);
    const cos = Math.cos((values.rotation * Math.PI) / 180);
    const sin = Math.sin((values.rotation * Math.PI) / 180);
    const point = values.focalPoint ?? MIDDLE;
    const halfWidth = frame.screenWidth / unit / 2;
    const halfHeight = frame.screenHeight / unit / 2;
    const x = (2 * point[0] - 1) * halfWidth;
    const y = (2 * point[1] - 1) * halfHeight;
    extent[0] = halfWidth;
    extent[1] = halfHeight;
    focus[0] = x * cos + y * sin;
    focus[1] = y * cos - x * sin;
    pixel[0] = (2 * extent[0]) / to.width;
    pixelRatio[0] = (frame.pixelRatio * to.width) / frame.screenWidth;
    uAxis[0] = cos * pixel[0];
    uAxis[1] = -sin * pixel[0];
    writeTurns(turns, frame, pattern.rates, values.speed, values.seed, phaseOffset(values));
    own?.(to, frame);
    if (pass) pass(to);
  };
}

/** Grain needs every pixel, so the field under it is shaded apart, as coarsely as it allows. */
function useGrain(scope: Scope, draw: Draw, values: FieldValues, needed: { current: number }): Picture['draw'] {
  const uField = useTarget(scope);
  const uSpecks = new Float32Array(1);
  const uniforms = { uField, uSpecks, uAmount: scope.follow(() => values.grain!) };
  const pass = usePass(scope, { fragment: patternGlsl + grainGlsl, uniforms });
  return (frame) => {
    const share = frame.rate && !frame.exported ? Math.min(1, needed.current / frame.pixelRatio) : 1;
    uField.begin(Math.ceil(frame.width * share), Math.ceil(frame.height * share));
    draw(uField, frame);
    // A speck takes whole pixels, and is no finer than half a CSS pixel.
    uSpecks[0] = 1 / Math.ceil(frame.pixelRatio / 2);
    pass(frame);
  };
}

function planField(options: AnyOptions, node: EffectNode, scope: Scope): Picture {
  if (node.values.disabled) return BLANK;
  const pattern = options.patterns[node.values.pattern as string];
  const values = node.valuesWith(pattern.defaults) as unknown as FieldValues;
  const { width, height, pixelRatio } = scope.size;
  const needed = scope.follow(() => {
    const unit = unitOf(pattern, values.scale, width, height, pixelRatio) / pixelRatio;
    // In steps, so that a value in motion does not resize the canvas for every frame.
    return 2 ** (Math.ceil(4 * Math.log2((pattern.detail?.(values) ?? Infinity) / unit)) / 4);
  });
  const changeRate = scope.follow(() => {
    const rate = pattern.changeRate?.(values, unitOf(pattern, values.scale, width, height, pixelRatio));
    return rate === undefined ? undefined : rate * Math.abs(values.speed);
  });
  const moves = scope.follow(() => values.speed !== 0);
  const draw = usePattern(scope, node, options, pattern, values);
  const grainy = scope.derive(() => !!values.grain);
  return withGetters(
    { periodic: true, draw: grainy ? useGrain(scope, draw, values, needed) : (frame) => draw(frame, frame) },
    {
      animated: () => moves.current,
      changeRate: () => changeRate.current,
      maxPixelRatio: () => (grainy ? Infinity : needed.current),
    },
  );
}

function stillOf({ params, presets, patterns }: AnyOptions, given: (name: string) => unknown): string | undefined {
  const keyword = (value: unknown): string => `${value}`.trim().toLowerCase();
  const preset: Preset | undefined = presets?.[keyword(given('preset'))];
  const valueOf = (name: string): unknown => given(name) ?? preset?.[name];
  const isFaded = valueOf('mask') || Number(valueOf('strength') ?? 1) !== 1;
  if (isFaded || valueOf('subject') || keyword(valueOf('disabled') ?? false) !== 'false') return;
  const pattern = patterns[keyword(valueOf('pattern'))] ?? patterns[(params as Params).pattern.default as string];
  return stillGradient(valueOf('colors') ?? pattern.defaults?.colors, pattern.coverage);
}

/** A background that paints one of several patterns in the user's colours. It repeats under a `period` by itself. */
export const field = <P extends FieldParams, Name extends string = never>(options: FieldOptions<P, Name>) =>
  background<P, Name>({
    params: options.params,
    presets: options.presets,
    size: [320, 180],
    stillTime: options.stillTime,
    still: (given) => stillOf(options as unknown as AnyOptions, given),
    plan: (node, scope) => planField(options as unknown as AnyOptions, node as unknown as EffectNode, scope),
  });
