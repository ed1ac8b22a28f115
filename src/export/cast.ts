// The tags of a clip, and where each stands in it.
import type { Tag } from '../element/tag.js';
import { startCapture } from '../element/to-blob.js';
import { clipSize, type Capture, type CaptureOptions } from '../runtime/capture.js';

export interface Member {
  readonly tag: Tag;
  readonly capture: Capture;
  /** Left, top, width and height in the clip's pixels. */
  readonly place: readonly [number, number, number, number];
  /** Its seconds for each second of the clip. */
  readonly rate: number;
  /** Its time in the first frame, for a clip that starts at `start`. */
  first(start: number): number;
}

export interface Cast {
  readonly width: number;
  readonly height: number;
  readonly members: Member[];
}

const isTag = (element: Element): element is Tag => 'definition' in Object(element);

function tagsIn(parent: ParentNode): Tag[] {
  return [...parent.children].flatMap((child) => {
    if (isTag(child)) return [...(child.root === child ? [child] : []), ...tagsIn(child)];
    return [...(child.shadowRoot ? tagsIn(child.shadowRoot) : []), ...tagsIn(child)];
  });
}

/** Where a tag's picture lies on the page, with its bleed. */
function extentOf({ boxController }: Tag): DOMRect {
  const { box, view } = boxController!;
  const { x, y, width, height } = box.getBoundingClientRect();
  const bleed = ((view.picture?.bleed ?? 0) * width) / box.offsetWidth;
  return new DOMRect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed);
}

async function groupOf(element: Element, options: CaptureOptions, step: number): Promise<Cast> {
  const all = (element as Element | null)?.children ? tagsIn(element) : [];
  await Promise.all(all.map((tag) => tag.whenRendered()));
  const tags = all.filter(
    (tag) => tag.boxController?.view.size?.width && getComputedStyle(tag).visibility === 'visible',
  );
  if (!tags.length) throw new TypeError('Only an effect tag, or an element that shows some, can be exported.');
  const extents = tags.map(extentOf);
  const rectangles = [element.getBoundingClientRect(), ...extents].filter(({ width, height }) => width && height);
  const left = Math.min(...rectangles.map((each) => each.left));
  const top = Math.min(...rectangles.map((each) => each.top));
  const across = Math.max(...rectangles.map((each) => each.right)) - left;
  const down = Math.max(...rectangles.map((each) => each.bottom)) - top;
  const [width, height] = clipSize(across * devicePixelRatio, down * devicePixelRatio, options, step);
  const scaleX = width / across;
  const scaleY = height / down;
  const members = tags.map(async (tag, n): Promise<Member> => {
    const { x, y, width, height } = extents[n];
    const place = [
      Math.round((x - left) * scaleX),
      Math.round((y - top) * scaleY),
      Math.round(width * scaleX),
      Math.round(height * scaleY),
    ] as const;
    const size = { width: place[2] || 1, height: place[3] || 1, signal: options.signal };
    // A tag that is paused by itself stands still, while its clock's being paused does not count.
    const stands = tag.hasAttribute('paused');
    const { currentTime, playbackRate, playback } = tag;
    return {
      tag,
      capture: await startCapture(tag, size),
      place,
      rate: stands ? 0 : playbackRate * ('playback' in element ? (element as Tag).playbackRate : 1),
      first: (start) => (stands ? currentTime : start * playbackRate + playback.offset),
    };
  });
  return { width, height, members: await Promise.all(members) };
}

/** One tag by itself, or else all the tags inside an element. A side that is not given is a multiple of `step`. */
export async function castOf(element: Element, options: CaptureOptions, step: number): Promise<Cast> {
  if (!isTag(element)) return groupOf(element, options, step);
  const capture = await startCapture(element, options, step);
  const { width, height } = capture.canvas;
  const { root } = element;
  return {
    width,
    height,
    members: [{ tag: root, capture, place: [0, 0, width, height], rate: root.playbackRate, first: (start) => start }],
  };
}
