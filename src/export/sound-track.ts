// The sound of a clip: the stretch of a file that its frames stand for.
import { AudioBufferSource, getFirstEncodableAudioCodec, Quality, type AudioCodec, type Output } from 'mediabunny';
import { openAudioFile } from '../input/sound/audio-file.js';
import { fileUrlOf } from '../input/sound/source.js';

/** The codecs that most players know come first. */
const CODECS: Record<'mp4' | 'webm', AudioCodec[]> = { mp4: ['aac', 'opus'], webm: ['opus', 'vorbis'] };
/** Every encoder takes this rate. */
const SAMPLE_RATE = 48000;
const CHUNK_SECONDS = 5;

export interface ClipSound {
  readonly media: HTMLMediaElement;
  /** In the media's seconds. */
  readonly start: number;
  readonly duration: number;
  /** Aborts when the export has ended. */
  readonly signal: AbortSignal;
}

/** Encodes the sound at least as far as this many seconds into the clip. */
export type SoundTrack = (seconds: number) => Promise<void>;

/** Adds a sound track to a file that has not started. It adds none for media that has no sound. */
export async function addSoundTrack(
  output: Output,
  format: 'mp4' | 'webm',
  { media, start, duration, signal }: ClipSound,
): Promise<SoundTrack | undefined> {
  const refuse = (cause: string): Error =>
    new Error(`Cannot export the sound: ${cause}. Pass { audio: false } for a silent clip.`);
  const file = await openAudioFile(fileUrlOf(media), media, signal).catch((error: Error) => {
    const cause = error.name === 'TypeError' ? 'the request failed, or it needs CORS headers' : error.message;
    throw refuse(`${fileUrlOf(media).slice(0, 200)} cannot be read as a file (${cause})`);
  });
  if (!file) return;
  const transform = { sampleRate: SAMPLE_RATE, numberOfChannels: 2 };
  const quality = new Quality('high');
  const codec = await getFirstEncodableAudioCodec(CODECS[format], { ...transform, quality });
  if (!codec) throw refuse(`this browser cannot encode it for ${format}`);
  const source = new AudioBufferSource({ codec, quality, transform });
  output.addAudioTrack(source);

  const first = Math.round(start * file.rate);
  const total = Math.round(duration * file.rate);
  let done = 0;
  return async (seconds) => {
    while (done < Math.min(total, seconds * file.rate)) {
      const length = Math.min(CHUNK_SECONDS * file.rate, total - done);
      const channels = await file.read(first + done, length);
      const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: file.rate });
      channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
      await source.add(buffer);
      done += length;
    }
  };
}
