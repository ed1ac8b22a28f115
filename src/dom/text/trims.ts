// The lines, shadows and outlines of text that moves. The browser would leave them behind, so they are drawn too.
import { lineage } from '../../core/lineage.js';
import { fontSizeOf, type Trim } from '../../subjects/text/lettering.js';
import type { Rule } from '../overrides.js';
import type { FoundText, StyledText } from './text-nodes.js';

const SHADOW = /(\w+\([^)]*\)) (\S+)px (\S+)px (\S+)px/g;
/** In ems above the baseline. */
const HEIGHTS: Record<string, number> = { overline: 0.95, 'line-through': 0.33 };

/** The elements whose lines run through some text, as far as those hold no other text than the target's. */
function decoratorsOf(inner: Element, target: Element): Element[] {
  const found: Element[] = [];
  for (const element of lineage(inner)) {
    const { textDecorationLine, display } = getComputedStyle(element);
    const isOwn = (): boolean => target.contains(element) || element.textContent.trim() === target.textContent.trim();
    if (textDecorationLine !== 'none' && isOwn()) found.push(element);
    // No line of an ancestor reaches into a box such as an inline block.
    if (display.startsWith('inline-')) break;
  }
  return found;
}

/** Browsers do not tell where they put a line that is `auto`, so this is within a pixel or two of theirs. */
function linesOf(element: Element, ratio: number): Trim['lines'] {
  const style = getComputedStyle(element);
  const em = fontSizeOf(style);
  const lengthOf = (value: string): number => parseFloat(value) * (value.endsWith('%') ? em / 100 : 1) * ratio;
  const thickness = Math.max(1, Math.floor(lengthOf(style.textDecorationThickness) || (em * ratio) / 10));
  const offset = lengthOf(style.textUnderlineOffset);
  const gap = Number.isNaN(offset) ? Math.ceil(thickness / 2) : offset;
  return style.textDecorationLine.split(' ').map((kind) => ({
    top: Math.round(kind in HEIGHTS ? -HEIGHTS[kind] * em * ratio - thickness / 2 : gap),
    thickness,
    color: style.textDecorationColor,
    style: style.textDecorationStyle,
    skipsInk: kind === 'underline' && style.textDecorationSkipInk !== 'none',
  }));
}

const parentOf = ({ node }: StyledText): Element => node.parentElement ?? (node.getRootNode() as ShadowRoot).host;

/** `undefined` for text that has only its glyphs. */
export function trimOf(text: StyledText, target: Element, ratio: number): Trim | undefined {
  const { textShadow, webkitTextStrokeWidth, webkitTextStrokeColor } = text.style;
  const lines = decoratorsOf(parentOf(text), target).flatMap((element) => linesOf(element, ratio));
  const shadows = Array.from(textShadow.matchAll(SHADOW), ([, color, x, y, blur]) => ({
    x: +x * ratio,
    y: +y * ratio,
    blur: +blur * ratio,
    color,
  }));
  const width = parseFloat(webkitTextStrokeWidth) * ratio;
  if (!lines.length && !shadows.length && !width) return;
  return { lines, shadows, stroke: width ? { width, color: webkitTextStrokeColor } : undefined };
}

/** Hides the browser's own. */
export function hideTrims({ texts }: FoundText, target: Element): Rule[] {
  const parents = [...new Set(texts.map(parentOf))];
  const decorators = new Set(parents.flatMap((parent) => decoratorsOf(parent, target)));
  const shaded = texts.some(({ style }) => style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth));
  return [
    { elements: [...decorators], css: 'text-decoration-color:transparent!important' },
    {
      elements: shaded ? [target] : [],
      css: 'text-shadow:none!important;-webkit-text-stroke-color:transparent!important',
      select: (selector) => `${selector},${selector} *`,
    },
  ];
}
