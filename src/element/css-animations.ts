// A lazy chunk: animations that change a tag's CSS values without a transition that its probes would report.
import { lineage } from '../core/lineage.js';

/** Whether a CSS transition or animation on the element or around it is changing a colour or a custom property. */
export function isAnimated(element: Element): boolean {
  const changes = (animation: Animation): boolean =>
    animation.playState === 'running' &&
    animation.timeline === element.ownerDocument.timeline &&
    /"(color|--[^"]+)":/.test(JSON.stringify((animation.effect as KeyframeEffect).getKeyframes()));
  return lineage(element).some((each) => each.getAnimations().some(changes));
}

const watchers = new WeakMap<Node, () => void>();

function watchInside(parent: ParentNode): void {
  watchers.get(parent)?.();
  for (const child of [(parent as Element).shadowRoot, ...parent.children]) if (child) watchInside(child);
}

/** In Firefox, a change that comes from keyframes starts no transition. */
function animationStarted({ target }: Event): void {
  if (isAnimated(target as Element)) watchInside(target as Element);
}

/** Nor does one from `element.animate()`, which fires no event at all, so there a timer looks for new animations. */
const LOOK_MS = 200;
const polled = new Set<Element>();
const found = new WeakSet<Animation>();

const treesOf = (element: Element): Document[] => [element.getRootNode() as Document, element.ownerDocument];

function lookForAnimations(): void {
  for (const element of polled) if (!element.isConnected) polled.delete(element);
  for (const animation of [...new Set([...polled].flatMap(treesOf))].flatMap((tree) => tree.getAnimations())) {
    const { target } = animation.effect as KeyframeEffect;
    if (target && !found.has(animation) && animation.constructor.name === 'Animation') watchInside(target);
    found.add(animation);
  }
  if (polled.size) setTimeout(lookForAnimations, LOOK_MS);
}

/** Calls `watch` now if an animation is running on or around the element, and whenever one starts. */
export function watchAnimations(element: Element, watch: () => void): void {
  watchers.set(element, watch);
  for (const tree of treesOf(element)) tree.addEventListener('animationstart', animationStarted, true);
  if (isAnimated(element)) watch();
  if (!CSS.supports('-moz-appearance', 'none')) return;
  if (!polled.size) setTimeout(lookForAnimations, LOOK_MS);
  polled.add(element);
}
