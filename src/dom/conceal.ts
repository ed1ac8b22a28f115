// Hides an element as `visibility: hidden` does, on paper too, and changes none of its attributes.

const HIDDEN = { visibility: 'hidden', opacity: 0, interactivity: 'inert' };

/** Lays styles over an element's own until the animation is cancelled. */
export function holdStyle(element: Element, style: Keyframe): Animation {
  const animation = element.animate([style, style], { fill: 'both' });
  animation.persist();
  return animation;
}

/** It keeps its room, and takes no focus, click or screen reader. Gives the function that shows it again. */
export function conceal(element: Element): () => void {
  const animations = [holdStyle(element, HIDDEN)];
  // An element can make itself visible inside a hidden one.
  for (const inner of element.querySelectorAll('*'))
    if (getComputedStyle(inner).visibility === 'visible') animations.push(holdStyle(inner, HIDDEN));
  return () => animations.forEach((animation) => animation.cancel());
}
