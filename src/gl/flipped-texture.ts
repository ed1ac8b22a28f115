import { gpu, type Gl } from './context.js';
import { bindForUpload, Texture } from './texture.js';

/** Copies one texture into another upside down. It can run in mid-draw, as it puts the framebuffer back. */
function copyFlipped(gl: Gl, from: WebGLTexture, to: WebGLTexture, width: number, height: number): void {
  const framebuffers = [from, to].map((texture, i) => {
    const framebuffer = gl.createFramebuffer();
    const target = i ? gl.DRAW_FRAMEBUFFER : gl.READ_FRAMEBUFFER;
    gl.bindFramebuffer(target, framebuffer);
    gl.framebufferTexture2D(target, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return framebuffer;
  });
  gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gpu.framebuffer);
  for (const framebuffer of framebuffers) gl.deleteFramebuffer(framebuffer);
}

/** A data texture with its picture's bottom row at v = 0. */
export class FlippedTexture extends Texture {
  protected override upload(gl: Gl): void {
    const { handle, pixels } = this;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    try {
      super.upload(gl);
    } finally {
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    }
    // WebGL does not flip bitmaps, and a flipped copy of one would stay in memory beside it.
    if (pixels.source instanceof ImageBitmap) {
      const upright = new Texture(pixels);
      copyFlipped(gl, upright.sample(), handle.texture, pixels.width, pixels.height);
      upright.dispose();
      bindForUpload(gl, gl.TEXTURE_2D, handle.texture);
      if (this.mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    }
  }
}
