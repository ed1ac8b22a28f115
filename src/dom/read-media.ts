// An image, a video, a canvas or an SVG that is the subject keeps its place in the page, and its CSS.
import { isWebKit } from '../core/engine.js';
import type { MediaContent, SvgSnapshot } from '../subjects/content.js';
import { cornerRadii, objectPlace, type Radii } from '../subjects/image/lengths.js';
import type { Placing } from '../subjects/subject.js';
import { placeOn, sidesOf, type Placement } from './geometry.js';
import { hasVideoParts, showsPoster } from './interference.js';
import type { OverlayStyles, ContentMeasurement, TargetSite } from './measurement.js';
import type { Keyframe } from './overrides.js';
import { BACKGROUND, hasBackground, hasShapedCorners, radiiCss } from './read-box.js';
import { isCrisp } from './surroundings.js';
import { declare } from './tree.js';

type Media = HTMLImageElement & HTMLVideoElement;

export type SvgReader = (svg: SVGSVGElement) => SvgSnapshot;

/** This moves the pixels out of the element, which goes on painting its frame, focus ring, captions and controls. */
const MOVED_AWAY = { objectPosition: '-99999px 0px' };

/** An edge on half a pixel is rounded up, also when division has left it a trace short of that. */
const NUDGE = 1e-6;

/** Fractions of an `exact` box as fractions of the snapped one. The edges fall on whole device pixels, as the browser's do. */
function snapPlace(placed: number[], exact: number[], snapped: number[], ratio: number): number[] {
  const edge = (share: number, axis: number): number =>
    Math.round((exact[axis] + share * exact[axis + 2]) * ratio + NUDGE) / ratio / snapped[axis];
  const [near, far] = [0, 1].map((end) => [0, 1].map((axis) => edge(placed[axis] + end * placed[axis + 2], axis)));
  return [...near, far[0] - near[0], far[1] - near[1]];
}

/** The corners of what lies `inset` inside a box. */
function innerRadii({ x, y }: Radii, inset: number[]): Radii {
  const less = (radii: number[], sides: number[]): number[] =>
    radii.map((radius, corner) => Math.max(0, radius - inset[sides[corner]]));
  return { x: less(x, [3, 1, 1, 3]), y: less(y, [0, 0, 2, 2]) };
}

function stateOf(media: Media): MediaContent['state'] {
  if (media.localName === 'picture') return 'empty';
  if (media.localName !== 'img') return 'ready';
  if (!(media.currentSrc || media.src || media.srcset)) return 'empty';
  if (media.complete) return 'ready';
  return media.loading === 'lazy' ? 'lazy' : 'loading';
}

function obstacleOf(media: Media, hiddenWhole: boolean, inset: number[]): string | undefined {
  const style = getComputedStyle(media);
  if (media.matches(':fullscreen')) return 'it fills the screen';
  if (showsPoster(media)) return 'it shows its poster';
  if (hiddenWhole && media.matches(':focus-visible')) return 'it has a focus ring';
  if (hasShapedCorners(style)) return 'corner-shape';
  if (/\(/.test(style.getPropertyValue('object-view-box'))) return 'object-view-box';
  const shaped = style.maskImage !== 'none' || style.clipPath !== 'none';
  if (shaped && inset.some(Boolean)) return 'its mask or clip spans a border';
  if (!hiddenWhole && +style.opacity < 1 && hasBackground(style)) return 'it is painted as a group';
}

function placeMedia(media: Media, site: TargetSite, inset: number[]): { placement: Placement; placing: Placing } {
  const { target, mount, grid } = site;
  const style = getComputedStyle(media);
  const { place, exact, style: effects } = placeOn(media, mount, grid, inset);
  const [, , width, height] = place;
  const rounded = style.borderRadius === '0px' ? getComputedStyle(target.element) : style;
  const radii = innerRadii(cornerRadii(rounded, width + inset[1] + inset[3], height + inset[0] + inset[2]), inset);
  const fitted = objectPlace(media, style.objectFit, style.objectPosition, exact.slice(2));
  return {
    placement: { place, style: effects + radiiCss(radii) },
    placing: { placed: fitted && snapPlace(fitted, exact, [width, height], grid.ratio), radii: () => radii },
  };
}

/**
 * A filter leaves the page's own opacity readable. But once WebKitGTK has painted a large SVG through one, WebGL's
 * textures no longer change.
 */
const invisibleStyle = (): Omit<Keyframe, 'element'> =>
  isWebKit()
    ? { style: { maskImage: 'linear-gradient(#0000,#0000)' } }
    : { style: { filter: 'opacity(0)' }, adds: true };

function coveringOf(media: Media, inPlace: boolean, inset: number[]): OverlayStyles {
  const style = getComputedStyle(media);
  const hiddenWhole = !inPlace || media.localName === 'svg';
  const hidden: Keyframe = { element: media, ...(hiddenWhole ? invisibleStyle() : { style: MOVED_AWAY, adds: true }) };
  const common = { keyframes: [hidden], zIndex: style.zIndex, obstacle: obstacleOf(media, hiddenWhole, inset) };
  if (!inPlace) return common;
  // A picture that is painted first leaves a caption that is laid over the media on top.
  if (!hiddenWhole && !hasVideoParts(media)) return { ...common, level: hasBackground(style) ? 'after' : 'before' };
  const frame = hiddenWhole ? ['box-shadow', 'border-top', 'border-right', 'border-bottom', 'border-left'] : [];
  const outset = `inset:${inset.map((side) => `${-side}px`).join(' ')};`;
  const backing = outset + declare(style, [...BACKGROUND, 'border-radius', ...frame]);
  const rules = hiddenWhole
    ? []
    : [{ elements: [media], css: 'isolation:isolate!important;background:none!important' }];
  return { ...common, level: 'before', backing, rules };
}

export function readMedia(site: TargetSite, readSvg?: SvgReader): ContentMeasurement {
  const { child, inPlace } = site.target;
  const media = child as Media;
  const style = getComputedStyle(media);
  const padding = sidesOf(style, 'padding-*');
  const inset = sidesOf(style, 'border-*-width').map((width, side) => width + padding[side]);
  const { placement, placing } = inPlace
    ? placeMedia(media, site, inset)
    : { placement: {} as Placement, placing: {} as Placing };
  const svg = media.localName === 'svg' ? readSvg!(child as Element as SVGSVGElement) : undefined;
  const state = stateOf(media);
  const crisp = isCrisp(media);
  const covering = coveringOf(media, inPlace, inset);
  const file = [media.currentSrc, media.videoWidth, media.crossOrigin, svg?.key];
  return {
    content: { kind: 'media', state, source: media, svg, placing: { ...placing, crisp } },
    key: JSON.stringify([file, state, crisp, placing.placed, placing.radii?.(), placement.place?.slice(2)]),
    placement,
    covering: () => covering,
  };
}
