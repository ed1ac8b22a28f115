import { bindFramebuffer, gpu, type Gl } from './context.js';
import { Target } from './target.js';

export interface FloatSupport {
  readonly format: number;
  /** It can be read with linear filtering, and have mipmaps. */
  readonly filters: boolean;
}

/**
 * The most exact kind of float that the device draws. Asking turns the extensions on, which a restored context needs
 * again. Simulations lose more to half floats than to nearest filtering, so precision comes first.
 */
export function floatSupport(gl: Gl): FloatSupport | undefined {
  if (gl.getExtension('EXT_color_buffer_float'))
    return { format: gl.RGBA32F, filters: !!gl.getExtension('OES_texture_float_linear') };
  if (gl.getExtension('EXT_color_buffer_half_float')) return { format: gl.RGBA16F, filters: true };
}

const pixel = new Float32Array(4);

/** A target that keeps negative values and those above 1. Draw into it with `replace` only. */
export class FloatTarget extends Target {
  protected override format(gl: Gl): number {
    return floatSupport(gl)?.format ?? gl.RGBA32F;
  }

  /** Takes what another holds: pixel for pixel from the bottom left, or `stretched` to its own size. */
  copy(from: FloatTarget, stretched: boolean): void {
    const gl = gpu.gl!;
    const { width, height } = stretched ? this : from;
    const source = from.framebuffer;
    this.resume();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gpu.framebuffer);
  }

  /** Returns once the GPU has drawn it. `finish()` does not wait in browsers, but reading a pixel does. */
  waitUntilDrawn(): void {
    const gl = gpu.gl!;
    bindFramebuffer(gl, this.framebuffer);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.FLOAT, pixel);
  }
}
