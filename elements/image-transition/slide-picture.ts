import { useTexture, type ImageSource, type Scope } from '../../src/index.js';
import { isStill, isTag, mediaOf, naturalSize } from './slides.js';
import type { Stage } from './stage.js';

const NOTHING: ImageSource = { width: 1, height: 1, data: new Uint8Array(4) };

export interface SlidePicture {
  readonly texture: NonNullable<ReturnType<typeof useTexture>>;
  /** Its left, top, width and height, in fractions of the box. */
  readonly place: readonly number[];
}

/** One computed `object-position`, such as `25%`, `4px` or `calc(100% - 4px)`, given the room to spare. */
function offsetOf(position: string, room: number): number {
  const terms = [...position.replace(/([+-]) /g, '$1').matchAll(/([+-]?[\d.]+(?:e[+-]?\d+)?)(%|px)/g)];
  return terms.reduce((sum, [, amount, unit]) => sum + +amount * (unit === '%' ? room / 100 : 1), 0);
}

/** Where `object-fit` and `object-position` put a slide's picture. Its edges fall on whole pixels, as an image's do. */
function placeOf(slide: HTMLElement, pixels: { width: number; height: number }, { size }: Scope): number[] {
  if (isTag(slide)) return [0, 0, 1, 1];
  const { pixelRatio } = size;
  const box = [size.width / pixelRatio, size.height / pixelRatio];
  const known = naturalSize(slide);
  const natural = known[0] && known[1] ? known : [pixels.width, pixels.height];
  // The tag cannot style the image inside a <picture>, so there the default is that of the <picture>.
  const own = getComputedStyle(mediaOf(slide));
  const fit = own.objectFit === 'fill' ? getComputedStyle(slide).objectFit : own.objectFit;
  const ratios = box.map((side, axis) => side / natural[axis]);
  const scale = {
    cover: Math.max(...ratios),
    contain: Math.min(...ratios),
    none: 1,
    'scale-down': Math.min(1, ...ratios),
  }[fit];
  const sides = scale ? natural.map((side) => side * scale) : box;
  const positions = own.objectPosition.match(/calc\([^)]*\)|\S+/g) ?? ['50%', '50%'];
  const starts = sides.map((side, axis) => offsetOf(positions[axis], box[axis] - side));
  return [...starts, ...sides].map((length, i) => Math.round(length * pixelRatio) / pixelRatio / box[i % 2]);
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
  return { texture: useTexture(scope, NOTHING)!, place: [0, 0, 1, 1] };
}
