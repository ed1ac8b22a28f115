// Plays a change of the page: a still of how it was turns into a still of how it is.
import type { EffectElement } from '../../src/index.js';
import { holdStyle, loadStills, Presence, skipsMotion, within, type Stills } from '../../src/kit.js';
import type { PresetName } from './presets.js';
import { heldPictures } from './slides.js';

/** The attributes of `<image-transition>`, with the uniforms of its shader. */
export interface TransitionOptions {
  /** What changes. The viewport unless given. */
  element?: HTMLElement | null;
  preset?: PresetName;
  code?: string;
  shader?: string;
  /** Seconds, or a time such as `400ms`. */
  duration?: number | string;
  [uniform: string]: unknown;
}

type Edges = Stills.Still['found']['area'];

/** Either picture is waited for this many milliseconds at most, and the change is a cut after that. */
const LONGEST_WAIT = 1000;

/** A play starts at this progress. That looks like none, and has its shader compiled. */
const HEAD_START = 1e-6;

/** A newer call cuts the one before it short. */
let newest: AbortController | undefined;

/** A still as a slide that covers `area`. */
async function slideOf({ bitmap, found, ratio }: Stills.Still, area: Edges, from = found.area) {
  const [left, top, right, bottom] = area;
  const canvas = document.createElement('canvas');
  canvas.width = Math.round((right - left) * ratio);
  canvas.height = Math.round((bottom - top) * ratio);
  canvas.getContext('2d')!.drawImage(bitmap, Math.round((from[0] - left) * ratio), Math.round((from[1] - top) * ratio));
  heldPictures.set(canvas, await createImageBitmap(canvas));
  return canvas;
}

/** The page's own transitions would be caught at their start. Nobody sees them under the still. */
function finishTransitions(element: HTMLElement): void {
  for (const animation of element.getAnimations({ subtree: true }))
    if ('transitionProperty' in animation) animation.finish();
}

/** Covers an element with a still of it, until `signal` aborts. Gives the function that prepares the play to how it is then. */
async function freeze(element: HTMLElement, attributes: Stills.Attributes, signal: AbortSignal) {
  const code = await loadStills();
  const takeStill = () => code.takeStill(element, { skips: code.isCover, onTop: true });
  const before = signal.aborted ? undefined : await takeStill();
  const first = before && (await slideOf(before, before.found.area));
  if (!first || signal.aborted) return;
  const isPage = element === element.ownerDocument.documentElement;
  const tag: EffectElement & { progress: unknown; duration: number } = document.createElement('image-transition');
  tag.append(first);
  const cover = new code.Cover(tag, element, { ...attributes, progress: 0, index: null, interval: null });
  const where = code.whereIs(element);
  let mask: Animation | undefined;
  /** Hides the element, but for what these stills leave to the browser. */
  function hideUnder(...stills: Stills.Still[]): void {
    const windows = stills.flatMap(({ found }) => code.leftToBrowser(found));
    mask?.cancel();
    mask = isPage ? undefined : holdStyle(element, code.maskOf(windows, 1));
  }
  hideUnder(before);
  signal.addEventListener('abort', () => {
    cover.remove();
    mask?.cancel();
  });
  cover.place(where, before.found.area, before.found.width);
  cover.show(where.opacity);

  return async function prepare(): Promise<(() => Promise<unknown>) | undefined> {
    await code.imagesLoaded(element);
    if (signal.aborted) return;
    finishTransitions(element);
    const after = await takeStill();
    if (!after || signal.aborted) return;
    const was = before.found.area;
    const is = after.found.area;
    const area = is.map((edge, side) => (isPage ? edge : Math[side < 2 ? 'min' : 'max'](edge, was[side]))) as Edges;
    // The viewport stays where it is, even if the change has scrolled the page.
    const slides = await Promise.all([slideOf(before, area, isPage ? is : was), slideOf(after, area)]);
    const { width } = after.found;
    tag.replaceChildren(...slides);
    cover.place(code.whereIs(element), area, width);
    tag.progress = HEAD_START;
    await tag.whenRendered();
    if (signal.aborted || !tag.matches(':state(ready)')) return;
    hideUnder(before, after);
    const presence = new Presence((progress) => {
      tag.progress = progress;
      if (!isPage) cover.place(code.whereIs(element), area, width);
    });
    return () => {
      // A still of the viewport would hide that the visitor scrolls.
      const end = (): void => presence.set(1);
      if (isPage)
        for (const type of ['wheel', 'touchmove', 'resize']) addEventListener(type, end, { signal, passive: true });
      signal.addEventListener('abort', end);
      presence.set(HEAD_START);
      return presence.travel(1, tag.duration);
    };
  };
}

/**
 * Runs `update`, which may be async, and plays from how the viewport or an element looked before to how it looks after.
 * The update always runs, exactly once, and only its own error rejects.
 */
export async function transition(update: () => unknown, options: TransitionOptions = {}): Promise<void> {
  const { element, ...attributes } = options;
  const own = new AbortController();
  const { signal } = own;
  const overtaken = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  const inTime = <T>(work: Promise<T>) => within(LONGEST_WAIT, Promise.race([work, overtaken]));
  newest?.abort();
  newest = own;
  try {
    const frozen = skipsMotion()
      ? Promise.resolve(undefined)
      : freeze(element ?? document.documentElement, attributes, signal);
    const prepare = await inTime(frozen);
    if (!prepare) own.abort();
    const updated = Promise.resolve(update());
    const play = prepare && (await inTime(updated.then(() => (signal.aborted ? undefined : prepare()))));
    if (play && !signal.aborted) await play();
    own.abort();
    await updated;
  } finally {
    own.abort();
  }
}
