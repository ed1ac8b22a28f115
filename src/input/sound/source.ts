// What a source of sound is, and what can be known of it.
import type { Param } from '../../params/param.js';
import type { Pace } from '../../time/transition.js';

export type AudioSource = HTMLMediaElement | MediaStream | AudioNode;

/** A source, or `#id` of an `<audio>` or a `<video>`. */
export type AudioInput = AudioSource | string;

export type Band = 'all' | 'bass' | 'treble';

/** The width of a sound's picture, which has two rows. */
export const PICTURE_WIDTH = 512;

// A source may come from another window, where `instanceof` would not know it.
export const isMediaElement = (input: unknown): input is HTMLMediaElement => 'networkState' in Object(input);
export const isStream = (input: unknown): input is MediaStream => 'getAudioTracks' in Object(input);
const isAudioNode = (input: unknown): input is AudioNode => 'numberOfOutputs' in Object(input);
export const isAudioSource = (input: unknown): input is AudioSource =>
  isMediaElement(input) || isStream(input) || isAudioNode(input);

/** The URL that a media element plays, or will play once it loads. It is empty if there is none. */
export const fileUrlOf = (media: HTMLMediaElement): string =>
  media.currentSrc || media.src || (media.querySelector('source')?.src ?? '');

/** The row that names a source of sound. */
export const audio = (): Param<AudioInput | null, AudioInput | null> => ({
  kind: 'audio',
  default: null,
  expects: '#id of an <audio> or a <video>, or as a property also a MediaStream or an AudioNode',
  parse: (input) => (isAudioSource(input) || (typeof input === 'string' && !/[\s/]/.test(input)) ? input : undefined),
});

/** What is known of a source. A `time` is the media's; without one, and for a live source, it is the present. */
export interface Analysis {
  /** It changes from frame to frame. */
  readonly playing: boolean;
  /** It is heard as it happens, and has no time that could be paused or sought. */
  readonly isLive: boolean;
  /** Starts to load what is needed for that time, and says whether some of it is still on its way. */
  loads(time?: number): boolean;
  /** From 0 in silence to 1 when loud. The pace is that of its release. */
  level(band: Band, pace: Pace, time?: number): number;
  /** RGBA bytes: the wave's row, and then the spectrum's. It gives the same array for as long as they are the same. */
  picture(time?: number): Uint8Array | undefined;
}

/** How an analysis speaks to those who listen. */
export interface Report {
  changed(): void;
  warn(message: string): void;
}
