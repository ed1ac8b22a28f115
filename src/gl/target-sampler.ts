import type { Gl } from './context.js';
import type { Sampled } from './program.js';
import { Resource } from './resource.js';
import { floatSupport } from './target-float.js';
import type { Target } from './target.js';
import type { Wrap } from './texture.js';

export interface Sampling {
  readonly nearest?: boolean;
  readonly mipmaps?: boolean;
  readonly wrap: Wrap;
}

/** One way to read a float target, so that each of its readers can filter and wrap it in its own way. */
export class TargetSampler extends Resource<WebGLSampler> implements Sampled {
  /** twgl binds both halves of such a pair. */
  readonly #pair = {} as { texture: WebGLTexture; sampler: WebGLSampler };

  constructor(
    private readonly target: () => Target,
    private readonly sampling: Sampling,
  ) {
    super();
  }

  protected create(gl: Gl): WebGLSampler {
    const { nearest, mipmaps, wrap } = this.sampling;
    const sampler = gl.createSampler();
    const smooth = !nearest && floatSupport(gl)?.filters;
    const filter = smooth ? gl.LINEAR : gl.NEAREST;
    const mode = { repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT }[wrap];
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, smooth && mipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, mode);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, mode);
    return sampler;
  }

  protected destroy(gl: Gl, sampler: WebGLSampler): void {
    gl.deleteSampler(sampler);
  }

  sample(): WebGLTexture {
    this.#pair.texture = this.target().sample();
    this.#pair.sampler = this.handle;
    return this.#pair;
  }
}
