// Attributes that nothing reads, and the warning for those that look mistyped.
import { nearestName } from '../core/nearest-name.js';
import { warnOnce } from '../core/warn-once.js';
import { attributeName } from '../params/param.js';
import type { ParamElement } from './param-element.js';

/** HTML's global attributes, and the one of the tag's own that differs from its property by more than hyphens. */
export const HTML_ATTRIBUTE =
  /^(id|class|style|title|lang|dir|hidden|slot|part|is|role|inert|nonce|popover|translate|draggable|tabindex|accesskey|autofocus|spellcheck|contenteditable|crossorigin|(data|aria)-.*)$/;

/** Listeners, microdata, and what frameworks and tools write, such as `v-if`, `@click`, `wire:key` and `_ngcontent`. */
const OTHERS_ATTRIBUTE = /^((key|ref|name|exportparts)$|item|(v|x|hx)-|ng|on)|^[^a-z]|[:.]/;

export interface StrayAttribute {
  readonly name: string;
  /** The tag's attribute that it looks like, if there is one. */
  readonly meant?: string;
}

/** Those of a tag's attributes that belong to neither it, HTML nor a framework. `uniforms` are more of its own. */
export function strayAttributes(element: HTMLElement, uniforms: readonly string[] = []): StrayAttribute[] {
  const { observedAttributes, params } = element.constructor as typeof ParamElement;
  const known = new Set([...observedAttributes, ...uniforms]);
  const unknown = element
    .getAttributeNames()
    .filter((name) => !known.has(name) && !HTML_ATTRIBUTE.test(name) && !OTHERS_ATTRIBUTE.test(name));
  if (!unknown.length) return [];
  const properties = new Set<string>();
  for (const property in element) properties.add(property.toLowerCase());
  const own = [...uniforms, ...Object.entries(params).map(([name, param]) => attributeName(name, param))];
  return unknown.filter((name) => !properties.has(name)).map((name) => ({ name, meant: nearestName(name, own) }));
}

/** A name that is like none of the tag's gets no warning, as it may be meant for the page's own styles or scripts. */
export function warnOfMistypedAttributes(element: HTMLElement, uniforms?: readonly string[]): void {
  for (const { name, meant } of strayAttributes(element, uniforms))
    if (meant) warnOnce(element, `it has no attribute "${name}". Did you mean "${meant}"?`);
}
