import type { Viewport } from '../core/frame.js';
import { bindFramebuffer, gpu, type Gl } from './context.js';
import type { Program, Uniforms } from './program.js';

/** How premultiplied output meets what is already there. Every viewport starts out transparent. */
export type Blend = 'replace' | 'over' | 'add' | 'screen';

const rectangle = new Float32Array(4);

/**
 * Sets all the state that a draw depends on. Depth testing, culling and vertex arrays are off between draws: code that
 * turns them on turns them off again.
 */
export function beginDraw(to: Viewport, program: Program, uniforms: Uniforms, blend: Blend): Gl {
  const gl = gpu.gl!;
  bindFramebuffer(gl, to.framebuffer);
  gl.viewport((rectangle[0] = to.x), (rectangle[1] = to.y), (rectangle[2] = to.width), (rectangle[3] = to.height));
  if (gpu.blend !== blend) {
    gpu.blend = blend;
    gl[blend === 'replace' ? 'disable' : 'enable'](gl.BLEND);
    gl.blendFunc(
      gl.ONE,
      blend === 'add' ? gl.ONE : blend === 'screen' ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
    );
  }
  uniforms.uViewport = rectangle;
  program.use(uniforms);
  return gl;
}

/** Draws the covering triangle or, given a count, that many instances of some triangles. Neither has attributes. */
export function drawShapes(gl: Gl, instances?: number, triangles = 2): void {
  if (instances === undefined) gl.drawArrays(gl.TRIANGLES, 0, 3);
  else gl.drawArraysInstanced(gl.TRIANGLES, 0, 3 * triangles, instances);
}
