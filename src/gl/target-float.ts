import { gpu, type Gl } from './context.js';
import { RenderTarget } from './render-target.js';
import type { TextureOptions } from './texture.js';

export interface FloatSupport {
  readonly format: number;
  /** It can be read with linear filtering, and have mipmaps. Half floats always can. */
  readonly filters: boolean;
}

/** The most exact kind of float that the device draws. Asking turns the extensions on, which a restored context needs again. */
export function floatSupport(gl: Gl): FloatSupport | undefined {
  if (gl.getExtension('EXT_color_buffer_float'))
    return { format: gl.RGBA32F, filters: !!gl.getExtension('OES_texture_float_linear') };
  if (gl.getExtension('EXT_color_buffer_half_float')) return { format: gl.RGBA16F, filters: true };
}

/** A target that keeps negative values and those above 1. Draw into it with `replace` only. */
export class FloatTarget extends RenderTarget {
  /** Counts the times that it has been drawn into. */
  version = 0;

  /** With `half` it holds 16-bit floats, in two or four `channels`, and otherwise four of the most exact that the device draws. */
  constructor(
    options?: TextureOptions,
    readonly half = false,
    private readonly channels: 2 | 4 = 4,
  ) {
    super(options);
  }

  protected override format(gl: Gl): number {
    const support = floatSupport(gl);
    if (!this.half) return support?.format ?? gl.RGBA32F;
    return this.channels === 2 ? gl.RG16F : gl.RGBA16F;
  }

  override resume(): void {
    this.version++;
    super.resume();
  }

  /** Takes what another holds: pixel for pixel from the bottom left, or `stretched` to its own size. */
  copy(from: FloatTarget, stretched: boolean): void {
    const gl = gpu.gl!;
    const { width, height } = stretched ? this : from;
    const source = from.framebuffer;
    const filter = stretched && from.half ? gl.LINEAR : gl.NEAREST;
    this.resume();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, filter);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gpu.framebuffer);
  }
}
