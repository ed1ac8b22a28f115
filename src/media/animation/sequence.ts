// The frames of an animated file, decoded one at a time.
import { checkImageSize } from '../../core/limits.js';
import type { ColorSpace } from '../../params/map.js';
import { toBitmap, type Decoded } from '../decode-image.js';
import { ascii, damaged, viewOf } from '../png-chunks.js';
import { createContext } from '../vector.js';
import { gifPatches } from './gif-patches.js';
import type { Patches } from './patches.js';
import { pngPatches } from './png-patches.js';
import { webpPatches } from './webp-patches.js';

export interface Sequence {
  /** Of each frame, in seconds. */
  readonly durations: number[];
  /** How many times it runs, which may be `Infinity`. */
  readonly plays: number;
  /** One call must end before the next begins. */
  decode(index: number): Promise<Decoded>;
  close?(): void;
}

/** Tags at this many different times each go on from where they are, and need not start again from the first frame. */
const MOST_CANVASES = 3;

interface Canvas {
  context: CanvasRenderingContext2D;
  /** The index of the patch to draw on it next. */
  next: number;
}

function patchSequence({ width, height, plays, patches }: Patches, space: ColorSpace): Sequence {
  for (const size of [{ width, height }, ...patches]) checkImageSize(size);
  const replacesAll = patches.map((patch) => !patch.blends && patch.width >= width && patch.height >= height);
  const canvases: Canvas[] = [];

  function canvasFor(index: number): Canvas {
    const fresh = replacesAll.findLastIndex(
      (all, i) => all && (i < index ? patches[i].disposal !== 'restore' : i === index),
    );
    let [canvas] = canvases.filter(({ next }) => next <= index).sort((a, b) => b.next - a.next);
    if (!canvas && canvases.length < MOST_CANVASES) {
      canvas = { context: createContext(width, height), next: 0 };
    } else {
      // The list runs from the least to the most recently used.
      canvas ??= canvases[0];
      canvases.splice(canvases.indexOf(canvas), 1);
    }
    canvases.push(canvas);
    if (canvas.next > index || canvas.next < fresh) canvas.next = Math.max(0, fresh);
    return canvas;
  }

  async function decode(index: number): Promise<Decoded> {
    const canvas = canvasFor(index);
    const { context } = canvas;
    if (!canvas.next) context.reset();
    for (;;) {
      const { file, x, y, width, height, blends, disposal } = patches[canvas.next];
      const options = { colorSpaceConversion: space === 'data' ? 'none' : 'default' } as const;
      const bitmap = await createImageBitmap(file(), options).catch(() => Promise.reject(damaged()));
      const below = disposal === 'restore' && context.getImageData(x, y, width, height);
      if (!blends) context.clearRect(x, y, width, height);
      context.drawImage(bitmap, x, y);
      bitmap.close();
      const frame = canvas.next === index && (await toBitmap(context.canvas, space));
      if (below) context.putImageData(below, x, y);
      else if (disposal === 'clear') context.clearRect(x, y, width, height);
      // Having passed the last frame, it is the canvas for the next run.
      canvas.next = (canvas.next + 1) % patches.length;
      if (frame) return frame;
    }
  }

  // Browsers slow down the frames that old programs left without a duration.
  const durations = patches.map(({ milliseconds }) => (milliseconds > 10 ? milliseconds / 1000 : 0.1));
  return { durations, plays: plays || Infinity, decode };
}

/** From the first track's table of times, because `ImageDecoder` tells a frame's duration only by decoding it. */
function avifDurations(bytes: Uint8Array, count: number): number[] {
  const text = new TextDecoder('latin1').decode(bytes.subarray(0, 1 << 20));
  const media = text.indexOf('mdhd');
  const table = text.indexOf('stts');
  const view = viewOf(bytes);
  if (media < 0 || table < 0) throw damaged();
  const perSecond = view.getUint32(media + (bytes[media + 4] ? 24 : 16));
  const durations: number[] = [];
  for (let at = table + 12; durations.length < count; at += 8)
    for (let run = view.getUint32(at); run > 0 && durations.length < count; run--)
      durations.push(view.getUint32(at + 4) / perSecond || 0.1);
  return durations;
}

async function avifSequence(data: Uint8Array, space: ColorSpace): Promise<Sequence> {
  const colorSpaceConversion = space === 'data' ? 'none' : 'default';
  const decoder = new ImageDecoder({ data, type: 'image/avif', colorSpaceConversion });
  await Promise.all([decoder.tracks.ready, decoder.completed]).catch(() => Promise.reject(damaged()));
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack!;
  return {
    durations: avifDurations(data, frameCount),
    plays: repetitionCount + 1,
    async decode(frameIndex) {
      const { image } = await decoder.decode({ frameIndex }).catch(() => Promise.reject(damaged()));
      return toBitmap(image, space).finally(() => image.close());
    },
    close: () => decoder.close(),
  };
}

/** It is `undefined` for an AVIF file in a browser that cannot take one apart. */
export async function openSequence(bytes: Uint8Array<ArrayBuffer>, space: ColorSpace): Promise<Sequence | undefined> {
  const split = { GIF: gifPatches, '\x89PN': pngPatches, RIF: webpPatches }[ascii(bytes, 0, 3)];
  if (split) return patchSequence(split(bytes), space);
  const possible = 'ImageDecoder' in globalThis && (await ImageDecoder.isTypeSupported('image/avif'));
  return possible ? avifSequence(bytes, space) : undefined;
}
