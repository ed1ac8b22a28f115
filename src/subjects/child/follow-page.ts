// Nothing reports that text has wrapped or that a style has changed. So content is measured again after whatever may
// have caused that, and on each frame for as long as it keeps changing.
import { lineage } from '../../core/lineage.js';
import type { Scope } from '../../core/scope.js';
import { overlayOf, type Covering } from './overlay.js';

/** Content as it was measured. */
export interface Reading {
  /** Differs whenever the picture must. */
  key: string;
  covering: Covering;
  /** The element whose transform the picture takes. */
  element?: Element;
}

// prettier-ignore
const EVENTS = [
  'transitionrun', 'animationstart', 'pointerover', 'pointerout', 'pointerdown', 'pointerup', 'focusin', 'focusout',
  'load', 'error', 'loadeddata', 'resize', 'toggle', 'change', 'slotchange',
];
const TRANSFORMS = ['transform', 'translate', 'rotate', 'scale'] as const;
const STILL = { transform: 'translate(0)', translate: '0px', rotate: '0deg', scale: '1' };

/** Client rectangles are transformed. An animation lifts the transforms for a moment, without touching the page's styles. */
export function untransformed<T>(element: Element, measure: () => T): T {
  const lifted = lineage(element).flatMap((each) => {
    const style = getComputedStyle(each);
    return TRANSFORMS.some((name) => style[name] !== 'none') ? each.animate([STILL, STILL], 1000) : [];
  });
  try {
    return measure();
  } finally {
    for (const animation of lifted) animation.cancel();
  }
}

function listen(root: HTMLElement, look: () => void, signal: AbortSignal): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView!;
  const line = lineage(root);
  const block = line.find((each) => !/^(inline|contents)$/.test(getComputedStyle(each).display)) ?? root;
  const everything = { attributes: true, childList: true, characterData: true, subtree: true };
  const edits = new MutationObserver(look);
  // A class or an attribute further up can be a theme. Text beside the tag moves it along its line.
  for (const each of line) edits.observe(each, { attributes: true });
  edits.observe(block, {
    childList: true,
    characterData: true,
    attributes: true,
    subtree: block !== ownerDocument.body,
  });
  edits.observe(root.querySelector('slot') ? ((root.getRootNode() as ShadowRoot).host ?? root) : root, everything);
  if (ownerDocument.head) edits.observe(ownerDocument.head, { childList: true });

  // An observer cannot watch inline boxes, but an unseen sample changes size with the font.
  const sample = Object.assign(ownerDocument.createElement('p'), { textContent: 'Hamburg fonts' });
  sample.style.cssText = 'position:absolute;top:0;margin:0;visibility:hidden;white-space:pre';
  root.shadowRoot!.getElementById('anchor')!.append(sample);
  const sizes = new view.ResizeObserver(look);
  for (const each of [sample, block, ...root.children]) sizes.observe(each);

  for (const type of EVENTS) root.addEventListener(type, look, { capture: true, passive: true, signal });
  view.addEventListener('resize', look, { signal });
  view.matchMedia('(prefers-color-scheme:dark)').addEventListener('change', look, { signal });
  ownerDocument.fonts.addEventListener('loadingdone', look, { signal });
  signal.addEventListener('abort', () => {
    edits.disconnect();
    sizes.disconnect();
    sample.remove();
    overlayOf(root).leavePage();
  });
}

/** A transition or an animation can stand still for a while, and then go on with no event. */
const isMoving = (root: Element, { element }: Reading): boolean =>
  root
    .getAnimations({ subtree: true })
    .some(
      (animation) =>
        animation.playState === 'running' &&
        ('transitionProperty' in animation || (animation.effect as KeyframeEffect).target === element),
    );

/** Measures content now, and makes a new plan whenever it would measure differently. */
export function useReading<T extends Reading>(scope: Scope, read: () => T): T {
  const { element: root, invalidate } = scope;
  const latest = { read, reading: read() };
  if (scope.owner.exported) return latest.reading;
  const follower = scope.own(['follow page', root.parentNode, [...root.children]], (signal) => {
    const state: { read(): Reading; reading: Reading } = latest;
    let requested = false;
    const check = (): void => {
      requested = false;
      if (signal.aborted || !root.isConnected) return;
      const before = state.reading;
      const now = state.read();
      state.reading = now;
      const moved = `${before.covering.place}${before.covering.style}` !== `${now.covering.place}${now.covering.style}`;
      if (now.key !== before.key) invalidate();
      else if (moved) overlayOf(root).follow(now.covering);
      if (moved || now.key !== before.key || isMoving(root, now)) look();
    };
    const look = (): void => {
      if (!requested) root.ownerDocument.defaultView!.requestAnimationFrame(check);
      requested = true;
    };
    listen(root, look, signal);
    return state;
  });
  return Object.assign(follower, latest).reading;
}
