import type { Pace } from '../../time/transition.js';
import { levelAt } from './loudness.js';
import type { Analysis, Band } from './source.js';
import { pictureOf } from './spectrum.js';

/** Samples and their loudness over time. Each level and picture is worked out once, however many tags ask for it. */
export abstract class Recording implements Analysis {
  /** The time that the remembered answers are for. */
  #time = NaN;
  readonly #levels = new Map<string, number>();
  #picture?: Uint8Array;

  abstract readonly playing: boolean;
  abstract readonly isLive: boolean;

  abstract loads(time?: number): boolean;

  level(band: Band, pace: Pace, asked?: number): number {
    const time = this.#goTo(asked);
    const key = `${band} ${pace.duration} ${pace.delay} ${pace.easing}`;
    const level = this.#levels.get(key) ?? levelAt((each, step) => this.loudnessAt(each, step), band, time, pace);
    this.#levels.set(key, level);
    return level;
  }

  picture(asked?: number): Uint8Array {
    const time = this.#goTo(asked);
    this.#picture ??= pictureOf(this.samplesBefore(time));
    return this.#picture;
  }

  /** The time in the recording that stands for the one asked for, or for the present. */
  protected abstract timeOf(asked?: number): number;

  /** The amplitude in the step that ends at `step * STEP` seconds; 0 where it is not known. */
  protected abstract loudnessAt(band: Band, step: number): number;

  /** At least `PICTURE_SAMPLES` samples that end at a time. */
  protected abstract samplesBefore(time: number): Float32Array;

  /** More has become known, so earlier answers no longer hold. */
  protected forget(): void {
    this.#levels.clear();
    this.#picture = undefined;
  }

  #goTo(asked?: number): number {
    const time = this.timeOf(asked);
    if (time !== this.#time) this.forget();
    this.#time = time;
    return time;
  }
}
