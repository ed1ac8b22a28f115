import type { Viewport } from '../core/frame.js';
import { bindFramebuffer, gpu, type Gl } from './context.js';
import type { Program, Uniforms } from './program.js';

/** How premultiplied output meets what is already there. Every viewport starts out transparent. */
export type Blend = 'replace' | 'over' | 'add' | 'screen';

const rectangle = new Float32Array(4);

function setBlend(gl: Gl, blend: Blend): void {
  if (gpu.blend === blend) return;
  gpu.blend = blend;
  if (blend === 'replace') return gl.disable(gl.BLEND);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, { over: gl.ONE_MINUS_SRC_ALPHA, add: gl.ONE, screen: gl.ONE_MINUS_SRC_COLOR }[blend]);
}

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
  rectangle[0] = to.x;
  rectangle[1] = to.y;
  rectangle[2] = to.width;
  rectangle[3] = to.height;
  uniforms.uViewport = rectangle;
  program.use(uniforms);
  bindFramebuffer(gl, to.framebuffer);
  gl.viewport(to.x, to.y, to.width, to.height);
  setBlend(gl, blend);
  if (instances < 0) gl.drawArrays(gl.TRIANGLES, 0, 3);
  else gl.drawArraysInstanced(gl.TRIANGLES, 0, 3 * triangles, instances);
}
