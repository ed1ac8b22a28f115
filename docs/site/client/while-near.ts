const actions = new WeakMap<Element, (near: boolean) => void>();

const observer = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => actions.get(target)!(isIntersecting)),
  { rootMargin: '200px' },
);

/** Calls `enter` each time that the element comes near the screen, and `leave` each time that it goes away. */
export function whileNear(element: Element, enter: () => void, leave?: () => void): void {
  actions.set(element, (near) => (near ? enter() : leave?.()));
  observer.observe(element);
}
