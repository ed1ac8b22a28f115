import { nextTask } from '../core/slices.js';
import { audioOf } from '../element/motions/context.js';
import { withParts, type Tag } from '../element/tag.js';
import { fileUrlOf, isMediaElement } from '../input/sound/source.js';
import { compositionOf, type Member } from '../element/composition.js';
import { createContext } from '../media/vector.js';
import type { Encoder } from './encoder.js';
import type { ClipOptions } from './clip-options.js';
import type { ClipSound } from './sound-track.js';

const DEFAULT_DURATION = 4;
const MOST_FRAMES = 36000;
/** Browsers slow down a GIF whose frames are shorter than a fiftieth of a second. */
const FASTEST = { gif: 50, apng: 60, mp4: 240, webm: 240 };

/** Lets the page draw and take input. A hidden page's timers are throttled, but its messages are not. */
const yieldToPage = (): Promise<unknown> =>
  document.hidden ? nextTask() : new Promise((resolve) => setTimeout(resolve));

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

/** Has each tag close its loop over the clip's length: in one period, or in as many as come nearest to its own. */
function closeLoops(members: Member[], seconds: number): void {
  for (const { tag, capture, rate } of members) {
    const span = seconds * Math.abs(rate);
    if (span) capture.period = span / Math.max(1, Math.round(span / (tag.playback.period || Infinity)));
  }
}

/** The first media element with a file that any of the tags listens to. */
function mediaOf(members: Member[]): HTMLMediaElement | undefined {
  const sources = members.flatMap(({ tag }) => withParts(tag)).map(audioOf);
  return sources.filter(isMediaElement).find((media) => !media.srcObject && fileUrlOf(media));
}

async function encoderFor(
  context: CanvasRenderingContext2D,
  fps: number,
  count: number,
  { format = 'gif', bitrate }: ClipOptions,
  sound?: ClipSound,
) {
  if (format === 'gif') return (await import('./gif.js')).gifEncoder(context, fps, count);
  if (format === 'apng') return (await import('./apng.js')).apngEncoder(context, fps, count);
  return (await import('./video.js')).videoEncoder(context, fps, format, bitrate, sound);
}

export async function record(element: Element, options: ClipOptions): Promise<Blob> {
  const { format = 'gif', fps = format === 'gif' ? 25 : 30, start = 0, loop, bitrate, background, signal } = options;
  check('format', format, Object.hasOwn(FASTEST, format), 'gif, apng, mp4 or webm');
  check('fps', fps, fps >= 0.01 && fps <= FASTEST[format], `0.01 to ${FASTEST[format]} for ${format}`);
  check('start', start, Number.isFinite(start), 'a number of seconds');
  check('bitrate', bitrate, bitrate === undefined || bitrate >= 1, 'a number of bits a second');

  // H.264 takes only even sides.
  const { width, height, members, draw } = await compositionOf(element, options, format === 'mp4' ? 2 : 1);
  let encoder: Encoder | undefined;
  const ending = new AbortController();
  signal?.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  try {
    const [{ tag: first }] = members;
    const period =
      loop && Math.max(...members.map(({ tag, rate }) => (rate ? tag.playback.period / Math.abs(rate) : 0)));
    const { duration = period || first.playback.clock?.duration || DEFAULT_DURATION } = options;
    const count = Math.max(1, Math.round(duration * fps));
    check('duration', duration, duration > 0 && count <= MOST_FRAMES, `above 0 and at most ${MOST_FRAMES} frames`);
    if (loop) closeLoops(members, count / fps);
    const context = createContext(width, height);
    context.fillStyle = background ? fillOf(first, background) : 'transparent';
    const media = options.audio === false ? undefined : mediaOf(members);
    const sound = media && { media, start, duration: count / fps, signal: ending.signal };
    encoder = await encoderFor(context, fps, count, options, sound);
    for (let index = 0; index < count; index++) {
      for (const { capture, rate, first } of members)
        await capture.draw(first(start) + (index * rate) / fps, true, start + index / fps);
      context.clearRect(0, 0, width, height);
      context.fillRect(0, 0, width, height);
      draw(context);
      await encoder.add(index);
      options.onProgress?.((index + 1) / count);
      await yieldToPage();
    }
    const blob = await encoder.finish();
    encoder = undefined;
    signal?.throwIfAborted();
    return blob;
  } catch (error) {
    // Cancelling also breaks off the reading of the sound, with an error of its own.
    signal?.throwIfAborted();
    throw error;
  } finally {
    ending.abort();
    for (const { capture } of members) capture.dispose();
    await encoder?.cancel?.();
  }
}
