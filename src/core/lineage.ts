/** The element and those that it is laid out in, innermost first, across slots and shadow roots. */
export function lineage(element?: Element | null): Element[] {
  const host = (element?.parentNode as ShadowRoot | null)?.host;
  return element ? [element, ...lineage(element.assignedSlot ?? element.parentElement ?? host)] : [];
}

/** The element with this id in another's own tree, or else in its document. */
export const findById = (from: Element, id: string): Element | null =>
  (from.getRootNode() as Document).getElementById?.(id) ?? from.ownerDocument.getElementById(id);
