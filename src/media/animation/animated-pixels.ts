// A lazy chunk: animated images, which follow their tag's time.
import type { Frame } from '../../core/frame.js';
import type { Gate, Scope } from '../../core/scope.js';
import type { Pixels } from '../../gl/texture.js';
import type { ColorSpace } from '../../params/map.js';
import { decodePixels } from '../decode-image.js';
import { fileError, useDecoded, type LoadedFile } from '../file.js';
import { Animation, type KeptFrame } from './animation.js';
import { openSequence } from './sequence.js';

/** One tag's place in an animation. */
class Player implements Gate, Pixels {
  readonly live = true;
  readonly width: number;
  readonly height: number;
  #shown: KeptFrame;
  /** The frame that it waits for, or else the one that it will need next. */
  #coming: KeptFrame;
  #started = false;

  constructor(
    private readonly animation: Animation,
    private readonly url: string,
  ) {
    ({ width: this.width, height: this.height } = animation.first);
    this.#shown = animation.hold(0);
    this.#coming = animation.hold(0);
  }

  get source(): Pixels['source'] {
    return this.#shown.image!.source;
  }

  get version(): number {
    return this.#shown.index;
  }

  ready(frame: Frame): boolean {
    const { rate } = frame;
    const { animation } = this;
    const wanted = animation.indexAt(frame);
    // While time runs, a late frame is still the best there is, and is waited for so that some frame does arrive.
    const runs = rate !== 0 && this.#started;
    if (wanted !== this.#shown.index) {
      if (runs && this.#coming.image && this.#coming.index !== wanted) this.#show();
      if (!runs || this.#coming.image) this.#await(wanted);
      if (this.#coming.error) throw fileError(this.url, this.#coming.error);
      if (this.#coming.image) this.#show();
    }
    if (wanted !== this.#shown.index) return runs;
    this.#await((wanted + (rate < 0 ? animation.frameCount - 1 : 1)) % animation.frameCount);
    this.#started = true;
    return true;
  }

  idle(): void {
    this.#started = false;
  }

  dispose(): void {
    this.animation.release(this.#shown);
    this.animation.release(this.#coming);
  }

  #show(): void {
    const before = this.#shown;
    this.#shown = this.animation.hold(this.#coming.index);
    this.animation.release(before);
  }

  #await(index: number): void {
    const before = this.#coming;
    if (before.index === index) return;
    this.#coming = this.animation.hold(index);
    this.animation.release(before);
  }
}

async function open({ bytes, url }: LoadedFile, space: ColorSpace): Promise<Animation | Pixels> {
  const sequence = await openSequence(bytes, space);
  if (!sequence)
    console.warn(`This browser cannot play ${url || 'an animated AVIF file'} in a tag, and shows its first frame.`);
  else if (sequence.durations.length > 1) return new Animation(sequence, await sequence.decode(0));
  sequence?.close?.();
  return decodePixels(bytes, space);
}

/** The pixels of a file that may be animated. */
export function useAnimatedPixels(scope: Scope, file: LoadedFile, space: ColorSpace): Pixels | undefined {
  const opened = useDecoded(scope, file, `animation ${space}`, () => open(file, space));
  if (!(opened instanceof Animation)) return opened;
  const player = scope.own(['player', opened], () => new Player(opened, file.url));
  scope.live = true;
  scope.gates.push(player);
  return player;
}
