import type { Viewport } from '../core/frame.js';
import { bindFramebuffer, gpu, type Gl } from './context.js';
import { Resource } from './resource.js';
import { bindForUpload, setSampling, type TextureOptions } from './texture.js';

interface Attached {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
}

/**
 * A picture off screen, to draw into and then give to a pass as a `sampler2D`. Row 0 is the bottom. With the space
 * `color` it takes and gives linear colour, and stores it encoded so that dark tones keep their precision.
 */
export class RenderTarget extends Resource<Attached> implements Viewport {
  readonly x = 0;
  readonly y = 0;
  width = 1;
  height = 1;
  #mipmapsStale = false;

  constructor(readonly options: TextureOptions = {}) {
    super();
  }

  protected format(gl: Gl): number {
    return this.options.space === 'color' ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  }

  protected create(gl: Gl): Attached {
    const { width, height, options } = this;
    const texture = gl.createTexture();
    const framebuffer = gl.createFramebuffer();
    const levels = options.mipmaps ? 32 - Math.clz32(Math.max(width, height)) : 1;
    bindForUpload(gl, gl.TEXTURE_2D, texture);
    setSampling(gl, gl.TEXTURE_2D, options);
    gl.texStorage2D(gl.TEXTURE_2D, levels, this.format(gl), width, height);
    // A target can be first sampled in mid-draw, so the framebuffer in use is put back.
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gpu.framebuffer);
    return { texture, framebuffer };
  }

  protected destroy(gl: Gl, { texture, framebuffer }: Attached): void {
    bindFramebuffer(gl, null);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
  }

  get framebuffer(): WebGLFramebuffer {
    return this.handle.framebuffer;
  }

  /** Gives it a size and clears it. */
  begin(width: number, height: number): void {
    if (width !== this.width || height !== this.height) this.dispose();
    this.width = width;
    this.height = height;
    this.resume();
    gpu.gl!.clear(gpu.gl!.COLOR_BUFFER_BIT);
  }

  /** Readies it for drawing over what it holds. */
  resume(): void {
    this.#mipmapsStale = !!this.options.mipmaps;
    bindFramebuffer(gpu.gl!, this.framebuffer);
  }

  sample(): WebGLTexture {
    const { texture } = this.handle;
    if (this.#mipmapsStale) {
      const gl = gpu.gl!;
      bindForUpload(gl, gl.TEXTURE_2D, texture);
      gl.generateMipmap(gl.TEXTURE_2D);
      this.#mipmapsStale = false;
    }
    return texture;
  }
}
