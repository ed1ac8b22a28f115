// A file's sound, decoded in blocks, and only near the times that are asked for.
import { pageTime } from '../../time/page-clock.js';
import type { AudioFile } from './audio-file.js';
import { measureLoudness, MEMORY, STEP, type Loudness } from './loudness.js';
import { Recording } from './recording.js';
import type { Band } from './source.js';
import { PICTURE_SAMPLES } from './spectrum.js';

const BLOCK_SECONDS = 2;
const BLOCK_STEPS = BLOCK_SECONDS / STEP;
/** Enough for the page and an export at different times. At 48 kHz they take 7 MB. */
const MOST_BLOCKS = 16;

interface Block {
  /** Mono. They start `PICTURE_SAMPLES` before the block does. */
  readonly samples: Float32Array;
  readonly loudness: Loudness;
}

function mixDown([mono, ...others]: Float32Array[]): Float32Array {
  for (const channel of others) for (let i = 0; i < mono.length; i++) mono[i] += channel[i];
  return others.length ? mono.map((sum) => sum / (others.length + 1)) : mono;
}

export class FileRecording extends Recording {
  readonly isLive = false;
  /** By their number in the file, with the one that was needed longest ago first. */
  readonly #blocks = new Map<number, Block>();
  /** The blocks that are to be decoded, the most urgent first. */
  #wanted: number[] = [];
  #decoding = false;
  /** The media's time is read once a frame, so that all tags get the same answer. */
  #present = { pageTime: NaN, time: 0 };

  /** `changed` is called for each block that arrives, and `failed` if one cannot be read. */
  constructor(
    private readonly media: HTMLMediaElement,
    private readonly file: AudioFile,
    private readonly changed: () => void,
    private readonly failed: (error: unknown) => void,
  ) {
    super();
  }

  get playing(): boolean {
    return !this.media.paused && !this.media.ended;
  }

  loads(asked?: number): boolean {
    const time = this.timeOf(asked);
    const newest = Math.floor(time / BLOCK_SECONDS);
    const oldest = Math.max(0, Math.floor((time - MEMORY) / BLOCK_SECONDS) - 1);
    const missing: number[] = [];
    for (let number = newest; number >= oldest; number--) if (!this.#touch(number)) missing.push(number);
    const ahead = this.playing && newest >= 0 && !this.#touch(newest + 1) ? [newest + 1] : [];
    // While an export and the page ask by turns, each keeps its place. What a seek has left behind drops out.
    this.#wanted = [...new Set([...missing, ...ahead, ...this.#wanted])].slice(0, MOST_BLOCKS / 2);
    if (!this.#decoding && this.#wanted.length) this.#decodeWanted().catch(this.failed);
    return missing.length > 0;
  }

  protected timeOf(asked?: number): number {
    const now = pageTime();
    // A sound that has ended is silent, as it is before its start.
    if (this.#present.pageTime !== now)
      this.#present = { pageTime: now, time: this.media.ended ? -MEMORY : this.media.currentTime };
    return asked ?? this.#present.time;
  }

  protected loudnessAt(band: Band, step: number): number {
    const number = Math.floor((step - 1) / BLOCK_STEPS);
    return this.#blocks.get(number)?.loudness[band][step - 1 - number * BLOCK_STEPS] ?? 0;
  }

  protected samplesBefore(time: number): Float32Array {
    const number = Math.floor(time / BLOCK_SECONDS);
    const start = Math.floor((time - number * BLOCK_SECONDS) * this.file.rate);
    const samples = this.#blocks.get(number)?.samples;
    return samples?.subarray(start, start + PICTURE_SAMPLES) ?? new Float32Array(PICTURE_SAMPLES);
  }

  /** Whether a block is there. If so, it now counts as the one needed last. */
  #touch(number: number): boolean {
    const block = this.#blocks.get(number);
    if (!block) return false;
    this.#blocks.delete(number);
    this.#blocks.set(number, block);
    return true;
  }

  async #decodeWanted(): Promise<void> {
    const { rate } = this.file;
    const length = BLOCK_SECONDS * rate;
    this.#decoding = true;
    while (this.#wanted.length) {
      const [number] = this.#wanted;
      const samples = mixDown(await this.file.read(number * length - PICTURE_SAMPLES, PICTURE_SAMPLES + length));
      this.#blocks.set(number, { samples, loudness: measureLoudness(samples, rate, BLOCK_STEPS) });
      const [oldest] = this.#blocks.keys();
      if (this.#blocks.size > MOST_BLOCKS) this.#blocks.delete(oldest);
      this.#wanted = this.#wanted.filter((each) => each !== number);
      this.forget();
      this.changed();
    }
    this.#decoding = false;
  }
}
