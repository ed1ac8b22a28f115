/** The nodes that hold one picture, in a shadow root of ours. */
export interface Mount {
  readonly root: ShadowRoot;
  /** A point that moves with the content. A picture that lies in place is measured from it. */
  readonly anchor: HTMLElement;
  /** It holds the canvas. */
  readonly box: HTMLElement;
  /** Whether the picture lies inside this element, and so shares its transform, its opacity and its clip. */
  isIn(element: Element): boolean;
  /** Puts the picture before or after the content, which is the order in which positioned boxes are painted. */
  setFirst(first: boolean): void;
  isFirst(): boolean;
}

/**
 * A slot stands between an element and its children, which would otherwise lose what they take by `inherit`. The slot's
 * `width` and `height` also tell what the page has given the element.
 */
// prettier-ignore
export const SLOT_STYLE = [
  'width', 'height', 'min-width', 'min-height', 'max-width', 'max-height', 'box-sizing', 'border', 'border-radius',
  'background', 'box-shadow', 'gap', 'align-items', 'justify-content', 'flex-direction', 'text-overflow',
].map((name) => `${name}:inherit;`).join('');

/** Adds a picture's nodes to the end of a shadow root. */
export function createMount(root: ShadowRoot): Mount {
  const [pin, anchor] = ['pin', 'anchor'].map((id) => Object.assign(document.createElement('span'), { id }));
  const box = document.createElement('div');
  root.appendChild(pin).appendChild(anchor).append(box);
  return {
    root,
    anchor,
    box,
    isIn: (element) => element === root.host,
    setFirst: (first) => root[first ? 'prepend' : 'append'](pin),
    isFirst: () => root.firstChild === pin,
  };
}
