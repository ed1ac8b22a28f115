// A lazy chunk: all that a tag wraps, measured as one subject.
import { warnOnce } from '../../core/warn-once.js';
import type { ElementContent } from '../../subjects/content.js';
import { placeOn, untransformed } from '../geometry.js';
import { isHighlighted } from '../interference.js';
import type { OverlayStyles, ContentMeasurement, TargetSite } from '../measurement.js';
import type { Styles } from '../overrides.js';
import { boxOf } from '../read-box.js';
import { childrenOf, contentOf, declare, isText } from '../tree.js';
import { boxesIn, leftToBrowser, maskOf } from './mask.js';
import { isSubgrid } from './parts.js';
import { MAX_NODES, survey, type Edges, type Survey } from './survey.js';

const MASK = ['mask-image', 'mask-position', 'mask-size', 'mask-repeat'];
const PAINT = ['background-color', 'background-size', 'border-color', 'box-shadow'];
const NO_PAINT = { backgroundColor: '#0000', backgroundSize: '0 0', borderColor: '#0000', boxShadow: 'none' };

const hasWords = (element: Element): boolean => childrenOf(element).some((node) => isText(node) && node.data.trim());

/** The element to capture: the target, or its only child if the target is a tag that paints nothing itself. */
function rootOf({ target, mount }: TargetSite): HTMLElement {
  let root = target.child;
  if (!root || !mount.isIn(target.element) || boxOf({ ...target, kind: 'auto' }) === target.element)
    return target.element;
  while (getComputedStyle(root).display === 'contents' && contentOf(root).length === 1 && boxesIn(root).length)
    [root] = boxesIn(root);
  return root;
}

/** How a picture that lies inside the root hides it: part by part, since a mask on the root would hide the picture too. */
function hideParts({ root }: Survey) {
  const style = getComputedStyle(root);
  const zoom = root.currentCSSZoom || 1;
  const boxes = boxesIn(root);
  const origins = untransformed(root, () => {
    const { x, y } = root.getBoundingClientRect();
    return boxes.map((box) => box.getBoundingClientRect()).map((box) => [(box.x - x) / zoom, (box.y - y) / zoom]);
  });
  const styles = new Map<Element, string>(boxes.map((box) => [box, declare(getComputedStyle(box), MASK)]));
  styles.set(root, declare(style, PAINT));
  const words: Styles = {
    slot: { element: root, css: '-webkit-text-fill-color:#0000;text-shadow:none' },
    rules: [{ elements: boxes, css: `-webkit-text-fill-color:initial;text-shadow:${style.textShadow}` }],
  };
  const hide = (windows: Edges[], presence: number): Styles => ({
    ...(hasWords(root) && words),
    keyframes: [
      { element: root, style: NO_PAINT },
      ...boxes.map((element, n) => ({ element, style: maskOf(windows, presence, origins[n]) })),
    ],
  });
  return { styles, hide };
}

function obstacleOf({ root, tooLarge, edited, left }: Survey): string | undefined {
  const { display } = getComputedStyle(root);
  if (tooLarge) return 'it has too many elements';
  if (edited) return 'someone types in it';
  if (display === 'contents' || display === 'none') return 'it has no box';
  if (display === 'inline' && hasWords(root) && new Set(Array.from(root.getClientRects(), ({ y }) => y)).size > 1)
    return 'it breaks across lines';
  if (isSubgrid(root)) return 'it is a subgrid';
  if (left.some(({ element, files }) => element === root && !files)) return 'only the browser can paint it';
}

/** A tag that changes nothing at present takes no snapshots. */
function resting({ target, mount, grid }: TargetSite): ContentMeasurement {
  const { place } = placeOn(target.child ?? target.element, mount, grid);
  return {
    content: { kind: 'element', key: '', size: '' },
    key: 'resting',
    placement: { place },
    covering: () => ({ obstacle: 'it changes nothing' }),
  };
}

export function readElement(site: TargetSite): ContentMeasurement {
  const { target, mount, grid } = site;
  if (target.resting) return resting(site);
  const root = rootOf(site);
  const skips = (element: Element): boolean => mount.anchor.contains(element);
  const found = survey(root, skips);
  const [left, top, right, bottom] = found.area;
  const inset = [top, found.width - right, found.height - bottom, left];
  const { place, style } = placeOn(root, mount, grid, inset);
  const parts = mount.isIn(root) ? hideParts(found) : undefined;
  const zIndex = parts ? undefined : getComputedStyle(root).zIndex;
  const obstacle = obstacleOf(found);
  if (found.tooLarge) warnOnce(target.element, `it holds over ${MAX_NODES} elements, so the browser paints it`);
  const options = { ratio: grid.ratio, styles: parts?.styles, skips };
  const size = `${grid.ratio} ${place.slice(2)} ${left} ${top}`;
  const content: ElementContent = {
    kind: 'element',
    key: `${size} ${obstacle ?? found.summary}`,
    size,
    take: obstacle ? undefined : async () => (await import('./take-snapshot.js')).takeSnapshot(found, options),
  };

  function covering(_paint: unknown, presence = 1): OverlayStyles {
    const windows = leftToBrowser(found);
    const styles = parts?.hide(windows, presence) ?? {
      keyframes: [{ element: root, style: maskOf(windows, presence) }],
    };
    const selected = isHighlighted(root) ? 'a highlight' : undefined;
    return { ...styles, level: 'before', zIndex, fades: windows.length > 0, obstacle: obstacle ?? selected };
  }

  return {
    content,
    painted: root,
    key: content.key,
    placement: { place, style: `${style ?? ''}border-radius:0` },
    covering,
    state() {
      const now = survey(root, skips);
      return `${now.edited} ${now.summary}`;
    },
  };
}
