// An image, a video, a canvas or an SVG that is the subject keeps its place in the page, and its CSS.
import type { Content } from '../../core/layout.js';
import type { Scope } from '../../core/scope.js';
import { cornerRadii, objectPlace } from '../image/lengths.js';
import type { Placing, SubjectTag } from '../subject.js';
import { coverElement, declare, pathTo, SIDES, sidesOf, slotted } from './element-box.js';
import { useReading, type Reading } from './follow-page.js';
import { overlayOf, pixelRatioOf } from './overlay.js';

type Media = HTMLImageElement & HTMLVideoElement;

/** Fractions of an `exact` box as fractions of the snapped one. The edges fall on whole device pixels, as the browser's do. */
function snapPlace(placed: number[], exact: number[], snapped: number[], ratio: number): number[] {
  const edge = (share: number, axis: number): number =>
    Math.round((exact[axis] + share * exact[axis + 2]) * ratio) / ratio / snapped[axis];
  const [near, far] = [0, 1].map((end) => [0, 1].map((axis) => edge(placed[axis] + end * placed[axis + 2], axis)));
  return [...near, far[0] - near[0], far[1] - near[1]];
}

/** The child is hidden whole, so its frame is painted again round the picture. */
function frameOf(style: CSSStyleDeclaration, inset: number[]): string {
  const paint = declare(style, ['background', 'box-shadow', 'border-radius', ...SIDES.map((side) => `border-${side}`)]);
  return `div::before{content:'';position:absolute;inset:${inset.map((side) => `${-side}px`).join(' ')};${paint}}`;
}

function readMedia(root: HTMLElement, { holder, child, inPlace }: Content, media: Media): Reading & Placing {
  const style = getComputedStyle(media);
  const crisp = /pixelated|crisp/.test(style.imageRendering);
  const controls = media.controls && inPlace;
  // Unlike opacity, a mask leaves all that the picture copies readable. An SVG's own mask would be read as a part of it.
  const hide = controls
    ? 'isolation:isolate!important;object-position:-99999px 0!important;background:none!important;transition:none!important'
    : child!.matches('svg,picture')
      ? 'opacity:0!important'
      : 'mask:linear-gradient(#0000,#0000)!important';
  const linked = child!.parentElement !== holder;
  const hides = linked ? ' ' : `${slotted(child!, ':not(:fullscreen)')}{${hide}}`;
  const source = [media.currentSrc, media.complete, media.videoWidth];
  if (!inPlace) return { key: `${source}${crisp}${hides}`, covering: { hides }, crisp };

  const padding = sidesOf(style, 'padding-*');
  const inset = sidesOf(style, 'border-*-width').map((width, side) => width + padding[side]);
  const { exact, ...covering } = coverElement(root, media, inset);
  const [, , width, height] = covering.place;
  const roundedBy = style.borderRadius === '0px' ? root : media;
  const { x, y } = cornerRadii(getComputedStyle(roundedBy), width + inset[1] + inset[3], height + inset[0] + inset[2]);
  const inner = (radii: number[], sides: number[]): string =>
    radii.map((radius, corner) => `${Math.max(0, radius - inset[sides[corner]])}px`).join(' ');
  covering.style += `border-radius:${inner(x, [3, 1, 1, 3])}/${inner(y, [0, 0, 2, 2])};`;
  if (media.matches('svg')) covering.style += 'opacity:1;';
  const position = controls ? overlayOf(root).original(media, 'object-position') : style.objectPosition;
  const fitted = objectPlace(media, style.objectFit, position, exact.slice(2));
  const placed = fitted && snapPlace(fitted, exact, [width, height], pixelRatioOf(root));
  Object.assign(covering, controls ? { hides, level: 'under' } : { hides, paints: frameOf(style, inset) });
  if (linked) covering.deep = `${pathTo(root, child!)}{${hide}}`;
  const key = [source, crisp, placed, width, height, x, y, hides, covering.paints, covering.level].join();
  return { key, covering, element: media, placed, crisp, roundedBy };
}

/** Lays the picture on the child, and gives the tag with the child's CSS in place of what the user has not set. */
export function useMediaChild(scope: Scope, content: Content, media: Element, tag: SubjectTag): SubjectTag {
  const { covering, placed, crisp, roundedBy } = useReading(scope, () =>
    readMedia(scope.element, content, media as Media),
  );
  scope.layout.cover = overlayOf(scope.element).cover(content, covering);
  const fitted = !content.inPlace || tag.isSet('fit') || tag.isSet('inset');
  const values = Object.create(tag.values, {
    crisp: { value: crisp },
    roundedBy: { value: roundedBy },
    ...(!fitted && { placed: { value: placed }, inset: { value: 0 } }),
  });
  return { ...tag, values };
}
