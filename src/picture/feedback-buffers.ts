import type { Gate } from '../core/scope.js';
import { context, gpu, isLost } from '../gl/context.js';
import type { Sampled } from '../gl/program.js';
import { FloatTarget, floatSupport } from '../gl/target-float.js';
import { TargetSampler, type Sampling } from '../gl/target-sampler.js';
import type { Pass } from './pass.js';

/** What a buffer holds now, and where its next content is drawn meanwhile. */
type Pair = [front: FloatTarget, back: FloatTarget];

/** Float pictures of one size. A pass that draws one of them can read them all, that one as it was before. */
export class FloatBuffers implements Gate {
  width = 0;
  height = 0;
  #pairs: Pair[] = [];
  #epoch = -1;
  readonly #samplers = new Map<string, TargetSampler>();

  /** `mipmapped` says, for each buffer, whether it is read with mipmaps. */
  constructor(protected readonly mipmapped: readonly boolean[]) {}

  /** They have a size, and have not gone with the context since. */
  get intact(): boolean {
    return this.#epoch === gpu.epoch;
  }

  ready(): boolean {
    if (this.intact || floatSupport(context())) return true;
    if (isLost()) return false;
    throw new Error('its buffers hold floats, which this device cannot draw (it lacks EXT_color_buffer_float)');
  }

  /** Buffer `n` as a uniform. */
  sampler(n: number, sampling: Sampling): Sampled {
    const key = JSON.stringify([n, sampling]);
    if (!this.#samplers.has(key)) this.#samplers.set(key, new TargetSampler(() => this.#pairs[n][0], sampling));
    return this.#samplers.get(key)!;
  }

  /** Fills them with zeros at this size, or with what `kept` holds. Their own content keeps its pixels, and another's is stretched. */
  reset(width: number, height: number, kept?: FloatBuffers): void {
    const old = this.#pairs;
    const sources = kept ? kept.#pairs : [];
    if (kept || !this.intact) {
      const { filters } = floatSupport(context()) ?? {};
      const make = (mipmaps: boolean): FloatTarget => new FloatTarget({ mipmaps: mipmaps && filters });
      this.#pairs = this.mipmapped.map((mipmaps) => [make(mipmaps), make(mipmaps)]);
    }
    this.#pairs.forEach((pair, n) =>
      pair.forEach((target, side) => {
        target.begin(width, height);
        if (kept) target.copy(sources[n][side], kept !== this);
      }),
    );
    if (old !== this.#pairs) for (const target of old.flat()) target.dispose();
    this.width = width;
    this.height = height;
    this.#epoch = gpu.epoch;
  }

  /** Draws buffer `n`. Whatever reads it from now on gets the new content. */
  draw(n: number, pass: Pass): void {
    const pair = this.#pairs[n];
    pair[1].resume();
    pass(pair[1]);
    pair.reverse();
  }

  waitUntilDrawn(): void {
    this.#pairs.at(-1)![0].waitUntilDrawn();
  }

  dispose(): void {
    for (const resource of [...this.#pairs.flat(), ...this.#samplers.values()]) resource.dispose();
    this.#epoch = -1;
  }
}
