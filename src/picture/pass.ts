import type { Viewport } from '../core/frame.js';
import { drawPass, type Blend } from '../gl/draw.js';
import { Program, type Uniforms } from '../gl/program.js';
import cover from './cover.glsl';
import viewportPixel from './viewport-pixel.glsl';
import type { Scope } from '../core/scope.js';
import srgb from './srgb.glsl';

/** `vec3 toLinear(vec3)` and `vec3 toSrgb(vec3)`. A layer's fragment stages have them already. */
export const srgbGlsl: string = srgb;

export interface PassOptions {
  /** GLSL ES 3.00 without the version and precision lines. `uViewport` is declared already. */
  fragment: string;
  /** Without one, the fragment shader covers the viewport, and `viewportPixel()` says where in it a pixel is. */
  vertex?: string;
  /** A value for every uniform. */
  uniforms: Uniforms;
  /** `replace` unless given. */
  blend?: Blend;
  /** Rewrites the compiler's log for the `error` event. */
  explain?: (log: string) => string;
}

/** Draws with one program. Given a count, it draws that many instances of `triangles` (2) with no attributes. */
export type Pass = (to: Viewport, instances?: number, triangles?: number) => void;

/** The page's one program for this source. The plan's first frame waits until it has compiled. */
export function useProgram(scope: Scope, { vertex, fragment, explain }: Omit<PassOptions, 'uniforms'>): Program {
  const sources: [string, string] = vertex ? [vertex, fragment] : [cover, `${viewportPixel}\n${fragment}`];
  const program = scope.use(['program', ...sources], () => new Program(sources, explain));
  scope.gates.push(program);
  return program;
}

export function usePass(scope: Scope, options: PassOptions): Pass {
  const program = useProgram(scope, options);
  const { uniforms, blend = 'replace' } = options;
  return (to, instances, triangles) => drawPass(to, program, uniforms, blend, instances, triangles);
}
