// The styles that the page gives the elements of an <svg>, as text for their copies.
import { isSmil } from '../../media/svg/svg-motion.js';
import { INHERITED } from '../../media/svg/svg-style.js';

export type Passed = Record<string, string>;

// prettier-ignore
const PASSED_DOWN = [
  ...INHERITED, 'color', 'stroke-linejoin', 'stroke-dasharray', 'stroke-dashoffset', 'stroke-miterlimit', 'paint-order',
  'font-family', 'font-size', 'font-weight', 'font-style', 'font-stretch', 'font-variant', 'font-variation-settings',
  'font-feature-settings', 'letter-spacing', 'word-spacing', 'text-anchor', 'text-transform', 'dominant-baseline',
  'direction', 'shape-rendering', 'marker-start', 'marker-mid', 'marker-end',
];

/** Properties that are not inherited, and their initial values. */
// prettier-ignore
const OWN = Object.entries({
  opacity: '1', 'stop-color': 'rgb(0, 0, 0)', 'stop-opacity': '1', filter: 'none', 'clip-path': 'none',
  'mix-blend-mode': 'normal', 'vector-effect': 'none', translate: 'none', rotate: 'none', scale: 'none',
  'flood-color': 'rgb(0, 0, 0)', 'flood-opacity': '1',
});

/** Some browsers spell a reference within the document as a whole URL. */
const valueOf = (computed: CSSStyleDeclaration, name: string): string =>
  computed.getPropertyValue(name).replace(/url\("[^#"]*#/, 'url("#');

/** What lies in a `<foreignObject>` is laid out by the page's CSS, and needs all of it. */
export function htmlStyle(element: Element): string {
  const computed = getComputedStyle(element);
  return [...computed].map((name) => `${name}:${computed.getPropertyValue(name)}`).join(';');
}

/** Only what differs from the parent is written down, so that a symbol still inherits from its `<use>`. */
export function pageStyle(element: SVGElement, parent?: Passed): { passed: Passed; text: string } {
  const computed = getComputedStyle(element);
  const passed: Passed = {};
  let text = '';
  // The copy runs its own SMIL animations, from the values that lie under them.
  const animated = [...element.children].flatMap((child) =>
    isSmil({ name: child.localName }) ? child.getAttribute('attributeName') : [],
  );
  const write = (name: string, value: string, unwritten?: string): void => {
    if (!value || animated.includes(name)) return;
    const own = element.style.getPropertyValue(name) || element.getAttribute(name);
    // In a symbol, these take their value where it is used.
    if (own && /currentcolor|var\(|context-|inherit/i.test(own) && element.closest('symbol,defs')) return;
    if (own || value !== unwritten) text += `;${name}:${value}`;
  };

  for (const name of PASSED_DOWN) {
    passed[name] = valueOf(computed, name);
    // A tag that is hidden still has its picture.
    if (parent || name !== 'visibility') write(name, passed[name], parent?.[name]);
  }
  if (!parent) return { passed, text };

  const before = text.length;
  for (const [name, initial] of OWN) write(name, valueOf(computed, name), initial);
  if (!element.hasAttribute('mask') && !element.style.maskImage) write('mask', valueOf(computed, 'mask-image'), 'none');
  if (element instanceof SVGGraphicsElement && element.localName !== 'symbol') {
    if (computed.display === 'none') write('display', 'none');
    if (computed.transform !== 'none' && !element.hasAttribute('transform')) write('transform', computed.transform);
    if (/;(transform|rotate|scale):/.test(text.slice(before)))
      text += `;transform-box:${computed.transformBox};transform-origin:${computed.transformOrigin}`;
  }
  return { passed, text };
}

/** Calls `read` while the CSS animations in `svg` are at their ends, and endless ones at their starts. */
export function whileSettled<T>(svg: Element, read: () => T): T {
  const running = svg.getAnimations({ subtree: true }).filter(({ currentTime }) => typeof currentTime === 'number');
  const times = running.map(({ currentTime }) => currentTime);
  for (const animation of running) {
    const end = animation.effect!.getComputedTiming().endTime as number;
    animation.currentTime = isFinite(end) ? end : 0;
  }
  try {
    return read();
  } finally {
    // The page sees nothing of this: events and promises go by the time that is left when the script ends.
    running.forEach((animation, i) => {
      animation.currentTime = times[i];
    });
  }
}
