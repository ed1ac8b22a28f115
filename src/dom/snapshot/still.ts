// A snapshot that is kept, with all that it takes to show it once its element has changed or gone.
import { gridOf } from '../geometry.js';
import { isOnScreen } from '../watch-box.js';
import { contextOf } from './live-parts.js';
import { overlapsOf } from './overlaps.js';
import { IN_TOP_LAYER, isSubgrid } from './parts.js';
import { survey, type Survey } from './survey.js';
import { takeSnapshot, type SnapshotOptions } from './take-snapshot.js';

export interface Still {
  readonly bitmap: ImageBitmap;
  readonly found: Survey;
  /** The bitmap's pixels for each CSS pixel. */
  readonly ratio: number;
}

interface StillOptions extends Pick<SnapshotOptions, 'skips' | 'alone'> {
  /** It will be shown above the page, so the parts that something lies over are left to the browser. */
  readonly onTop?: boolean;
}

/** The browser paints the page's own colour under the root's, which may have none. */
function onPageColor(
  source: CanvasImageSource & { width: number; height: number },
  page: Document,
): CanvasRenderingContext2D {
  const context = contextOf(source.width, source.height);
  const sample = page.documentElement.appendChild(page.createElement('span'));
  sample.style.cssText = 'display:none;background:Canvas';
  for (const element of [sample, page.body, page.documentElement]) {
    context.fillStyle = getComputedStyle(element).backgroundColor;
    context.fillRect(0, 0, source.width, source.height);
  }
  sample.remove();
  context.drawImage(source, 0, 0);
  return context;
}

/** Adds the open dialogs and popovers, with their backdrops' colours, to a picture of the viewport. */
async function addTopLayer(
  context: CanvasRenderingContext2D,
  { root, topLayer }: Survey,
  ratio: number,
): Promise<void> {
  // A survey passes over what is far from the viewport, and a selector over shadow roots.
  const overlays = new Set([...root.querySelectorAll<HTMLElement>(IN_TOP_LAYER), ...topLayer]);
  for (const overlay of overlays) {
    const still = await takeStill(overlay, { alone: true });
    if (!still) continue;
    const box = overlay.getBoundingClientRect();
    const [left, top, right, bottom] = still.found.area.map((edge) => (edge * box.width) / still.found.width);
    const place = [box.x + left, box.y + top, right - left, bottom - top];
    const [x, y, width, height] = place.map((length) => Math.round(length * ratio));
    context.globalAlpha = 1;
    context.fillStyle = getComputedStyle(overlay, '::backdrop').backgroundColor;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.globalAlpha = +getComputedStyle(overlay).opacity;
    context.drawImage(still.bitmap, x, y, width, height);
  }
}

/** Waits for the images on screen in an element that has just come or changed. A still would lack them. */
export async function imagesLoaded(element: Element): Promise<void> {
  const images = [element, ...element.querySelectorAll('img')].filter((each) => each instanceof HTMLImageElement);
  const awaited = images.filter((image) => !image.complete && image.checkVisibility() && isOnScreen(image));
  await Promise.allSettled(awaited.map((image) => image.decode()));
}

/** A picture of an element as it is now, or of the viewport for the root element. `undefined` where none could be right. */
export async function takeStill(
  element: HTMLElement,
  { skips, alone, onTop }: StillOptions = {},
): Promise<Still | undefined> {
  const { display, visibility } = getComputedStyle(element);
  const breaks = display === 'inline' && element.getClientRects().length > 1;
  if (!element.getClientRects().length || breaks || visibility !== 'visible') return;
  if (isSubgrid(element) || matchMedia('(forced-colors:active)').matches) return;
  const found = survey(element, skips);
  if (found.tooLarge || !found.width || !found.height) return;
  const page = element.ownerDocument;
  const isPage = element === page.documentElement;
  const overlaps = onTop && !alone && !isPage ? overlapsOf(found) : [];
  if (!overlaps) return;
  found.left.push(...overlaps.map((edges) => ({ edges })));
  const { ratio } = gridOf(element);
  const { source } = await takeSnapshot(found, { ratio, skips, alone });
  if (!isPage) return { bitmap: await createImageBitmap(source), found, ratio };
  const viewport = onPageColor(source, page);
  await addTopLayer(viewport, found, ratio);
  return { bitmap: await createImageBitmap(viewport.canvas), found, ratio };
}
