/** The element and those that it is laid out in, innermost first, across slots and shadow roots. */
export function lineage(element?: Element | null): Element[] {
  const host = (element?.parentNode as ShadowRoot | null)?.host;
  return element ? [element, ...lineage(element.assignedSlot ?? element.parentElement ?? host)] : [];
}
