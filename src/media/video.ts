// A lazy chunk: video files, which follow their tag's time.
import type { Frame } from '../core/frame.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import type { Gate, Scope } from '../core/scope.js';
import type { Pixels } from '../gl/texture.js';
import { fileError, readResponse, request, useDecoded, type LoadedFile } from './file.js';
import { firstFrame, PRESENT_PATIENCE, watchFrames } from './video-frames.js';
import { useChanging } from './live-pixels.js';

/** The playback rates that browsers accept. At any other, the video is stepped by seeking. */
const SLOWEST = 1 / 16;
const FASTEST = 16;
/** How far a playing video may drift from the tag's time, in seconds, before it is set right. */
const DRIFT = 0.5;

/** Where a `<video>` gets the file. */
interface Address {
  url: string;
  seekable: boolean;
  dispose?(): void;
}

function createVideo(src: string, { request: { credentials } }: LoadedFile): HTMLVideoElement {
  const crossOrigin = credentials === 'include' ? 'use-credentials' : 'anonymous';
  const settings = { crossOrigin, muted: true, loop: true, playsInline: true, preload: 'auto', src };
  return Object.assign(document.createElement('video'), settings);
}

function unload(video: HTMLVideoElement): void {
  video.removeAttribute('src');
  video.load();
}

function inMemory(blob: Blob): Address {
  const url = URL.createObjectURL(blob);
  return { url, seekable: true, dispose: () => URL.revokeObjectURL(url) };
}

/** Resolves only if the file is a live stream, and stops asking when `signal` says so. */
const provesEndless = (file: LoadedFile, signal: AbortSignal): Promise<undefined> =>
  new Promise((resolve) => {
    const video = createVideo(file.url, file);
    video.addEventListener('loadedmetadata', () => video.duration === Infinity && resolve(undefined));
    signal.addEventListener('abort', () => unload(video));
    video.load();
  });

/** A browser cannot seek in a file whose server ignores Range requests, so such a file is downloaded whole. */
async function addressOf(file: LoadedFile, outer: AbortSignal): Promise<Address> {
  const { url } = file;
  if (!url.startsWith('http')) return { url, seekable: true };
  const asking = new AbortController();
  const { signal } = asking;
  outer.addEventListener('abort', () => asking.abort());
  try {
    const response = await request(url, { ...file.request, signal, cache: 'no-store', headers: { range: 'bytes=1-' } });
    if (response.status === 206) return { url, seekable: true };
    const length = Number(response.headers.get('content-length'));
    const bytes =
      length <= MAX_FILE_BYTES &&
      (await Promise.race([readResponse(response), ...(length ? [] : [provesEndless(file, signal)])]));
    const type = response.headers.get('content-type') ?? '';
    return bytes ? inMemory(new Blob([bytes], { type })) : { url, seekable: false };
  } finally {
    asking.abort();
  }
}

/** A silent, looping video that follows one tag's time. */
class TimedVideo implements Gate {
  readonly video: HTMLVideoElement;
  #target = NaN;
  /** The browser forbids autoplay, so the video is stepped by seeking. */
  #refused = false;
  /** When the load or seek began whose frame has not been presented yet. */
  #soughtAt?: number = 0;
  /** When it was last seen loading or seeking. */
  #busyAt = performance.now();

  constructor(
    private readonly address: Address,
    private readonly file: LoadedFile,
    redraw: () => void,
  ) {
    this.video = createVideo(address.url, file);
    const { video } = this;
    watchFrames(video, ({ mediaTime, presentationTime }) => {
      // An earlier frame can be reported late, when a seek has already begun.
      if (presentationTime >= this.#soughtAt! && (mediaTime > 0 || !video.seeking || !video.currentTime))
        this.#soughtAt = undefined;
      if (video.paused) redraw();
    });
  }

  ready({ time, rate, exported }: Frame): boolean {
    const { video } = this;
    const { duration } = video;
    if (video.error) throw fileError(this.file.url, `the video broke off: ${video.error.message}`);
    const { seekable } = this.address;
    if (exported && !seekable)
      throw fileError(
        this.file.url,
        'a live stream, or a video past 256 MB without Range requests, cannot be exported',
      );
    // A recording or a stream may not know its length.
    const length = isFinite(duration) && duration > 0 ? duration : Infinity;
    const target = time < 0 && length < Infinity ? (time % length) + length : Math.max(0, time) % length;
    const plays = rate >= SLOWEST && rate <= FASTEST && !this.#refused;
    if (plays) {
      const drift = Math.abs(video.currentTime - target);
      if (video.playbackRate !== rate) video.playbackRate = rate;
      if (video.paused) this.#play();
      const drifted = length < Infinity && Math.min(drift, length - drift) > DRIFT * Math.max(1, rate);
      if (seekable && drifted && !video.seeking) video.currentTime = target;
      this.#target = NaN;
    } else if (!seekable) video.pause();
    else if (!video.seeking && target !== this.#target) {
      // While time keeps moving, each finished seek shows for one frame before the next begins.
      if (!rate || isNaN(this.#target)) this.#seek(target);
      else if (!this.#early) this.#target = NaN;
    }
    if (!seekable) return true;
    const loaded = !video.seeking && video.readyState >= video.HAVE_CURRENT_DATA;
    if (!loaded) this.#busyAt = performance.now();
    return loaded && (plays || !this.#early);
  }

  #play(): void {
    this.video.play().catch((error: Error) => {
      this.#refused = error.name === 'NotAllowedError';
    });
  }

  #seek(target: number): void {
    const { video } = this;
    video.pause();
    this.#target = target;
    // A seek to where it is would present nothing.
    if (Math.abs(video.currentTime - target) <= 2e-6) return;
    this.#soughtAt = performance.now();
    video.currentTime = target;
  }

  /** Chromium and WebKit can call a seek finished while they still hold the frame from before it. */
  get #early(): boolean {
    return this.#soughtAt !== undefined && performance.now() - this.#busyAt < PRESENT_PATIENCE;
  }

  idle(): void {
    this.video.pause();
  }

  dispose(): void {
    unload(this.video);
  }
}

/** `blob` is the file, where it has no URL. */
export function useVideoFile(scope: Scope, file: LoadedFile, blob: Blob): Pixels | undefined {
  const address = useDecoded(scope, file, 'video', async (signal) =>
    file.url ? addressOf(file, signal) : inMemory(blob),
  );
  if (!address) return;
  const timed = scope.own(['video', address], () => new TimedVideo(address, file, scope.redraw));
  const hint = address.url === file.url ? '' : ", or the page's policy lacks media-src blob:";
  scope.own(['first frame', timed], (signal) =>
    firstFrame(timed.video, signal).catch(({ message }) => Promise.reject(fileError(file.url, message + hint))),
  );
  scope.gates.push(timed);
  return timed.video.videoWidth ? useChanging(scope, timed.video) : undefined;
}
