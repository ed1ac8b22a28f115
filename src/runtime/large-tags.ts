// A lazy chunk: two shortcuts for large tags that move.
import { blankFrame, copyFrame, type Rectangle } from '../core/frame.js';
import { settings } from '../core/settings.js';
import { beginPage, gpu, isLost } from '../gl/context.js';
import { presenter, renderAlone, type Timed } from './atlas.js';
import { placementOf } from './presenters/tag-canvas.js';
import type { View } from './view.js';

/** How much is drawn past each edge of the window, in its own size. Scrolling runs ahead of frames. */
const AHEAD = 0.5;
/** The part drawn starts on a multiple of this, so that scrolling seldom moves the canvas. */
const STEP = 64;

const draw = (view: View, timed?: Timed): void => (timed ? timed(view, () => view.draw()) : view.draw());

/** The part of a tag's box that is on or near the screen, as fractions of it, if that leaves out most of the box. */
function nearPart({ host, size }: View): Rectangle | undefined {
  const { innerWidth, innerHeight } = host.box.ownerDocument.defaultView!;
  const across = size!.width / size!.pixelRatio;
  const down = size!.height / size!.pixelRatio;
  const width = Math.min(1, ((1 + 2 * AHEAD) * innerWidth) / across);
  const height = Math.min(1, ((1 + 2 * AHEAD) * innerHeight) / down);
  if (width * height > 0.5) return;
  const box = host.box.getBoundingClientRect();
  // Under a transform, the rectangle no longer says which part shows.
  if (Math.abs(box.width - across) + Math.abs(box.height - down) > 2) return;
  return { x: (-AHEAD * innerWidth - box.x) / across, y: (-AHEAD * innerHeight - box.y) / down, width, height };
}

const shown = blankFrame();

/** Draws through a viewport that reaches beyond a drawing buffer the size of the part. */
function drawPart(view: View, part: Rectangle, timed?: Timed): void {
  const { frame, canvas, size } = view;
  view.fit(settings.pixelBudget / (part.width * part.height));
  const { box } = frame;
  const width = (copyFrame(shown, frame).width = Math.ceil(frame.width * part.width));
  const height = Math.ceil(frame.height * part.height);
  shown.height = height;
  const start = (at: number, room: number): number => Math.max(0, Math.min(room, STEP * Math.round(at / STEP)));
  const left = start(box.x + part.x * box.width, frame.width - width);
  const top = start(box.y + part.y * box.height, frame.height - height);
  Object.assign(frame, { x: -left, y: top + height - frame.height });
  Object.assign(shown, { x: 0, y: 0 });
  Object.assign(shown.box, { x: box.x - left, y: box.y - top });
  const page = beginPage(width, height);
  draw(view, timed);
  if (!isLost()) presenter().present(page, [{ frame: shown, cell: shown, size, canvas, moving: true }]);
}

/** The tag whose box holds the GL canvas. */
let hosting: View | undefined;

/** Gives the tag its own canvas back, with the picture on it unless it is about to be drawn anyway. */
function endHosting(drawsNow = false): void {
  const view = hosting;
  if (!view) return;
  hosting = undefined;
  gpu.beforePage = undefined;
  (gpu.gl!.canvas as HTMLCanvasElement).remove();
  view.canvas.hidden = false;
  if (!drawsNow && !isLost() && view.planner.shown?.picture) renderAlone(view);
}

/** Where pictures are copied, a tag that is the only one to draw shows the GL canvas itself. */
function drawHosted(view: View, timed?: Timed): void {
  const { frame } = view;
  view.fit(settings.pixelBudget);
  frame.x = 0;
  frame.y = 0;
  gpu.beforePage = undefined;
  const page = beginPage(frame.width, frame.height) as HTMLCanvasElement;
  gpu.beforePage = endHosting;
  draw(view, timed);
  page.style.cssText = placementOf(frame, view.size!);
  if (hosting === view) return;
  hosting = view;
  view.canvas.hidden = true;
  view.host.box.append(page);
}

const mayHost = ({ moving, waiters, element }: View): boolean =>
  moving && !waiters.any && element.ownerDocument === (gpu.gl!.canvas as HTMLCanvasElement).ownerDocument;

/** Draws those of a frame's views that have a shortcut, and gives the rest. */
export function drawLarge(views: View[], isLarge: (view: View) => boolean, timed?: Timed): View[] {
  const parts = views.map((view) => (isLarge(view) ? nearPart(view) : undefined));
  const [first] = views;
  const lone = views.length === 1 && !parts[0] && isLarge(first) && mayHost(first) ? first : undefined;
  if (hosting !== lone) endHosting(hosting?.due);
  if (lone?.due) drawHosted(lone, timed);
  for (const [n, part] of parts.entries()) if (part && views[n].due) drawPart(views[n], part, timed);
  return views.filter((view, n) => view !== lone && !parts[n]);
}
