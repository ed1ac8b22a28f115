// What an element paints as its box, and how much of that can be drawn again.
import type { BoxPaint } from '../core/layout.js';
import type { BoxContent } from '../subjects/content.js';
import { cornerRadii, type Radii } from '../subjects/image/lengths.js';
import { placeOn, SIDES, sidesOf } from './geometry.js';
import type { OverlayStyles, ContentMeasurement, TargetSite } from './measurement.js';
import type { Target } from './target.js';
import { declare, isClear, MEDIA } from './tree.js';

/** The properties that place and paint a background, but for its clip. */
export const BACKGROUND = ['color', 'image', 'position', 'size', 'repeat', 'origin', 'blend-mode'].map(
  (name) => `background-${name}`,
);

/** Their content is not the page's to paint over a picture, so that lies on top. */
export const OPAQUE = `${MEDIA},iframe,object,input,select,textarea,progress,meter,table,thead,tbody,tfoot,tr,fieldset`;

export const hasBackground = (style: CSSStyleDeclaration): boolean =>
  !isClear(style.backgroundColor) || style.backgroundImage !== 'none';

export const radiiCss = ({ x, y }: Radii): string => `border-radius:${x.join('px ')}px/${y.join('px ')}px;`;

/** Whether the corners are anything but round or square. */
export const hasShapedCorners = (style: CSSStyleDeclaration): boolean =>
  style.borderRadius !== '0px' && !/^(round|superellipse\(1\))?$/.test(style.getPropertyValue('corner-shape'));

function paints(element: Element): boolean {
  const style = getComputedStyle(element);
  // A border on one side is a divider, or a heading's rule.
  const framed = sidesOf(style, 'border-*-width').filter(Boolean).length > 1 || style.boxShadow !== 'none';
  // An inline box that breaks across lines has no one outline.
  const broken = style.display === 'inline' && element.getClientRects().length > 1;
  return (framed || (hasBackground(style) && !style.backgroundClip.includes('text'))) && !broken;
}

/** The element whose box is the subject, if one is: the target or its only child, whichever paints one. */
export function boxOf({ kind, element, child }: Target): Element | undefined {
  if (kind === 'area') return element;
  if (kind !== 'box' && kind !== 'auto') return;
  const painted = [element, child].find((each) => each && paints(each));
  if (painted || element.matches(OPAQUE)) return painted ?? element;
  // A tag that has been given a size or padding has a box of its own.
  const { display, padding } = getComputedStyle(element);
  const hugsChild = /^(inline|contents)$/.test(display) || (padding === '0px' && element.localName.includes('-'));
  if (kind === 'box') return (hugsChild && child) || element;
}

const natives = new WeakMap<Element, boolean>();

/** A button keeps the browser's look until the page gives it a background or a border. */
function isNative(element: Element, style: CSSStyleDeclaration, { mount }: TargetSite): boolean {
  if (!element.matches('button') || style.appearance === 'none' || style.borderTopStyle === 'solid') return false;
  // The browser has other colours for these states, which cannot be told from the page's.
  if (natives.has(element) && element.matches(':hover,:active')) return natives.get(element)!;
  const sample = element.ownerDocument.createElement('button');
  Object.assign(sample, { hidden: true, disabled: element.matches(':disabled') });
  mount.root.append(sample);
  const look = (of: CSSStyleDeclaration): string =>
    declare(of, ['background-color', 'background-image', 'border-top-style', 'border-radius']);
  natives.set(element, look(getComputedStyle(sample)) === look(style));
  sample.remove();
  return natives.get(element)!;
}

function contentOf(element: Element, site: TargetSite, width: number, height: number): BoxContent {
  const style = getComputedStyle(element);
  const borders = sidesOf(style, 'border-*-width');
  const solid = SIDES.every((side, i) => !borders[i] || style.getPropertyValue(`border-${side}-style`) === 'solid');
  const plain =
    solid && style.borderImageSource === 'none' && !(style.borderCollapse === 'collapse' && element.matches('td,th'));
  // A picture inside an element that clips cannot reach its border.
  const clipped = site.mount.isIn(element) && style.overflow !== 'visible' && style.position !== 'fixed';
  const native = isNative(element, style, site);
  const radii = native ? { x: [2, 2, 2, 2], y: [2, 2, 2, 2] } : cornerRadii(style, width, height);
  const hasImage = style.backgroundImage !== 'none' || style.backgroundClip.includes('content');
  const frame = `border:solid #0000;border-width:${borders.join('px ')}px;padding:${sidesOf(style, 'padding-*').join('px ')}px;`;
  const named = style.backgroundImage.match(/\b(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g);
  const unknown = style.backgroundImage !== 'none' || element.matches('img,video,canvas');
  return {
    kind: 'box',
    width,
    height,
    radii,
    borders,
    fills: named ?? [unknown ? 'gray' : style.backgroundColor],
    padded: !style.backgroundClip.includes('border'),
    borderColors: plain && !clipped ? SIDES.map((side) => style.getPropertyValue(`border-${side}-color`)) : undefined,
    image: hasImage ? `${declare(style, [...BACKGROUND, 'background-clip'])}${frame}${radiiCss(radii)}` : undefined,
    native,
    opaque: element.matches(OPAQUE),
  };
}

/** Why no picture can lie on the box, or with `under`, between its paint and its content. */
function obstacleOf(element: Element, { mount }: TargetSite, under: boolean): string | undefined {
  const style = getComputedStyle(element);
  if (hasShapedCorners(style)) return 'corner-shape';
  if (style.display !== 'inline' && element.getClientRects().length > 1) return 'it breaks across columns';
  if (!under) return;
  if (style.backgroundImage !== 'none' && /fixed|local/.test(style.backgroundAttachment))
    return 'background-attachment';
  // These work on the element as a whole, and the picture beside it would show through its content.
  const { opacity, filter, mixBlendMode, maskImage, backdropFilter } = style;
  const grouped =
    +opacity < 1 || mixBlendMode !== 'normal' || maskImage !== 'none' || /opacity|blur|shadow/.test(filter);
  if (!mount.isIn(element) && (grouped || /blur/.test(backdropFilter))) return 'it is painted as a group';
}

/** Another picture lies between an element's background and its content. Beside it, one that `fills` the box replaces that. */
function areaCovering(element: Element, inside: boolean, zIndex: string | undefined, fills: boolean): OverlayStyles {
  const css = `isolation:isolate!important;${fills && !inside ? 'background:none!important' : ''}`;
  return { level: inside ? 'inside' : 'before', zIndex, rules: [{ elements: [element], css }] };
}

export function readBox(element: Element, site: TargetSite): ContentMeasurement {
  const { place, style } = placeOn(element, site.mount, site.grid);
  const content = contentOf(element, site, place[2], place[3]);
  const inside = site.mount.isIn(element);
  const zIndex = inside ? undefined : getComputedStyle(element).zIndex;
  const [overObstacle, underObstacle] = [false, true].map((under) => obstacleOf(element, site, under));
  const isArea = site.target.kind === 'area';
  const button = element.matches(':disabled') ? 'disabled' : 'enabled';

  function covering(paint?: BoxPaint): OverlayStyles {
    if (isArea) return areaCovering(element, inside, zIndex, !!paint);
    if (paint === 'over' || content.opaque) return { level: 'after', zIndex, obstacle: overObstacle };
    // These hide the paint and leave its colours readable: the background is kept to the glyphs, which cover it.
    const border =
      content.borderColors || content.native ? 'border-image:linear-gradient(#0000,#0000) 1!important' : '';
    return {
      level: inside ? 'inside' : 'before',
      zIndex,
      rules: [{ elements: [element], css: `isolation:isolate!important;background-clip:text!important;${border}` }],
      backing: paint === 'backed' ? content.image : undefined,
      button: paint === 'backed' && content.native ? button : undefined,
      obstacle: underObstacle,
    };
  }

  if (isArea)
    return { key: `${place.slice(2)}`, placement: { place, style: (style ?? '') + radiiCss(content.radii) }, covering };
  return { content, painted: element, key: JSON.stringify(content), placement: { place, style }, covering };
}
