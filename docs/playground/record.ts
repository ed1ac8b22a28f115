// The preview as a file.
import { exportClip, type ClipOptions, type EffectElement } from 'shader-elements';
import { readMotion, readTiming } from '../../src/input/motions/read-motion.js';
import { isBehindContent } from './design-markup.js';
import { timeNow } from './panels/preview.js';
import { stage, store } from './session.js';
import { defaultInForce } from './tags.js';

const DEFAULT_SECONDS = 4;
export const MOST_SECONDS = 60;

export interface Size {
  readonly width: number;
  readonly height?: number;
}

/** A layer has no box, and a tag that shows on top has one. */
const isGroup = (): boolean => stage.tags.slice(1).some(({ offsetWidth }) => offsetWidth);

/** A card or a button on a background is part of the picture here. */
const withContent = () => ({ content: isBehindContent(store.state) });

/** In a clip of several tags, one that is paused would stand still. */
async function unpaused(action: () => Promise<Blob>): Promise<Blob> {
  const held = stage.tags.filter((tag) => tag.hasAttribute('paused'));
  for (const tag of held) tag.play();
  try {
    return await action();
  } finally {
    for (const tag of held) {
      tag.pause();
      tag.setAttribute('current-time', tag.getAttribute('current-time') ?? '0');
    }
  }
}

async function overColor(png: Blob, color: string): Promise<Blob> {
  const picture = await createImageBitmap(png);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = color;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0);
  picture.close();
  return canvas.convertToBlob();
}

/** The frame on show, as a PNG. */
export async function recordStill(tag: EffectElement, size: Size, background?: string): Promise<Blob> {
  const options = { ...size, ...withContent() };
  const png = await (isGroup()
    ? exportClip(tag.parentElement!, { ...options, format: 'apng', start: timeNow(), duration: 1, fps: 1 })
    : tag.toBlob(options));
  return background ? overColor(png, background) : png;
}

/** A clip starts where the picture is held, or else at time 0. */
export function recordClip(tag: EffectElement, options: ClipOptions): Promise<Blob> {
  const start = parseFloat(`${store.state.shared['current-time']}`) || 0;
  const clip = { ...options, start, ...withContent() };
  return isGroup() ? unpaused(() => exportClip(tag.parentElement!, clip)) : exportClip(tag, clip);
}

/** A stand-in may turn by itself, which no property of its tag says. */
function inForce(tag: EffectElement, attribute: string, name: string): unknown {
  const own = Reflect.get(tag, name);
  return tag.hasAttribute(attribute) ? own : (defaultInForce(tag, name) ?? own);
}

/** The seconds that each `loop()` motion of the design takes. */
function motionCycles(): number[] {
  const { shared, layers } = store.state;
  return [shared, ...layers.map(({ values }) => values)]
    .flatMap((values) => Object.values(values))
    .map((value) => (typeof value === 'string' ? readMotion(value) : undefined))
    .flatMap((motion) => (motion?.kind === 'loop' && readTiming('loop', motion.timing)?.duration) || []);
}

/** The seconds that a loop needs for the slowest thing in it to go round once. In less, that would stand or swing. */
export function wholeCycle(tag: EffectElement): number {
  const turns = inForce(tag, 'auto-rotate', 'autoRotate');
  const turn = turns ? [360 / Math.abs(Number(inForce(tag, 'auto-rotate-speed', 'autoRotateSpeed')))] : [];
  const period = Number(inForce(tag, 'period', 'period'));
  const rate = Math.abs(Number(inForce(tag, 'playback-rate', 'playbackRate')));
  const cycles = (period ? [period] : [...turn, ...motionCycles()]).map((seconds) => seconds / rate);
  const longest = Math.max(0, ...cycles.filter((seconds) => seconds <= MOST_SECONDS));
  return Number(longest.toFixed(2)) || DEFAULT_SECONDS;
}
