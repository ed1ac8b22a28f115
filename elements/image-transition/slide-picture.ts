import { useLatest, useTexture, type ImageSource, type Scope } from '../../src/index.js';
import { loadStills, objectPlace } from '../../src/kit.js';
import { hasOwnPicture, heldPictures, isMarkup, isStill, mediaOf } from './slides.js';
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
  if (hasOwnPicture(slide)) return WHOLE;
  const media = mediaOf(slide);
  const box = [width, height];
  const { objectFit, objectPosition } = getComputedStyle(media);
  // The tag cannot style the image inside a <picture>, so there the default is that of the <picture>.
  const fit = objectFit === 'fill' ? getComputedStyle(slide).objectFit : objectFit;
  const placeAs = (sized: object) =>
    objectPlace(sized as HTMLImageElement & HTMLVideoElement, fit, objectPosition, [
      width / pixelRatio,
      height / pixelRatio,
    ]);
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

/** A snapshot of a slide of HTML. One that cannot be taken leaves the slide to the browser. */
function useMarkupPicture(scope: Scope, stage: Stage, slide: HTMLElement): SlidePicture | undefined {
  const code = scope.use('stills code', loadStills);
  if (!code) return;
  const release = stage.pose(slide);
  const { summary } = code.survey(slide);
  release();
  const still = useLatest(scope, ['slide', slide], ['slide', scope.size.pixelRatio, summary], async () => {
    const release = stage.pose(slide);
    const taken = await code.takeStill(slide).catch(() => undefined);
    release();
    return { taken };
  });
  if (!still) return;
  if (!still.taken) stage.failed.set(slide, '');
  else stage.failed.delete(slide);
  const texture = useTexture(scope, still.taken?.bitmap ?? NOTHING, { space: 'picture', mipmaps: false });
  if (!texture || !still.taken) return texture && { texture, place: WHOLE };
  const { area, width, height } = still.taken.found;
  const [left, top, right, bottom] = area;
  return { texture, place: [left / width, top / height, (right - left) / width, (bottom - top) / height] };
}

/** `undefined` while it loads. With no slide, it is transparent. */
export function useSlidePicture(
  scope: Scope,
  element: Element,
  stage: Stage,
  slide?: HTMLElement,
): SlidePicture | undefined {
  if (slide && isMarkup(slide)) return useMarkupPicture(scope, stage, slide);
  const held = slide && heldPictures.get(slide);
  if (held) {
    const texture = useTexture(scope, held, { space: 'picture', mipmaps: false });
    return texture && { texture, place: WHOLE };
  }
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
