// A lazy chunk: reads any stretch of a media element's file, with requests of its own. The element is not touched.
import {
  ADTS,
  AudioSampleSink,
  BlobSource,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  UrlSource,
  WAVE,
  WEBM,
  type InputAudioTrack,
  type Source,
} from 'mediabunny';
import { credentialsFor } from '../../core/origin.js';

const FORMATS = [MP4, QTFF, MATROSKA, WEBM, MP3, WAVE, OGG, FLAC, ADTS];
const CACHED_BYTES = 8 * 2 ** 20;
/** A decoder needs this many seconds before its output is right. */
const WARM_UP = 0.2;
const MOST_RETRIES = 2;
/** The longest file that is decoded in one piece, in seconds, and the rate for that. In stereo it takes 42 MB. */
const LONGEST_WHOLE = 120;
const WHOLE_RATE = 44100;

export interface AudioFile {
  /** Samples a second. */
  readonly rate: number;
  /** The samples of each channel, from sample number `first` on. They are 0 outside the file. */
  read(first: number, count: number): Promise<Float32Array<ArrayBuffer>[]>;
}

const requestFor = ({ crossOrigin }: HTMLMediaElement): RequestInit => ({
  credentials: credentialsFor(crossOrigin),
});

async function sourceOf(url: string, media: HTMLMediaElement): Promise<Source> {
  if (/^(blob|data):/.test(url)) {
    // Through a stream, Firefox reads far more of a blob than is asked for.
    return new BlobSource(await (await fetch(url)).blob(), { maxCacheSize: CACHED_BYTES, useStreamReader: false });
  }
  let answered = false;
  return new UrlSource(url, {
    requestInit: requestFor(media),
    maxCacheSize: CACHED_BYTES,
    async fetchFn(...request) {
      const response = await fetch(...request);
      answered = true;
      return response;
    },
    // A first request that fails is most often refused for CORS, which no retry mends.
    getRetryDelay: (attempts) => (answered && attempts <= MOST_RETRIES ? attempts : null),
    // The next read meets the same failure, and reports it.
    handleUnhandledError: () => {},
  });
}

/** Decodes only what is read, with WebCodecs. It gives `undefined` for an empty track. */
async function decodeInParts(track: InputAudioTrack): Promise<AudioFile | undefined> {
  if (!(await track.canDecode())) throw new Error('this browser cannot decode it for a script');
  const sink = new AudioSampleSink(track);
  // HE-AAC decodes to another rate and other channels than its container says.
  const openings = sink.samples();
  const { value: opening } = await openings.next();
  await openings.return();
  if (!opening) return;
  const { sampleRate: rate, numberOfChannels } = opening;
  opening.close();

  async function read(first: number, count: number): Promise<Float32Array<ArrayBuffer>[]> {
    const channels = Array.from({ length: numberOfChannels }, () => new Float32Array(count));
    let next: number | undefined;
    for await (const packet of sink.samples(first / rate - WARM_UP, (first + count) / rate)) {
      // WebM rounds its times to milliseconds, which would leave clicks between packets.
      const stated = Math.round(packet.timestamp * rate) - first;
      const start = next !== undefined && Math.abs(stated - next) < rate / 500 ? next : stated;
      const skipped = Math.max(0, -start);
      const frameCount = Math.min(packet.numberOfFrames, count - start) - skipped;
      next = start + packet.numberOfFrames;
      for (const [index, channel] of frameCount > 0 ? channels.entries() : []) {
        const planeIndex = Math.min(index, packet.numberOfChannels - 1);
        const options = { planeIndex, format: 'f32-planar', frameOffset: skipped, frameCount } as const;
        packet.copyTo(channel.subarray(start + skipped), options);
      }
      packet.close();
    }
    return channels;
  }

  return { rate, read };
}

async function decodeWhole(url: string, media: HTMLMediaElement, signal: AbortSignal): Promise<AudioFile> {
  const response = await fetch(url, { ...requestFor(media), signal });
  const sound = await new OfflineAudioContext(1, 1, WHOLE_RATE).decodeAudioData(await response.arrayBuffer());
  return {
    rate: sound.sampleRate,
    read: async (first, count) =>
      Array.from({ length: sound.numberOfChannels }, (_, channel) => {
        const samples = new Float32Array(count);
        const known = sound.getChannelData(channel).subarray(Math.max(0, first), Math.max(0, first + count));
        samples.set(known, Math.min(count, Math.max(0, -first)));
        return samples;
      }),
  };
}

/** Opens the file at `url` until the signal aborts. It gives `undefined` for a file with no sound track. */
export async function openAudioFile(
  url: string,
  media: HTMLMediaElement,
  signal: AbortSignal,
): Promise<AudioFile | undefined> {
  const source = await sourceOf(url, media);
  signal.throwIfAborted();
  const input = new Input({ source, formats: FORMATS });
  signal.addEventListener('abort', () => input.dispose());
  const track = await input.getPrimaryAudioTrack();
  if (!track) return;
  try {
    return await decodeInParts(track);
  } catch (error) {
    // WebCodecs is missing over plain HTTP and in older browsers, and some lack a codec that they can play.
    if (media.duration <= LONGEST_WHOLE) return decodeWhole(url, media, signal);
    throw error;
  }
}
