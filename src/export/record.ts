import type { Tag } from '../element/tag.js';
import { startCapture } from '../element/to-blob.js';
import type { EffectElement } from '../element/effect-element.js';
import type { Encoder } from './encoder.js';
import type { ClipOptions } from './export-clip.js';

const DEFAULT_DURATION = 4;
const MOST_FRAMES = 36000;
/** Browsers slow down a GIF whose frames are shorter than a fiftieth of a second. */
const FASTEST = { gif: 50, mp4: 240, webm: 240 };

/** Lets the page draw and take input. A hidden page's timers are throttled, but its messages are not. */
const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (!document.hidden) return setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

function check(name: string, value: unknown, valid: boolean, expected: string): void {
  if (!valid) throw new RangeError(`Cannot export with ${name} ${value}: expected ${expected}.`);
}

/** A CSS colour as it resolves on the tag, in a form that a canvas takes. */
function fillOf({ css }: Tag, background: string): string {
  const color = /var\(/i.test(background) ? css.substitute(background) : background;
  check('background', background, CSS.supports('color', color), 'a CSS colour');
  const [r, g, b, a] = css.color(color);
  return `color(srgb-linear ${r} ${g} ${b} / ${a})`;
}

export async function record(tag: EffectElement, options: ClipOptions): Promise<Blob> {
  const { format = 'gif', fps = format === 'gif' ? 25 : 30, start = 0, bitrate, background, signal } = options;
  if (!(tag as Tag | null)?.definition) throw new TypeError('Only an effect tag can be exported.');
  check('format', format, Object.hasOwn(FASTEST, format), 'gif, mp4 or webm');
  check('fps', fps, fps >= 0.01 && fps <= FASTEST[format], `0.01 to ${FASTEST[format]} for ${format}`);
  check('start', start, Number.isFinite(start), 'a number of seconds');
  check('bitrate', bitrate, bitrate === undefined || bitrate >= 1, 'a number of bits a second');

  // H.264 takes only even sides.
  const capture = await startCapture(tag, options, format === 'mp4' ? 2 : 1);
  let encoder: Encoder | undefined;
  try {
    const { root } = tag as Tag;
    const { playbackRate } = root;
    const { duration = root.playback.clock?.duration || DEFAULT_DURATION } = options;
    const count = Math.max(1, Math.round(duration * fps));
    check('duration', duration, duration > 0 && count <= MOST_FRAMES, `above 0 and at most ${MOST_FRAMES} frames`);
    const { width, height } = capture.canvas;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const sheet = canvas.getContext('2d', { willReadFrequently: true })!;
    sheet.fillStyle = background ? fillOf(root, background) : 'transparent';
    encoder = await (format === 'gif'
      ? (await import('./gif.js')).gifEncoder(sheet, fps, count)
      : (await import('./video.js')).videoEncoder(sheet, fps, format, bitrate));
    for (let index = 0; index < count; index++) {
      const picture = await capture.draw(start + (index * playbackRate) / fps, true);
      sheet.clearRect(0, 0, width, height);
      sheet.fillRect(0, 0, width, height);
      sheet.drawImage(picture, 0, 0);
      await encoder.add(index);
      options.onProgress?.((index + 1) / count);
      await breathe();
    }
    const blob = await encoder.finish();
    encoder = undefined;
    signal?.throwIfAborted();
    return blob;
  } finally {
    capture.dispose();
    await encoder?.cancel?.();
  }
}
