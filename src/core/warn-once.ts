const said = new WeakMap<Element, Set<string>>();

/** Writes a warning in a tag's name, unless that tag has given it before. */
export function warnOnce(element: Element, message: string): void {
  const messages = said.get(element) ?? new Set();
  if (!messages.has(message)) console.warn(`<${element.localName}>: ${message}`);
  said.set(element, messages.add(message));
}
