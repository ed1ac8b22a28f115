// Hides an element as `visibility: hidden` does, on paper too, and changes none of its attributes.
import { holdStyle } from './fade.js';

const HIDDEN = { visibility: 'hidden', opacity: 0, interactivity: 'inert' };

/** It keeps its room, and takes no focus, click or screen reader. Gives the function that shows it again. */
export function conceal(element: Element): () => void {
  const animations = [holdStyle(element, HIDDEN)];
  // An element can make itself visible inside a hidden one.
  for (const inner of element.querySelectorAll('*'))
    if (getComputedStyle(inner).visibility === 'visible') animations.push(holdStyle(inner, HIDDEN));
  return () => animations.forEach((animation) => animation.cancel());
}
