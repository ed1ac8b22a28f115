import type { Layout } from '../core/layout.js';
import { oncePerPage } from '../core/once-per-page.js';

/**
 * `contain` lets the box size itself as an image does, from a natural width and a ratio, while children can still make
 * it taller. The picture lies under the children, in the padding box.
 */
const BASE = `:host{display:inline-block;position:relative;contain:layout inline-size;min-width:0}:host([hidden]){display:none}
div,canvas{position:absolute;inset:0;border-radius:inherit}div{z-index:-1;transition:visibility 1ms step-start}
canvas{width:100%;height:100%}`;

export const LAYER_STYLE = ':host{display:contents!important}div{display:none}';

type Side = number | string | null;

/** The rules for an outermost tag. They are in the shadow root, so any rule of the page wins. */
export function boxStyle(natural: readonly [number, number], width: Side, height: Side, layout: Layout): string {
  const length = (name: string, side: Side): string =>
    side === null ? '' : `${name}:${side}${typeof side === 'number' ? 'px' : ''};`;
  const aspect = layout.aspect || (+width! && +height! && +width! / +height!) || natural[0] / natural[1];
  const sides = length('width', width) + length('height', height);
  return `${BASE}:host{${sides}aspect-ratio:${aspect};contain-intrinsic-width:${layout.width ?? natural[0]}px}`;
}

/** Constructed sheets pass a strict Content Security Policy, but each belongs to one document. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = oncePerPage('box styles', () => new WeakMap<ShadowRoot, CSSStyleSheet>());

export function adoptStyle(root: ShadowRoot, css: string): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    if (known.size > 200) known.clear();
    sheets.set(ownerDocument, known.set(css, (sheet = new view.CSSStyleSheet())));
    sheet.replaceSync(css);
  }
  const last = adopted.get(root);
  if (last === sheet && root.adoptedStyleSheets.length) return;
  // A subclass's own styles stay, and win.
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets.filter((each) => each !== last)];
  adopted.set(root, sheet);
}
