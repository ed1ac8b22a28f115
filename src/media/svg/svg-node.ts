export interface SvgNode {
  /** As written, with any prefix. */
  tag: string;
  /** Without the prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (SvgNode | string)[];
}

export const element = (name: string, attributes: SvgNode['attributes'] = {}, children: SvgNode['children'] = []) =>
  ({ tag: name, name, attributes, children }) as SvgNode;

/** The attribute that holds a link. Any prefix may stand for the XLink namespace. */
export const hrefName = ({ attributes }: SvgNode): string =>
  ('href' in attributes ? undefined : Object.keys(attributes).find((name) => name.endsWith(':href'))) ?? 'href';

export const elementsOf = (node: SvgNode) => node.children.filter((child) => typeof child !== 'string');

/** Every element, in document order. */
export function descendants(node: SvgNode, list: SvgNode[] = []): SvgNode[] {
  list.push(node);
  for (const child of elementsOf(node)) descendants(child, list);
  return list;
}

/** Whether the text of an attribute or of a style sheet matches. */
export const mentions = (nodes: SvgNode[], pattern: RegExp): boolean =>
  nodes.some(
    ({ name, attributes, children }) =>
      Object.values(attributes).some((value) => pattern.test(value)) ||
      (name === 'style' && pattern.test(children.join(''))),
  );
