// A lazy chunk: the page's own HTML in an export.
import { boxesIn } from '../dom/snapshot/mask.js';
import { MAX_NODES, surveyWhole } from '../dom/snapshot/survey.js';
import { takeSnapshot, type SnapshotOptions } from '../dom/snapshot/take-snapshot.js';
import { boxOf } from '../dom/read-box.js';
import { HOST } from './internals.js';
import { boxFactsOf } from './tag-box.js';
import { applications } from './application.js';
import type { Tag } from './tag.js';
import type { Capture } from '../runtime/capture.js';

/** Left, top, width and height in the clip's pixels. */
export type Place = readonly [number, number, number, number];

/** Where a rectangle of the viewport lies in the clip. */
export type Projection = (rectangle: DOMRect) => Place;

export type Draw = (context: CanvasRenderingContext2D) => void;

/** Takes away the rules that hide a box's paint, and hides its words in their place. */
const PAINT_ALONE = 'background-clip:border-box;border-image:none;box-shadow:none;-webkit-text-fill-color:#0000';

/** Takes a snapshot of an element, and gives the function that draws it where it stands in the clip. */
async function snapshotOf(
  element: HTMLElement,
  project: Projection,
  options: Omit<SnapshotOptions, 'ratio'>,
): Promise<Draw> {
  const found = surveyWhole(element, options.skips);
  if (found.tooLarge) throw new RangeError(`Content of over ${MAX_NODES} elements cannot be exported.`);
  const box = element.getBoundingClientRect();
  if (!found.width || !found.height) return () => {};
  const [left, top, right, bottom] = found.area.map((edge) => (edge * box.width) / found.width);
  const place = project(new DOMRect(box.x + left, box.y + top, right - left, bottom - top));
  const ratio = place[2] / (found.area[2] - found.area[0]);
  const { source, update } = await takeSnapshot(found, { ...options, ratio, alone: true });
  return (context) => {
    update?.();
    context.drawImage(source, ...place);
  };
}

function paintedBy(tag: Tag): HTMLElement | undefined {
  const element = applications.get(tag)?.element;
  const target = element ? { element, inPlace: true } : boxFactsOf(tag).target;
  // While a picture shows, our own rules hide the paint that the box was first known by.
  return target && (boxOf({ ...target, kind: 'box' }) as HTMLElement | undefined);
}

/** What is drawn under and over the picture of a box: the paint that it has left to the browser, and its label. */
export async function aroundBox(tag: Tag, project: Projection): Promise<{ under?: Draw; over?: Draw }> {
  const { view, box } = tag[HOST]!;
  const { paint } = view.planner.shown!.scope.layout;
  const element = paintedBy(tag);
  if (!element) return {};
  const skips = (each: Element): boolean => each === box;
  // The frame ends at the box, and would keep only the corners of a shadow.
  const shadow = getComputedStyle(element).boxShadow.includes('inset') ? '' : 'box-shadow:none';
  const styled = (css: string) => snapshotOf(element, project, { skips, styles: new Map([[element, css]]) });
  if (paint === 'over') return { under: await styled(shadow) };
  return { under: paint === 'backed' ? await styled(PAINT_ALONE) : undefined, over: await styled(shadow) };
}

/** Draws an element as the page shows it, with the members' frames in place of their tags' pictures. */
export async function withContent(
  element: HTMLElement,
  members: { tag: Tag; capture: Capture }[],
  project: Projection,
): Promise<Draw> {
  const substitute = (canvas: Element) => members.find(({ tag }) => tag[HOST]!.box.contains(canvas))?.capture.canvas;
  const boxes = getComputedStyle(element).display === 'contents' ? boxesIn(element) : [element];
  const draws = await Promise.all(boxes.map((box) => snapshotOf(box, project, { substitute })));
  return (context) => draws.forEach((draw) => draw(context));
}
