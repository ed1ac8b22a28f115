// What an element paints as its box, and how much of that can be drawn again.
import type { Content } from '../../core/layout.js';
import { BACKGROUND } from '../child/background.js';
import { coverElement, declare, SIDES, sidesOf } from '../child/element-box.js';
import type { Reading } from '../child/follow-page.js';
import { overlayOf } from '../child/overlay.js';
import { cornerRadii, type Radii } from '../image/lengths.js';

export interface BoxReading extends Reading {
  element: Element;
  /** In CSS pixels, like the radii and the borders, which go clockwise from the top. */
  width: number;
  height: number;
  radii: Radii;
  borders: number[];
  /** The background's colour, or the colours that an image of it names. */
  fills: string[];
  /** Whether the background stops at the border. */
  padded: boolean;
  /** Missing unless the border is a plain line. */
  borderColors?: string[];
  /** Declarations that paint a background which has an image. */
  image?: string;
  /** The browser paints it as a control of its own. */
  native: boolean;
}

/** Their content is not the page's to paint over a picture, so that lies on top. */
export const OPAQUE = 'img,picture,svg,video,canvas,iframe,object,input,select,textarea,progress,meter,table,fieldset';

const isClear = (color: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);

function paints(root: HTMLElement, element: Element): boolean {
  const style = getComputedStyle(element);
  const filled = !isClear(style.backgroundColor) || style.backgroundImage !== 'none';
  const framed = sidesOf(style, 'border-*-width').some(Boolean) || style.boxShadow !== 'none';
  const clip = overlayOf(root).original(element, 'background-clip');
  // An inline box that breaks across lines has no one outline.
  const broken = style.display === 'inline' && element.getClientRects().length > 1;
  return (framed || (filled && !clip.includes('text'))) && !broken;
}

/** The tag, or else its only child, if it paints a background, a border or a shadow. */
export const paintedBox = (root: HTMLElement, { child }: Content): Element | undefined =>
  [root, child].find((element) => element && paints(root, element));

const natives = new WeakMap<Element, boolean>();

/** A button keeps the browser's look until the page gives it a background or a border. */
function isNative(element: Element, style: CSSStyleDeclaration): boolean {
  if (!element.matches('button') || style.appearance === 'none' || style.borderTopStyle === 'solid') return false;
  // The browser has other colours for these states, which cannot be told from the page's.
  if (natives.has(element) && element.matches(':hover,:active')) return natives.get(element)!;
  const sample = element.ownerDocument.createElement('button');
  Object.assign(sample, { hidden: true, disabled: element.matches(':disabled') });
  element.parentElement?.shadowRoot?.append(sample);
  const look = (of: CSSStyleDeclaration): string =>
    declare(of, ['background-color', 'background-image', 'border-top-style', 'border-radius']);
  natives.set(element, look(getComputedStyle(sample)) === look(style));
  sample.remove();
  return natives.get(element)!;
}

export function readBox(root: HTMLElement, element: Element): BoxReading {
  const style = getComputedStyle(element);
  const overlay = overlayOf(root);
  const covering = coverElement(root, element);
  const [, , width, height] = covering.place;
  const borders = sidesOf(style, 'border-*-width');
  const plain =
    overlay.original(element, 'border-image-source') === 'none' &&
    SIDES.every((side, i) => !borders[i] || style.getPropertyValue(`border-${side}-style`) === 'solid');
  const native = isNative(element, style);
  const radii = native ? { x: [2, 2, 2, 2], y: [2, 2, 2, 2] } : cornerRadii(style, width, height);
  const clip = overlay.original(element, 'background-clip');
  const image =
    style.backgroundImage === 'none'
      ? undefined
      : `${declare(style, [...BACKGROUND, 'background-size'])}background-clip:${clip};border:solid #0000;border-width:${borders.join('px ')}px;`;
  const named = image && style.backgroundImage.match(/\b(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g);
  const paint = {
    width,
    height,
    radii,
    borders,
    fills: image ? named || ['gray'] : [style.backgroundColor],
    padded: !clip.includes('border'),
    borderColors: plain ? SIDES.map((side) => style.getPropertyValue(`border-${side}-color`)) : undefined,
    image,
    native,
  };
  return { ...paint, element, covering, key: JSON.stringify(paint) + covering.level };
}
