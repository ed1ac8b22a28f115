import { useTexture, type ImageSource, type Scope } from '../../src/index.js';
import { objectPlace } from '../../src/kit.js';
import { isStill, isTag, mediaOf } from './slides.js';
import type { Stage } from './stage.js';

const NOTHING: ImageSource = { width: 1, height: 1, data: new Uint8Array(4) };

export interface SlidePicture {
  readonly texture: NonNullable<ReturnType<typeof useTexture>>;
  /** Its left, top, width and height, in fractions of the box. */
  readonly place: readonly number[];
}

const WHOLE = [0, 0, 1, 1];

/** Where `object-fit` and `object-position` put a slide's picture. Its edges fall on whole pixels, as an image's do. */
function placeOf(slide: HTMLElement, pixels: object, { size: { width, height, pixelRatio } }: Scope): number[] {
  if (isTag(slide)) return WHOLE;
  const media = mediaOf(slide);
  const box = [width, height];
  const { objectFit, objectPosition } = getComputedStyle(media);
  // The tag cannot style the image inside a <picture>, so there the default is that of the <picture>.
  const fit = objectFit === 'fill' ? getComputedStyle(slide).objectFit : objectFit;
  const placeAs = (sized: object) =>
    objectPlace(sized as never, fit, objectPosition, [width / pixelRatio, height / pixelRatio]);
  // The pixels can be there before the element knows its own size.
  const place = placeAs(media) ?? placeAs(pixels) ?? WHOLE;
  return place.map((share, i) => Math.round(share * box[i % 2]) / box[i % 2]);
}

/** One slide that fails leaves the others running. It is reported once, and the browser shows what it can of it. */
function report(element: Element, stage: Stage, slide: Element, error: Error): void {
  const message = `<${element.localName}>: ${error.message}`;
  if (stage.failed.get(slide) === message) return;
  stage.failed.set(slide, message);
  console.error(message);
  queueMicrotask(() => element.dispatchEvent(new ErrorEvent('error', { message, error })));
}

/** `undefined` while it loads. With no slide, it is transparent. */
export function useSlidePicture(
  scope: Scope,
  element: Element,
  stage: Stage,
  slide?: HTMLElement,
): SlidePicture | undefined {
  const media = slide && (mediaOf(slide) as HTMLImageElement);
  if (media && (!isStill(slide) || media.currentSrc || media.src)) {
    try {
      const texture = useTexture(scope, media, { space: 'picture', mipmaps: isStill(slide) });
      if (texture) stage.failed.delete(slide);
      return texture && { texture, place: placeOf(slide, texture.pixels, scope) };
    } catch (error) {
      report(element, stage, slide, error as Error);
    }
  }
  return { texture: useTexture(scope, NOTHING)!, place: WHOLE };
}
