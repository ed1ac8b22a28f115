import { bindFramebuffer, gpu } from './context.js';

const ONE_PIXEL = new Uint8Array(4);

/** Waits until all that has been drawn into the drawing buffer is done. It stalls the page, so it is for measuring. */
export function finishDrawing(): void {
  const gl = gpu.gl!;
  bindFramebuffer(gl, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, ONE_PIXEL);
}
