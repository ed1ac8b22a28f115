import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
  type VideoCodec,
} from 'mediabunny';
import { readFrame, type Encoder } from './encoder.js';
import { addSoundTrack, type ClipSound } from './sound-track.js';

/** The codecs that most players know come first. */
const CODECS: Record<'mp4' | 'webm', VideoCodec[]> = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8', 'av1'] };

/** In a private tab, Safari adds a few levels of noise to every channel that is read from a canvas, alpha included. */
const LEAST_OPAQUE = 250;

function isOpaque({ data }: ImageData): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < LEAST_OPAQUE) return false;
  return true;
}

export async function videoEncoder(
  context: CanvasRenderingContext2D,
  fps: number,
  format: 'mp4' | 'webm',
  bitrate?: number,
  sound?: ClipSound,
): Promise<Encoder> {
  const { width, height } = context.canvas;
  const quality = new Quality(bitrate ? { bitrate: Math.round(bitrate) } : 'very-high');
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality });
  if (!codec) {
    const cause = isSecureContext ? `at ${width} by ${height}` : 'on a page that is not served over HTTPS';
    throw new Error(`This browser cannot encode ${format} video ${cause}.`);
  }
  const target = new BufferTarget();
  const output = new Output({ target, format: format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat() });
  const source = new CanvasSource(context.canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: fps });
  const addSoundUpTo = sound && (await addSoundTrack(output, format, sound));
  await output.start();
  return {
    async add(index) {
      if (!isOpaque(readFrame(context)))
        throw new Error('The picture has transparent parts, which a video cannot hold. Give it an opaque background.');
      await addSoundUpTo?.((index + 1) / fps);
      await source.add(index / fps, 1 / fps);
    },
    async finish() {
      await output.finalize();
      return new Blob([target.buffer!], { type: `video/${format}` });
    },
    cancel: () => output.cancel(),
  };
}
