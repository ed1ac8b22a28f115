// What a snapshot cannot hold: parts that only the browser can paint, and parts that keep changing.
import { isForeign } from '../../core/origin.js';
import { createContext } from '../../media/vector.js';
import { showsPoster } from '../interference.js';

export type LivePart = HTMLCanvasElement | HTMLVideoElement;

/** These lie above the page, wherever they are in its tree. */
export const IN_TOP_LAYER = ':modal,:popover-open';

const BROWSER_ONLY = 'iframe,object,embed,audio[controls],video[controls],input[type=image]';
const NOT_TYPED = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

let sampler: CanvasRenderingContext2D | undefined;
const tainted = new WeakMap<Element, { source: string; is: boolean }>();
/** Files of other origins, and whether each lets scripts read it. */
const files = new Map<string, boolean>();

function isTainted(media: HTMLImageElement | LivePart): boolean {
  const source = 'currentSrc' in media ? `${media.currentSrc} ${(media as HTMLVideoElement).videoWidth}` : '';
  const known = tainted.get(media);
  if (known?.source === source) return known.is;
  sampler ??= createContext(1, 1);
  let is = false;
  try {
    sampler.drawImage(media, 0, 0, 1, 1);
    sampler.getImageData(0, 0, 1, 1);
  } catch (error) {
    is = (error as Error).name === 'SecurityError';
    sampler = undefined;
  }
  tainted.set(media, { source, is });
  return is;
}

/** The files of other origins that an element shows, and that the page has not loaded in a readable way. */
export function foreignFilesOf(element: Element, backgrounds: string): string[] {
  const urls = Array.from(backgrounds.matchAll(/url\("(.*?)"\)/g), ([, url]) => url).filter(isForeign);
  const image = element as HTMLImageElement;
  if (element.localName === 'img' && image.complete && isForeign(image.currentSrc) && isTainted(image))
    urls.push(image.currentSrc);
  return urls;
}

export const isReadable = (url: string): boolean => !!files.get(url);

/** Finds out, once for each file, whether its server allows it to be read. */
export async function tryFile(url: string): Promise<void> {
  if (files.has(url)) return;
  const response = await fetch(url, { credentials: 'omit' }).catch(() => undefined);
  files.set(url, !!response?.ok);
  void response?.body?.cancel();
}

/** Whether a field has a state that no copy of it shows: it has been scrolled, or holds files. */
export function hasInnerState(element: Element): boolean {
  if (!element.matches('input,select,textarea')) return false;
  return !!(element.scrollTop || element.scrollLeft || (element as HTMLInputElement).files?.length);
}

/** Whether only the browser can paint an element. */
export function isOutOfReach(element: Element): boolean {
  if (element.matches(BROWSER_ONLY) || hasInnerState(element)) return true;
  if (element.localName === 'img') {
    const { complete, naturalWidth, currentSrc } = element as HTMLImageElement;
    // A lazy image must not be fetched before the page asks for it.
    return !complete || (!naturalWidth && !!currentSrc);
  }
  if (element.localName !== 'video') return element.localName === 'canvas' && isTainted(element as LivePart);
  const video = element as HTMLVideoElement;
  return showsPoster(video) || video.textTracks.length > 0 || (video.readyState > 1 && isTainted(video));
}

export const isLive = (element: Element): element is LivePart => element.matches('canvas,video');

/** Whether an element has the caret, or a list of options open. */
export function isBeingEdited(element: Element): boolean {
  if ((element.getRootNode() as Document).activeElement !== element) return false;
  if (element.localName === 'input') return !NOT_TYPED.test((element as HTMLInputElement).type);
  return element.localName === 'textarea' || (element as HTMLElement).isContentEditable;
}

/** Whether an element takes its tracks from the grid round it, which a copy of it would lack. */
export function isSubgrid(element: Element): boolean {
  const { gridTemplateColumns, gridTemplateRows } = getComputedStyle(element);
  return [gridTemplateColumns, gridTemplateRows].some((tracks) => tracks.startsWith('subgrid'));
}
