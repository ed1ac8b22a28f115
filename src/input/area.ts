import { oncePerPage } from '../core/once-per-page.js';
import type { ScopeOwner } from '../core/scope.js';

/** Where on the page a picture takes its input from. */
export interface InputArea {
  /** The element that the picture fills. The pointer's place and the scroll's progress are measured in it. */
  readonly box: HTMLElement;
  /** The element that the visitor hovers, presses and focuses. */
  readonly target: HTMLElement;
}

const areas = oncePerPage('input areas', () => new WeakMap<Element, InputArea>());

/** An outermost tag calls this when it gets its box. */
export function setInputArea(tag: HTMLElement, area: InputArea): void {
  areas.set(tag, area);
}

/** The area of an outermost tag, such as `scope.element`. Until it has a box, that is the tag itself. */
export const inputAreaOf = (tag: HTMLElement): InputArea => areas.get(tag) ?? { box: tag, target: tag };

/**
 * The tags whose picture is drawn by the pointer. One that is hidden and an input of others has no box, so each user gets
 * a picture of its own, which follows the pointer across that user's box.
 */
export const pointerDrawn = oncePerPage('pointer-drawn tags', () => new WeakSet<Element>());

/** The box across which pointers draw a plan's picture. */
export function pointerBoxOf({ element, users }: ScopeOwner): HTMLElement {
  const [user] = users ?? [];
  return user && element.hidden && pointerDrawn.has(element) ? pointerBoxOf(user) : inputAreaOf(element).box;
}
