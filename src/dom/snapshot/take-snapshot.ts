// A lazy chunk: the picture of an element, by SnapDOM (https://github.com/zumerlab/snapdom).
import { snapdom, type CaptureContext, type SnapdomPlugin } from '@zumer/snapdom';
import { isWebKit } from '../../core/engine.js';
import type { Snapshot } from '../../subjects/content.js';
import { isElement, ours } from '../tree.js';
import { copyField, repairControl } from './controls.js';
import { contextOf, intoLevels, levelOf, withLiveParts, type Level, type Substitute } from './live-parts.js';
import { keepNumber } from './markers.js';
import { leftToBrowser } from './mask.js';
import { hasInnerState, IN_TOP_LAYER, isLive, isOutOfReach, isReadable, tryFile, type LivePart } from './parts.js';
import {
  animatedStyleOf,
  fillInAttributes,
  keepMargin,
  rootLimitsOf,
  scrollbarStyleOf,
  tableHeightOf,
  textColorOf,
} from './repairs.js';
import type { Survey } from './survey.js';
import { softwareCanvas, turnedShadowsOf, turnsShadowsOver, zoomed } from './webkit.js';

export interface SnapshotOptions {
  /** Pixels for each CSS pixel. */
  readonly ratio: number;
  /** Elements that are left out, such as the picture that will show the snapshot. */
  readonly skips?: (element: Element) => boolean;
  /** Declarations for elements whose own styles are overridden at present. */
  readonly styles?: ReadonlyMap<Element, string>;
  readonly substitute?: Substitute;
  /** The element will not be there to paint what cannot be captured, so no gaps are left for that. */
  readonly alone?: boolean;
}

/** Whoever shows the picture gives it these, so that they can change without a new one. */
const PLAIN_ROOT = `transform:none;translate:none;rotate:none;scale:none;opacity:1;filter:none;clip-path:none;mask:none;
mix-blend-mode:normal`;

const DECODING_MS = 200;

/** With `invalidate`, SnapDOM keeps a new copy of the fonts for each of 150 captures. So its caches are emptied this often. */
const CAPTURES_CACHED = 16;
let captures = 0;

/** An empty box in place of an element. */
function standIn(element: Element, color: string): Element {
  const box = document.createElement('span');
  const { display, width, height } = getComputedStyle(element);
  box.style.cssText = `display:${display === 'inline' ? 'inline-block' : display};width:${width};height:${height}`;
  if (color) box.style.setProperty('background', `${color} content-box`, 'important');
  return box;
}

function addStyle(clone: HTMLElement, css: string): void {
  clone.style.cssText += `;${css.split(/;\s*/).filter(Boolean).join('!important;')}!important`;
}

function pluginFor(found: Survey, options: SnapshotOptions, paint: (part: LivePart) => string): SnapdomPlugin {
  const { root, width, height } = found;
  const unreadable = new Set(found.left.filter(({ files }) => !files?.every(isReadable)).map(({ element }) => element));

  async function restyle({ clone, nodeMap }: CaptureContext): Promise<void> {
    const turns = isWebKit() && (await turnsShadowsOver());
    for (const [copy, element] of nodeMap as Map<HTMLElement, Element>) {
      if (!isElement(element as Node)) continue;
      if (keepMargin(copy, element, root) && getComputedStyle(root).display === 'block')
        addStyle(clone as HTMLElement, 'display:flow-root');
      fillInAttributes(copy, element);
      const styles = [
        element !== root && animatedStyleOf(element as HTMLElement),
        tableHeightOf(element),
        scrollbarStyleOf(element as HTMLElement),
        textColorOf(element, root),
        repairControl(copy, element),
        turns && turnedShadowsOf(element),
        options.styles?.get(element),
      ];
      for (const css of styles) if (css) addStyle(copy, css);
      // Every computed style has been copied, and SnapDOM's rewriting of our selectors would only add wrong ones.
      if (ours.roots.has(element) || ours.holders.has(element)) copy.querySelector(':scope>style[data-sd]')?.remove();
    }
    keepNumber(clone as HTMLElement, root);
    // No margin collapses out of a page's root, as it would out of the copy.
    if (root.matches(':root') && getComputedStyle(root).display === 'block')
      addStyle(clone as HTMLElement, 'display:flow-root');
    const inline = getComputedStyle(root).display === 'inline' && root.children.length > 0;
    addStyle(clone as HTMLElement, rootLimitsOf(root) + PLAIN_ROOT);
    if (inline && getComputedStyle(root.children[0]).display !== 'inline')
      addStyle(clone as HTMLElement, `display:block;width:${width}px;height:${height}px`);
  }

  return {
    name: 'shader-elements',
    resolveNode(element) {
      if (options.skips?.(element) || (element !== root && element.matches(IN_TOP_LAYER))) return null;
      if (isLive(element)) return standIn(element, paint(element));
      const field = copyField(element);
      // Such a field keeps a copy, so that its line is laid out as on the page.
      if (field || hasInnerState(element)) return field;
      if (isOutOfReach(element) || (element.localName === 'img' && unreadable.has(element)))
        return standIn(element, '');
    },
    // SnapDOM copies the clone for each `backdrop-filter`, and puts masks and backgrounds in after that.
    afterClone: restyle,
    beforeRender: restyle,
    afterRender(context) {
      if (isWebKit() && options.ratio !== 1)
        context.dataURL = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(zoomed(context.svgString!, options.ratio))}`;
    },
  };
}

/** The rectangle of the page for which SnapDOM captures `area`. It allows for a scaled element by itself. */
function clipOf({ root, area: [left, top, right, bottom] }: Survey) {
  const box = root.getBoundingClientRect();
  const { scrollX, scrollY } = root.ownerDocument.defaultView!;
  const scaleOf = (shown: number, laidOut: number): number =>
    laidOut && Math.abs(shown - laidOut) >= 1 ? shown / laidOut : 1;
  const across = scaleOf(box.width, root.offsetWidth);
  const down = scaleOf(box.height, root.offsetHeight);
  return {
    x: scrollX + box.left + left * across,
    y: scrollY + box.top + top * down,
    width: Math.ceil(right - left) * across,
    height: Math.ceil(bottom - top) * down,
  };
}

async function capture(found: Survey, options: SnapshotOptions, paint: (part: LivePart) => string) {
  const { ratio } = options;
  const [left, top, right, bottom] = found.area;
  captures++;
  const result = await snapdom(found.root, {
    clip: clipOf(found),
    dpr: ratio,
    outerShadows: true,
    reconcile: true,
    invalidate: true,
    cache: captures % CAPTURES_CACHED ? 'soft' : 'disabled',
    placeholders: false,
    plugins: [pluginFor(found, options, paint)],
  });
  const picture = contextOf(Math.round((right - left) * ratio) || 1, Math.round((bottom - top) * ratio) || 1);
  const size = { width: Math.round(result.meta.vbW * ratio), height: Math.round(result.meta.vbH * ratio), dpr: 1 };
  if (isWebKit() && result.url.includes(encodeURIComponent('data:image/'))) {
    // WebKit starts to decode the images in an SVG when that is first drawn, and reports no end to it.
    await result.toCanvas({ ...size, canvas: softwareCanvas() });
    await new Promise((resolve) => setTimeout(resolve, DECODING_MS));
  }
  const canvas = await result.toCanvas(isWebKit() ? { ...size, canvas: softwareCanvas() } : {});
  picture.drawImage(canvas, Math.round(-result.meta.contentX * ratio), Math.round(-result.meta.contentY * ratio));
  picture.setTransform(ratio, 0, 0, ratio, -left * ratio, -top * ratio);
  const gaps = options.alone || options.styles?.has(found.root) ? [] : leftToBrowser(found);
  for (const [x0, y0, x1, y1] of gaps)
    picture.clearRect(Math.ceil(x0), Math.ceil(y0), Math.floor(x1) - Math.ceil(x0), Math.floor(y1) - Math.ceil(y0));
  return picture;
}

/** The picture of a survey's `area`. */
export async function takeSnapshot(found: Survey, options: SnapshotOptions): Promise<Snapshot> {
  // SnapDOM must not be asked for its sample in the middle of another capture.
  if (isWebKit()) await turnsShadowsOver();
  const files = found.left.flatMap(({ files = [] }) => files);
  if (files.length) await Promise.all(files.map(tryFile));
  const base = await capture(found, options, () => '');
  if (!found.live.length) return { source: await createImageBitmap(base.canvas) };
  const levels: Level[] = [];
  for (const parts of intoLevels(found.live)) {
    const painted = (color: string) =>
      capture(found, options, (part) => (parts.some(({ element }) => element === part) ? color : ''));
    const [black, white] = await Promise.all([painted('black'), painted('white')]);
    levels.push(levelOf(parts, black, white));
  }
  return withLiveParts(base, levels, options.substitute);
}
