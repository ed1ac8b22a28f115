import type { Viewport } from '../core/frame.js';
import { oncePerPage } from '../core/once-per-page.js';
import { bindFramebuffer, gpu } from './context.js';
import type { Program, Uniforms } from './program.js';

/** How premultiplied output meets what is already there. Every viewport starts out transparent. */
export type Blend = 'replace' | 'over' | 'add' | 'screen';

const rectangle = new Float32Array(4);

/** While `mayRepeat` is set, a draw that would give just what the last one gave is left out, and clears it. */
export const draws = oncePerPage('draws', () => ({
  mayRepeat: false,
  last: undefined as Program | undefined,
  shape: '',
}));

/**
 * Draws the covering triangle or, given a count, that many instances of some triangles. Neither has attributes. It sets
 * all the state that it depends on. Depth testing, culling and vertex arrays are off between draws: code that turns them
 * on turns them off again.
 */
export function drawPass(
  to: Viewport,
  program: Program,
  uniforms: Uniforms,
  blend: Blend,
  instances = -1,
  triangles = 2,
): void {
  const gl = gpu.gl!;
  const shape = `${[to.width, to.height, instances, triangles]}`;
  const alike = draws.last === program && draws.shape === shape;
  draws.last = program;
  draws.shape = shape;
  rectangle.set([to.x, to.y, to.width, to.height]);
  uniforms.uViewport = rectangle;
  const differs = program.use(uniforms);
  if (draws.mayRepeat && alike && !differs && !to.framebuffer) {
    draws.mayRepeat = false;
    return;
  }
  bindFramebuffer(gl, to.framebuffer);
  gl.viewport(to.x, to.y, to.width, to.height);
  if (gpu.blend !== blend) {
    gpu.blend = blend;
    gl[blend === 'replace' ? 'disable' : 'enable'](gl.BLEND);
    gl.blendFunc(
      gl.ONE,
      blend === 'add' ? gl.ONE : blend === 'screen' ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
    );
  }
  if (instances < 0) gl.drawArrays(gl.TRIANGLES, 0, 3);
  else gl.drawArraysInstanced(gl.TRIANGLES, 0, 3 * triangles, instances);
}

/** Makes a viewport transparent. */
export function clearViewport({ x, y, width, height, framebuffer }: Viewport): void {
  const gl = gpu.gl!;
  bindFramebuffer(gl, framebuffer);
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(x, y, width, height);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.disable(gl.SCISSOR_TEST);
}
