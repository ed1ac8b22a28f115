// Uploading a video straight to SRGB8_ALPHA8 is very slow, or washed out, on several GPUs. So its frames go to RGBA8,
// and a shader decodes them into an sRGB texture, which is then filtered in linear light like any other colour map.
import { drawPass } from './draw.js';
import { Program } from './program.js';
import { RenderTarget } from './render-target.js';
import { takeChange, Texture, type Pixels, type TextureOptions } from './texture.js';
import decodeVideo from './decode-video.glsl';

/** One triangle that covers the viewport. */
const VERTEX = 'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }';

export const createVideoDecoder = (): Program => new Program([VERTEX, decodeVideo]);

/** A video in the space `color`. */
export class VideoColorTexture extends Texture {
  readonly #uniforms: { uFrame: Texture };
  readonly #decoded: RenderTarget;

  constructor(pixels: Pixels, options: TextureOptions) {
    super(pixels, options);
    this.#uniforms = { uFrame: new Texture(pixels, { space: 'picture', nearest: true, wideGamut: options.wideGamut }) };
    this.#decoded = new RenderTarget({ ...options, mipmaps: this.mipmaps });
  }

  /** Decodes the video's frame if it is a new one. This draws, so it must run before the draws that sample it. */
  update(decoder: Program): void {
    if (!takeChange(this.handle, this.pixels)) return;
    this.#decoded.begin(this.pixels.width, this.pixels.height);
    drawPass(this.#decoded, decoder, this.#uniforms, 'replace');
  }

  override sample(): WebGLTexture {
    return this.#decoded.sample();
  }

  override dispose(): void {
    super.dispose();
    this.#uniforms.uFrame.dispose();
    this.#decoded.dispose();
  }
}
