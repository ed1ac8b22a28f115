// The tags of a clip, and where each stands in it.
import { Capture, clipSize, type CaptureOptions } from '../runtime/capture.js';
import type { Draw, Place, Projection } from './composition-content.js';
import type { EffectElement } from './effect-element.js';
import { APPLY_CONTROLLER, HOST, TREE } from './internals.js';
import { isTag, type Tag } from './tag.js';

export interface CompositionOptions extends CaptureOptions {
  content?: boolean;
}

export interface Member {
  readonly tag: Tag;
  readonly capture: Capture;
  readonly place: Place;
  /** Its seconds for each second of the clip. */
  readonly rate: number;
  /** Its time in the first frame, for a clip that starts at `start`. */
  first(start: number): number;
}

export interface Composition {
  readonly width: number;
  readonly height: number;
  readonly members: Member[];
  /** Draws the frames that the members' captures hold, with the page's content that belongs to them. */
  readonly draw: Draw;
}

/** Waits until the tag has drawn, and starts a capture of the picture that it is part of. */
async function startCapture(element: EffectElement, options: CaptureOptions, step = 1): Promise<Capture> {
  const { signal } = options;
  signal?.throwIfAborted();
  if (!element.isConnected) throw new Error('The tag must be in a document to be drawn.');
  await new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    element.whenRendered().then(resolve, reject);
  });
  const { root } = element as Tag;
  const drawing = root[TREE].tag!.applies ? root[APPLY_CONTROLLER]?.copies[0] : root;
  if (!drawing) throw new Error('The tag applies to no element on or near the screen.');
  return new Capture(drawing[HOST]!.view, drawing.definition.size ?? [300, 300], options, step);
}

function tagsIn(parent: ParentNode): Tag[] {
  return [...parent.children].flatMap((child) => {
    if (isTag(child)) return [...(child.root === child ? [child] : []), ...tagsIn(child)];
    return [...(child.shadowRoot ? tagsIn(child.shadowRoot) : []), ...tagsIn(child)];
  });
}

/** Where a tag's picture lies on the page, with its bleed. */
function extentOf(tag: Tag): DOMRect {
  const { box, view } = tag[HOST]!;
  const { x, y, width, height } = box.getBoundingClientRect();
  const bleed = ((view.picture?.bleed ?? 0) * width) / box.offsetWidth;
  return new DOMRect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed);
}

const projectionOf =
  (shown: DOMRect, width: number, height: number): Projection =>
  (rectangle) => [
    Math.round(((rectangle.x - shown.x) * width) / shown.width),
    Math.round(((rectangle.y - shown.y) * height) / shown.height),
    Math.round((rectangle.width * width) / shown.width),
    Math.round((rectangle.height * height) / shown.height),
  ];

const loadContent = () => import('./composition-content.js');

/** A member's picture, and for a box the paint and the label that belong to it. */
async function drawOf({ tag, capture, place }: Member, project: () => Projection): Promise<Draw> {
  const isBox = !!tag[HOST]!.view.planner.shown?.scope.layout.paint;
  const { under, over } = isBox ? await (await loadContent()).aroundBox(tag, project()) : ({} as Record<string, Draw>);
  return (context) => {
    under?.(context);
    context.drawImage(capture.canvas, ...place);
    over?.(context);
  };
}

/** The captures are let go if the page's content cannot be drawn. */
async function withDraw(
  composition: Omit<Composition, 'draw'>,
  project: () => Projection,
  content?: Element,
): Promise<Composition> {
  const { members } = composition;
  try {
    if (content)
      return {
        ...composition,
        draw: await (await loadContent()).withContent(content as HTMLElement, members, project()),
      };
    const draws = await Promise.all(members.map((member) => drawOf(member, project)));
    return { ...composition, draw: (context) => draws.forEach((draw) => draw(context)) };
  } catch (error) {
    for (const { capture } of members) capture.dispose();
    throw error;
  }
}

async function groupOf(element: Element, options: CompositionOptions, step: number): Promise<Composition> {
  const inner = (element as Element | null)?.children ? tagsIn(element) : [];
  const all = isTag(element) ? [element, ...inner] : inner;
  await Promise.all(all.map((tag) => tag.whenRendered()));
  const tags = all.filter((tag) => tag[HOST]?.view.size?.width && getComputedStyle(tag).visibility === 'visible');
  if (!tags.length) throw new TypeError('Only an effect tag, or an element that shows some, can be exported.');
  const extents = tags.map(extentOf);
  const rectangles = [element.getBoundingClientRect(), ...extents].filter(({ width, height }) => width && height);
  const left = Math.min(...rectangles.map((each) => each.left));
  const top = Math.min(...rectangles.map((each) => each.top));
  const across = Math.max(...rectangles.map((each) => each.right)) - left;
  const down = Math.max(...rectangles.map((each) => each.bottom)) - top;
  const [width, height] = clipSize(across * devicePixelRatio, down * devicePixelRatio, options, step);
  const project = projectionOf(new DOMRect(left, top, across, down), width, height);
  const members = tags.map(async (tag, n): Promise<Member> => {
    const place = project(extents[n]);
    const size = { width: place[2] || 1, height: place[3] || 1, signal: options.signal };
    // A tag that is paused by itself stands still, while its clock's being paused does not count.
    const stands = tag !== element && tag.hasAttribute('paused');
    const { currentTime, playbackRate, playback } = tag;
    return {
      tag,
      capture: await startCapture(tag, size),
      place,
      rate: stands ? 0 : playbackRate * ('playback' in element && !isTag(element) ? (element as Tag).playbackRate : 1),
      first: (start) => (tag === element ? start : stands ? currentTime : start * playbackRate + playback.offset),
    };
  });
  const composition = { width, height, members: await Promise.all(members) };
  return withDraw(composition, () => project, options.content ? element : undefined);
}

/** One tag by itself, or else all the tags inside an element. A side that is not given is a multiple of `step`. */
export async function compositionOf(element: Element, options: CompositionOptions, step: number): Promise<Composition> {
  if (!isTag(element)) return groupOf(element, options, step);
  if (options.content && element.isConnected) return groupOf(element.root, options, step);
  const capture = await startCapture(element, options, step);
  const { width, height } = capture.canvas;
  const tag = element.root[APPLY_CONTROLLER]?.copies[0] ?? element.root;
  const member: Member = {
    tag,
    capture,
    place: [0, 0, width, height],
    rate: tag.playbackRate,
    first: (start) => start,
  };
  return withDraw({ width, height, members: [member] }, () => projectionOf(extentOf(tag), width, height));
}
