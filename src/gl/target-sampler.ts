import type { Gl } from './context.js';
import type { Sampled } from './program.js';
import { Resource } from './resource.js';
import { FloatTarget, floatSupport } from './target-float.js';
import { wrapMode, type Wrap } from './texture.js';

export interface Sampling {
  readonly nearest?: boolean;
  readonly mipmaps?: boolean;
  readonly wrap: Wrap;
}

/**
 * One way to read a float target, so that each of its readers can filter and wrap it in its own way. Where the device
 * cannot filter 32-bit floats, a reader that filters gets a copy in half floats, and the target keeps its precision.
 */
export class TargetSampler extends Resource<WebGLSampler> implements Sampled {
  /** twgl binds both halves of such a pair. */
  readonly #pair = {} as { texture: WebGLTexture; sampler: WebGLSampler };
  #filtersAnyFloat = true;
  #copy?: FloatTarget;
  #copiedTarget?: FloatTarget;
  #copiedVersion = -1;

  constructor(
    private readonly target: () => FloatTarget,
    private readonly sampling: Sampling,
  ) {
    super();
  }

  protected create(gl: Gl): WebGLSampler {
    const { nearest, mipmaps, wrap } = this.sampling;
    const sampler = gl.createSampler();
    const filter = nearest ? gl.NEAREST : gl.LINEAR;
    const mode = wrapMode(gl, wrap);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, !nearest && mipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, mode);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, mode);
    this.#filtersAnyFloat = !!floatSupport(gl)?.filters;
    return sampler;
  }

  protected destroy(gl: Gl, sampler: WebGLSampler): void {
    gl.deleteSampler(sampler);
    this.#copy?.dispose();
  }

  sample(): WebGLTexture {
    const target = this.target();
    this.#pair.sampler = this.handle;
    const readable = this.#filtersAnyFloat || this.sampling.nearest || target.half;
    this.#pair.texture = (readable ? target : this.#halfCopyOf(target)).sample();
    return this.#pair;
  }

  #halfCopyOf(target: FloatTarget): FloatTarget {
    this.#copy ??= new FloatTarget({ mipmaps: this.sampling.mipmaps }, true);
    if (this.#copy.exists && target === this.#copiedTarget && target.version === this.#copiedVersion) return this.#copy;
    this.#copy.begin(target.width, target.height);
    this.#copy.copy(target, false);
    this.#copiedTarget = target;
    this.#copiedVersion = target.version;
    return this.#copy;
  }
}
