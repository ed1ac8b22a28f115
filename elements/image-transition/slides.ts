// The children that a transition shows, as the page has them.
import type { Scope } from '../../src/index.js';
import { isTag } from '../../src/kit.js';

/** An effect tag that is no layer of another, and so has a picture of its own. */
export const hasOwnPicture = (element: Element): boolean => isTag(element) && element.root === element;

/** A slide of any HTML, of which a snapshot is taken. */
export const isMarkup = (slide: Element): boolean =>
  slide.matches('figure,[data-slide]') && !slide.matches('img,picture,video,canvas') && !hasOwnPicture(slide);

/** Anything else that the tag holds, such as a caption or a button, shows on top. */
export const slidesOf = (element: Element): HTMLElement[] =>
  ([...element.children] as HTMLElement[]).filter(
    (child) =>
      !child.matches('[hidden],[slot]') &&
      (child.matches('img,picture,video,canvas') || hasOwnPicture(child) || isMarkup(child)),
  );

/** The element that holds a slide's pixels. */
export const mediaOf = (slide: HTMLElement): HTMLElement =>
  (slide.matches('picture,figure') && slide.querySelector<HTMLElement>('img,video,canvas')) || slide;

/** The pixels of canvases that are slides and never change. */
export const heldPictures = new WeakMap<Element, ImageBitmap>();

/** A picture that stays as it is, and so can be held ready at no cost. */
export const isStill = (slide: HTMLElement): boolean => slide.matches('img,picture') || heldPictures.has(slide);

/** A slide's own size in CSS pixels, or zeros while that is unknown. */
function naturalSize(slide: HTMLElement): [width: number, height: number] {
  const media = mediaOf(slide) as HTMLImageElement & HTMLVideoElement;
  const size = isTag(media) ? media.definition.size : undefined;
  const [width = media.width, height = media.height] = size ?? [
    media.naturalWidth ?? media.videoWidth,
    media.naturalHeight ?? media.videoHeight,
  ];
  return [width || 0, height || 0];
}

/** Gives the box the size that the first slide would have by itself. */
export function sizeAfter(first: HTMLElement | undefined, { layout }: Scope): void {
  if (!first) return;
  const [width, height] = naturalSize(first);
  const [setWidth, setHeight] = ['width', 'height'].map((side) => +mediaOf(first).getAttribute(side)! || 0);
  layout.aspect = (setHeight && setWidth / setHeight) || width / height || undefined;
  layout.width = setWidth || setHeight * layout.aspect! || width || undefined;
}

export const wrap = (index: number, count: number): number => (count ? ((index % count) + count) % count : 0);
