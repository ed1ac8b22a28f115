// A lazy chunk: picks the way to listen to a source. None of them changes what is heard.
import { isForeign } from '../../core/origin.js';
import type { Pace } from '../../time/transition.js';
import { FileRecording } from './file-recording.js';
import { tapNode, tapStream } from './live-recording.js';
import {
  fileUrlOf,
  isMediaElement,
  isStream,
  type Analysis,
  type AudioSource,
  type Band,
  type Report,
} from './source.js';

const EVENTS = ['loadstart', 'emptied', 'loadedmetadata', 'play', 'playing', 'pause', 'seeking', 'seeked', 'ended'];

const NO_CORS = 'its server does not allow that with CORS headers';
const USE_A_NODE = 'Play it through Web Audio, and set the audio property to an AudioNode.';

/** Firefox's older `mozCaptureStream()` mutes the element, and so is never used. */
type Capturable = HTMLMediaElement & { captureStream?(): MediaStream };

/** Follows a media element from one file or stream to the next. */
class MediaAnalysis implements Analysis {
  #current?: Analysis;
  /** What the element plays: a stream or a URL. It is missing until there is a reason to open that. */
  #opened?: MediaProvider | string;
  #opening = false;
  #closing?: AbortController;

  constructor(
    private readonly media: Capturable,
    private readonly report: Report,
    signal: AbortSignal,
  ) {
    for (const type of EVENTS) media.addEventListener(type, report.changed, { signal });
    signal.addEventListener('abort', () => this.#closing?.abort());
  }

  get playing(): boolean {
    return this.#current?.playing ?? false;
  }

  get isLive(): boolean {
    return this.#current?.isLive ?? false;
  }

  loads(time?: number): boolean {
    const { media } = this;
    const source = media.srcObject ?? fileUrlOf(media);
    if (source !== this.#opened) {
      this.#close();
      // Until the element has loaded something, as with `preload="none"`, only an export fetches.
      if (source && (media.readyState > 0 || time !== undefined)) void this.#open(source);
    }
    return this.#current?.loads(time) ?? this.#opening;
  }

  level(band: Band, pace: Pace, time?: number): number {
    return this.#current?.level(band, pace, time) ?? 0;
  }

  picture(time?: number): Uint8Array | undefined {
    return this.#current?.picture(time);
  }

  #close(): void {
    this.#closing?.abort();
    this.#current = undefined;
    this.#opened = undefined;
    this.#opening = false;
  }

  async #open(source: MediaProvider | string): Promise<void> {
    const { media, report } = this;
    this.#closing = new AbortController();
    const { signal } = this.#closing;
    const failed = (error: unknown): void => {
      if (!signal.aborted) this.#capture(error as Error, signal);
    };
    this.#opened = source;
    if (isStream(source)) {
      this.#current = tapStream(source, report, signal, () => !media.paused);
      return;
    }
    // A recording in a blob may not know its length either.
    const isLive = typeof source !== 'string' || (media.duration === Infinity && !source.startsWith('blob:'));
    if (isLive) return failed(new Error('it is a live stream'));
    this.#opening = true;
    try {
      const file = await (await import('./audio-file.js')).openAudioFile(source, media, signal);
      if (file && !signal.aborted) this.#current = new FileRecording(media, file, report.changed, failed);
    } catch (error) {
      failed(error);
    }
    if (signal.aborted) return;
    this.#opening = false;
    report.changed();
  }

  /** What cannot be read as a file, such as HLS, Media Source or a radio, may still be heard as it plays. */
  #capture(cause: Error, signal: AbortSignal): void {
    const { media, report } = this;
    const url = fileUrlOf(media);
    const tainted = isForeign(url) && media.crossOrigin === null;
    this.#current = undefined;
    if (!tainted && media.captureStream) {
      try {
        const stream = media.captureStream();
        // These tracks are copies that were made for us, and a video's would only cost time.
        const dropVideo = (): void => stream.getVideoTracks().forEach((track) => track.stop());
        dropVideo();
        stream.addEventListener('addtrack', dropVideo, { signal });
        signal.addEventListener('abort', () => stream.getTracks().forEach((track) => track.stop()));
        this.#current = tapStream(stream, report, signal, () => !media.paused);
        return report.changed();
      } catch {
        // It is protected, or has been redirected to another origin.
      }
    }
    const name = url.slice(0, 200) || 'its audio';
    // `fetch()` fails with a TypeError where CORS refuses it.
    if (tainted && cause.name === 'TypeError') report.warn(`cannot listen to ${name}: ${NO_CORS}.`);
    else if (tainted) report.warn(`cannot listen to ${name}: ${cause.message}. It needs CORS headers and crossorigin.`);
    else report.warn(`cannot listen to ${name}: ${cause.message}. ${USE_A_NODE}`);
  }
}

/** Analyses a source until the signal aborts. */
export function analyse(source: AudioSource, report: Report, signal: AbortSignal): Analysis {
  if (isMediaElement(source)) return new MediaAnalysis(source, report, signal);
  return isStream(source) ? tapStream(source, report, signal) : tapNode(source, report, signal);
}
