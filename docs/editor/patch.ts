// Makes the DOM follow a markup tree, keeping each element that it can, so that tags play on through an edit.
import { urlOf } from './files.js';
import { isFile, type Markup } from './markup.js';

/** The attributes that were last written to an element. Those that a tag sets on itself are left alone. */
const written = new WeakMap<Element, Map<string, string>>();

function patchAttributes(target: Element, { attributes }: Markup): void {
  const before = written.get(target) ?? new Map<string, string>();
  const now = new Map<string, string>();
  for (const [name, value] of Object.entries(attributes)) {
    const text = isFile(value) ? urlOf(value) : value;
    if (typeof text === 'string') now.set(name, text);
  }
  for (const name of before.keys()) if (!now.has(name)) target.removeAttribute(name);
  for (const [name, text] of now) if (text !== before.get(name)) target.setAttribute(name, text);
  written.set(target, now);
}

export function patchChildren(parent: ParentNode & Node, children: Markup['children']): void {
  children.forEach((child, i) => {
    const old: ChildNode | undefined = parent.childNodes[i];
    let node: Node;
    if (typeof child === 'string') {
      // A script is printed with a line break first, which the count of its lines leaves out.
      const text = parent instanceof HTMLScriptElement ? `\n${child}` : child;
      node = old instanceof Text ? old : new Text();
      if (node.nodeValue !== text) node.nodeValue = text;
    } else {
      const target = old instanceof Element && old.localName === child.tag ? old : document.createElement(child.tag);
      patchAttributes(target, child);
      patchChildren(target, child.children);
      node = target;
    }
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild!.remove();
}
