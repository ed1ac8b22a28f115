import { audio } from '../input/sound/source.js';
import { number } from '../params/number.js';
import type { Params, Properties } from '../params/param.js';
import { flag } from '../params/keywords.js';
import { playbackParams } from '../stack/common-params.js';
import type { PlaybackElement } from './effect-element.js';

export const clockParams = {
  /** The timeline's length; 0 has no end. It reads as the source's length where there is a source. @group Time @slider 0 30 */
  duration: number(0, { min: 0, unit: 's' }),
  /** Starts again after `duration`, instead of ending. @group Time */
  loop: flag(),
  /** The sound that the clock's tags listen to, unless they name their own. Unless set, it is the media that the clock follows. @group Source */
  audio: audio(),
  ...playbackParams,
};

export type ClockParams = typeof clockParams;

/** The members of every clock. */
export interface ClockElement extends PlaybackElement, Properties<ClockParams> {
  /** The time is at the end of a timeline that does not loop. */
  readonly ended: boolean;
  /** Resolves once all of the clock's tags show its present time. */
  whenRendered(): Promise<void>;
}

/** Something other than the page's clock that a group takes its time from. */
export interface TimeSource {
  /** Seconds. The clock seeks by setting it. */
  time: number;
  /** Seconds of `time` per second; 0 while it changes only in steps, each of which is reported. */
  readonly rate: number;
  /** Its length in seconds; 0 has no end. */
  readonly duration: number;
  /** The source's own playback, which the clock's members then stand for. */
  readonly player?: Pick<HTMLMediaElement, 'paused' | 'playbackRate' | 'play' | 'pause'>;
}

export interface ClockLink {
  /** Aborts when the clock leaves the page, or before `attach` runs again. */
  readonly signal: AbortSignal;
  /** The source has jumped, or changed its rate or length. */
  changed(): void;
  /** The source has played to its end. */
  ended(): void;
  /** Keeps time standing, though not `paused`, until the function that it gives is called or `attach` runs again. */
  hold(): () => void;
  /** Fires the clock's `error` event if the work fails. `whenRendered()` waits for it. */
  wait(work: Promise<unknown>): void;
}

export interface ClockDefinition<P extends Params = Params> {
  readonly params: P;
  /** Runs when the clock joins a page, and again when `duration` or one of `params` changes. */
  attach(clock: ClockElement & Properties<P>, link: ClockLink): TimeSource | undefined;
}

export interface ClockClass<P extends Params> {
  new (): ClockElement & Properties<P>;
  /** Every parameter of the tag, the common ones included. */
  readonly params: P & ClockParams;
}
