// States of the browser in which it paints content otherwise than its computed styles say.
import type { Mount } from './mount.js';

const samples = new WeakMap<ShadowRoot, HTMLElement>();

/** Chromium's automatic dark mode recolours a page that has only a light scheme, and leaves canvases as they are. */
function isDarkened(element: Element, { root }: Mount): boolean {
  if (/only|dark/.test(getComputedStyle(element).colorScheme)) return false;
  let sample = samples.get(root);
  if (!sample) {
    sample = root.appendChild(document.createElement('b'));
    sample.style.cssText = 'display:none;background-color:canvas;color-scheme:light';
    samples.set(root, sample);
  }
  const [red = 255] = getComputedStyle(sample).backgroundColor.match(/[\d.]+/) ?? [];
  return +red < 128;
}

/** Whether the browser has replaced the page's colours with the visitor's. */
export function isRecolored(element: Element, mount: Mount): boolean {
  const forced = element.ownerDocument.defaultView?.matchMedia('(forced-colors:active)').matches;
  return (!!forced && getComputedStyle(element).forcedColorAdjust !== 'none') || isDarkened(element, mount);
}

function overlaps(given: AbstractRange, element: Element): boolean {
  if (given.collapsed || given.startContainer.getRootNode() !== element.getRootNode()) return false;
  const range = element.ownerDocument.createRange();
  range.setStart(given.startContainer, given.startOffset);
  range.setEnd(given.endContainer, given.endOffset);
  return range.intersectsNode(element);
}

/** The parts of the page that are selected, as seen from the tree that an element is in. */
function selectedRanges(element: Element): AbstractRange[] {
  const selection = element.ownerDocument.getSelection();
  if (selection?.type !== 'Range') return [];
  const tree = element.getRootNode();
  const direct = Array.from({ length: selection.rangeCount }, (_, n) => selection.getRangeAt(n));
  const shadowRoots = 'host' in tree ? [tree as ShadowRoot] : [];
  return [...direct, ...(selection.getComposedRanges?.({ shadowRoots }) ?? [])];
}

/** Whether some of an element's text is selected or has a custom highlight, and so has the colours of that. */
export function isHighlighted(element: Element): boolean {
  const highlights = element.ownerDocument.defaultView?.CSS.highlights ?? [];
  const ranges = selectedRanges(element);
  highlights.forEach((highlight) => highlight.forEach((range) => ranges.push(range)));
  // A selection can also lie round the component that the element is in.
  for (let inner: Element | undefined = element; inner; inner = (inner.getRootNode() as ShadowRoot).host) {
    const candidate = inner;
    if (ranges.some((range) => overlaps(range, candidate))) return true;
  }
  return false;
}

const isVideo = (element: Element): element is HTMLVideoElement => element.localName === 'video';

/** Whether the browser paints something of its own over the video's frames. */
export const hasVideoParts = (media: Element): boolean =>
  isVideo(media) && (media.controls || media.textTracks.length > 0);

export const showsPoster = (media: Element): boolean =>
  isVideo(media) && !!media.poster && !media.played.length && !media.currentTime;
