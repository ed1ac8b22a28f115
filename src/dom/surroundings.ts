// What plans ask about the page round a picture.
import { identity } from '../core/identity.js';
import { lineage } from '../core/lineage.js';
import type { LabelLine } from '../subjects/content.js';
import type { TextStyle } from '../subjects/text/text-vector.js';
import { childrenOf, isClear, isElement, isText, ours } from './tree.js';

// prettier-ignore
const TEXT_STYLE = [
  'fontFamily', 'fontSize', 'fontStyle', 'fontWeight', 'fontStretch', 'fontVariantCaps', 'fontKerning', 'letterSpacing',
  'wordSpacing', 'lineHeight', 'textAlign', 'textTransform', 'direction', 'color',
] as const;

/** The lines of a longer label are not all read. */
const MOST_LABEL_LINES = 200;

export function textStyleOf(element: Element): TextStyle {
  const style = getComputedStyle(element);
  return Object.fromEntries(TEXT_STYLE.map((name) => [name, style[name]]));
}

export const isCrisp = (element: Element): boolean => /pixelated|crisp/.test(getComputedStyle(element).imageRendering);

export function contentNameOf(element: Element): string {
  const svg = element.querySelector('svg');
  const sources = Array.from(element.querySelectorAll<HTMLImageElement>('img,video'), ({ src }) => src);
  return `${[svg && identity(svg), sources, element.textContent]}`;
}

const isOpaque = (color: string): boolean => !/^rgba|\//.test(color);

/** The page's own colour where nothing paints one. */
function canvasColor({ documentElement, defaultView }: Document): string {
  const { colorScheme } = getComputedStyle(documentElement);
  const prefersDark = defaultView?.matchMedia('(prefers-color-scheme:dark)').matches;
  return colorScheme.includes('dark') && (prefersDark || !colorScheme.includes('light')) ? '#121212' : 'white';
}

/**
 * The colours that these elements paint, innermost first, as a list from the back whose first is opaque. It is
 * `undefined` where an image shows, or the picture of a tag for which `paints` holds.
 */
export function backgroundOf(elements: Element[], paints: (element: Element) => boolean): string[] | undefined {
  const colors: string[] = [];
  for (const element of elements) {
    const { backgroundColor, backgroundImage, backgroundClip } = getComputedStyle(element);
    if (paints(element)) return;
    if (backgroundClip.includes('text')) continue;
    if (backgroundImage !== 'none') return;
    if (!isClear(backgroundColor)) colors.unshift(backgroundColor);
    if (isOpaque(backgroundColor)) return colors;
  }
  return [canvasColor(elements[0]?.ownerDocument ?? document), ...colors];
}

/** The lines of text inside `element`, as they lie on `box`. Text on a background of its own is left out. */
export function labelOf(element: Element, box: HTMLElement, owner: Element): LabelLine[] {
  const lines: LabelLine[] = [];
  const range = element.ownerDocument.createRange();
  const origin = box.getBoundingClientRect();
  const scale = box.offsetWidth / origin.width || 1;
  const behind = lineage(owner);

  function visit(parent: Element): void {
    const { color, backgroundColor, visibility, display } = getComputedStyle(parent);
    if (display === 'none' || (isOpaque(backgroundColor) && !behind.includes(parent))) return;
    for (const node of childrenOf(parent)) {
      if (lines.length >= MOST_LABEL_LINES) return;
      if (isElement(node) && !(ours.tags.has(node) && !node.textContent.trim())) visit(node);
      if (!isText(node) || !node.data.trim() || visibility !== 'visible' || isClear(color)) continue;
      range.selectNodeContents(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        const [left, top, across, down] = [x - origin.x, y - origin.y, width, height].map((length) =>
          Math.round(length * scale),
        );
        if (across && down) lines.push({ color, area: [left, top, across, down] });
      }
    }
  }

  visit(element);
  return lines;
}
