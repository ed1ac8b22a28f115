import type { Gate } from '../core/scope.js';
import { context, gpu, isLost } from '../gl/context.js';
import type { Sampled } from '../gl/program.js';
import { FloatTarget, floatSupport } from '../gl/target-float.js';
import { TargetSampler, type Sampling } from '../gl/target-sampler.js';
import type { Pass } from './pass.js';

export interface BufferOptions {
  /** Its width and height in texels. Unless given, it has the frame's pixels. */
  readonly size?: readonly [width: number, height: number];
  /** It holds 16-bit floats, which are faster, and not 32-bit ones. */
  readonly half?: boolean;
  /** How many of those a texel has: 4 unless given. Two are faster still. */
  readonly channels?: 2 | 4;
  /** Something reads it with mipmaps. */
  readonly mipmaps?: boolean;
}

/** The size of the buffers that name none. */
interface Sides {
  readonly width: number;
  readonly height: number;
}

/** What a buffer holds now, and where its next content is drawn meanwhile. */
type Pair = [front: FloatTarget, back: FloatTarget];

const LINEAR: Sampling = { wrap: 'clamp' };

function makeTarget({ half, channels, mipmaps }: BufferOptions): FloatTarget {
  const filters = half || floatSupport(context())?.filters;
  return new FloatTarget({ mipmaps: mipmaps && filters }, half, channels);
}

/** Float pictures. A pass that draws one of them can read them all, that one as it was before. */
export class FloatBuffers implements Gate {
  #pairs: Pair[] = [];
  #epoch = -1;
  #supported = false;
  readonly #samplers = new Map<string, TargetSampler>();

  constructor(public buffers: readonly BufferOptions[]) {}

  /** They hold something: they have been reset, and have been neither disposed of nor lost with the context since. */
  get intact(): boolean {
    return this.#epoch === gpu.epoch;
  }

  ready(): boolean {
    this.#supported ||= !!floatSupport(context());
    if (this.#supported) return true;
    if (isLost()) return false;
    throw new Error('its buffers hold floats, which this device cannot draw (it lacks EXT_color_buffer_float)');
  }

  /** Buffer `n` as a uniform. Row 0 is the bottom. It is filtered and clamped unless `sampling` says otherwise. */
  sampler(n: number, sampling = LINEAR): Sampled {
    const key = JSON.stringify([n, sampling]);
    if (!this.#samplers.has(key)) this.#samplers.set(key, new TargetSampler(() => this.#pairs[n][0], sampling));
    return this.#samplers.get(key)!;
  }

  /** Whether each has the size that it should have for this frame. */
  fits({ width, height }: Sides): boolean {
    return this.buffers.every(({ size }, n) => {
      const target = this.#pairs[n]?.[0];
      return target?.width === (size?.[0] ?? width) && target.height === (size?.[1] ?? height);
    });
  }

  /**
   * Fills them with zeros, or with what `kept` holds. That is stretched to fit, except that a buffer of the frame's size
   * keeps its own content pixel for pixel.
   */
  reset({ width, height }: Sides, kept?: FloatBuffers): void {
    const old = this.#pairs;
    const sources = kept ? kept.#pairs : [];
    if (kept || !this.intact) this.#pairs = this.buffers.map((options) => [makeTarget(options), makeTarget(options)]);
    this.buffers.forEach(({ size }, n) =>
      this.#pairs[n].forEach((target, side) => {
        target.begin(size?.[0] ?? width, size?.[1] ?? height);
        if (kept) target.copy(sources[n][side], kept !== this || !!size);
      }),
    );
    if (old !== this.#pairs) for (const target of old.flat()) target.dispose();
    this.#epoch = gpu.epoch;
  }

  /** Draws buffer `n`. Whatever reads it from now on gets the new content. */
  draw(n: number, pass: Pass): void {
    const pair = this.#pairs[n];
    pair[1].resume();
    pass(pair[1]);
    pair.reverse();
  }

  dispose(): void {
    for (const resource of [...this.#pairs.flat(), ...this.#samplers.values()]) resource.dispose();
    this.#epoch = -1;
  }
}
