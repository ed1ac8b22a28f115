import type { Frame } from '../../core/frame.js';
import { cyclesAt } from '../../time/period.js';
import type { Decoded } from '../decode-image.js';
import type { Sequence } from './sequence.js';
import { frac } from '../../time/cycles.js';

/** What all the page's animations may keep of frames that no tag shows. A small one fits whole, and decodes once. */
const CACHE_BYTES = 32 * 2 ** 20;

export interface KeptFrame {
  readonly owner: Animation;
  readonly index: number;
  /** How many tags show it or wait for it. */
  users: number;
  image?: Decoded;
  error?: Error;
}

/** Decoded frames that nobody uses, the longest unused first. */
const unused = new Set<KeptFrame>();
let unusedBytes = 0;

const bytesOf = ({ image }: KeptFrame): number => (image ? 4 * image.width * image.height : 0);

function removeFromUnused(frame: KeptFrame): void {
  if (unused.delete(frame)) unusedBytes -= bytesOf(frame);
}

/** An animated file, shared by all the tags that show it. */
export class Animation {
  /** When each frame ends, in seconds. */
  readonly #ends: number[] = [];
  readonly #frames = new Map<number, KeptFrame>();
  #queue: Promise<unknown> = Promise.resolve();

  /** `first` is the first frame, which stays for as long as the animation does. */
  constructor(
    private readonly sequence: Sequence,
    readonly first: Decoded,
  ) {
    for (const duration of sequence.durations) this.#ends.push((this.#ends.at(-1) ?? 0) + duration);
    this.#frames.set(0, { owner: this, index: 0, users: 1, image: first });
  }

  get frameCount(): number {
    return this.#ends.length;
  }

  /** One that loops goes by the tag's time, and one with an end by its age, as other one-off animations do. */
  indexAt(frame: Frame): number {
    const { age } = frame;
    const ends = this.#ends;
    const { plays } = this.sequence;
    const length = ends[ends.length - 1];
    if (age >= plays * length) return ends.length - 1;
    // Sums of durations are not exact, and a time that names a frame's start must show that frame.
    const runs = (plays < Infinity ? Math.max(0, age) / length : cyclesAt(frame, 1 / length)) + 1e-6 / length;
    const within = frac(runs) * length;
    let index = 0;
    while (index < ends.length - 1 && ends[index] <= within) index++;
    return index;
  }

  /** The frame, which gets its `image` or its `error` in time. It stays until it is given to `release()`. */
  hold(index: number): KeptFrame {
    let frame = this.#frames.get(index);
    if (!frame) {
      const added: KeptFrame = { owner: this, index, users: 0 };
      frame = added;
      this.#frames.set(index, added);
      this.#queue = this.#queue.then(() => this.#decode(added));
    }
    removeFromUnused(frame);
    frame.users++;
    return frame;
  }

  release(frame: KeptFrame): void {
    frame.users--;
    if (frame.users || !frame.image || this.#frames.get(frame.index) !== frame) return;
    unused.add(frame);
    unusedBytes += bytesOf(frame);
    for (const oldest of unused) {
      if (unusedBytes <= CACHE_BYTES) break;
      oldest.owner.#forget(oldest);
    }
  }

  dispose(): void {
    for (const frame of this.#frames.values()) this.#forget(frame);
    void this.#queue.then(() => this.sequence.close?.());
  }

  async #decode(frame: KeptFrame): Promise<void> {
    const wanted = () => this.#frames.has(frame.index);
    if (!frame.users || !wanted()) return this.#forget(frame);
    frame.users++;
    try {
      frame.image = await this.sequence.decode(frame.index);
    } catch (error) {
      frame.error = error as Error;
    }
    if (wanted()) this.release(frame);
    else frame.image?.dispose();
  }

  #forget(frame: KeptFrame): void {
    removeFromUnused(frame);
    this.#frames.delete(frame.index);
    frame.image?.dispose();
  }
}
