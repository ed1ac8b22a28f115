import type { Frame } from '../core/frame.js';
import type { Gate } from '../core/scope.js';

/** The playback rates that browsers accept. At any other, the video is stepped by seeking. */
const [SLOWEST, FASTEST] = [1 / 16, 16];
/** How far a playing video may drift from the tag's time, in seconds, before it is set right. */
const DRIFT = 0.5;

/** Resolves once a video has a frame to show. */
export const firstFrame = (video: HTMLVideoElement, signal: AbortSignal): Promise<void> =>
  new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new Error('it is not a video that this browser can play, or its server does not allow CORS'));
    if (video.readyState >= video.HAVE_CURRENT_DATA) resolve();
    else if (video.error) fail();
    video.addEventListener('loadeddata', () => resolve(), { signal });
    video.addEventListener('error', fail, { signal });
  });

/** A silent, looping video that follows one tag's time. */
export class TimedVideo implements Gate {
  readonly video = document.createElement('video');
  #target = NaN;
  #refused = false;

  /** `source` is a URL, or a `Blob`. */
  constructor(
    private readonly source: string | Blob,
    credentials: RequestCredentials,
    redraw: () => void,
  ) {
    const src = typeof source === 'string' ? source : URL.createObjectURL(source);
    const crossOrigin = credentials === 'include' ? 'use-credentials' : 'anonymous';
    Object.assign(this.video, { crossOrigin, muted: true, loop: true, playsInline: true, preload: 'auto', src });
    // WebKit says that a page's first frame is ready before it can be uploaded.
    this.video.requestVideoFrameCallback?.(redraw);
  }

  ready({ time, rate }: Frame): boolean {
    const { video } = this;
    const { duration } = video;
    if (video.error) throw new Error(`the video ${video.src} broke off: ${video.error.message}`);
    // A recording or a stream may not know its length.
    const length = isFinite(duration) && duration > 0 ? duration : Infinity;
    const target = time < 0 && length < Infinity ? (time % length) + length : Math.max(0, time) % length;
    const plays = rate >= SLOWEST && rate <= FASTEST && !this.#refused;
    if (plays) {
      const drift = Math.abs(video.currentTime - target);
      if (video.playbackRate !== rate) video.playbackRate = rate;
      if (video.paused) video.play().catch((error: Error) => (this.#refused = error.name === 'NotAllowedError'));
      if (!video.seeking && length < Infinity && Math.min(drift, length - drift) > DRIFT * Math.max(1, rate))
        video.currentTime = target;
      this.#target = NaN;
    } else if (!video.seeking && target !== this.#target) {
      // While time keeps moving, each finished seek shows for one frame before the next begins.
      if (rate && !isNaN(this.#target)) this.#target = NaN;
      else {
        video.pause();
        video.currentTime = this.#target = target;
      }
    }
    return !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
  }

  idle(): void {
    this.video.pause();
  }

  dispose(): void {
    if (typeof this.source !== 'string') URL.revokeObjectURL(this.video.src);
    this.video.removeAttribute('src');
    this.video.load();
  }
}
