import type { Content, Layout } from '../core/layout.js';
import { oncePerPage } from '../core/once-per-page.js';

/** The `div` holds the picture and the poster. It lies under the children, in the padding box. */
const PICTURE = `#anchor{display:contents;border-radius:inherit}
div,canvas{position:absolute;inset:0;border-radius:inherit}div{z-index:-1;transition:visibility 1ms step-start}
canvas{right:auto;bottom:auto;width:100%;height:100%}
[name=poster]::slotted(*){position:absolute;inset:0;width:100%;height:100%;object-fit:contain}`;

/** `contain` lets the box size itself as an image does, from a natural width and a ratio, while children can still make it taller. */
const IMAGE_BOX = 'display:inline-block;position:relative;contain:layout inline-size;min-inline-size:0;';

/** Any rule for the host wins over the browser's own, so those are said again. */
const BUILT_IN =
  ':host([hidden]){display:none}:host([popover]){position:fixed}:host([popover]:not(:popover-open)){display:none}';

export const LAYER_STYLE = ':host{display:contents!important}#anchor{display:none!important}';

type Side = number | string | null;

/** The rules for an outermost tag. They are in the shadow root, so any rule of the page wins. */
export function boxStyle(
  natural: readonly [number, number],
  width: Side,
  height: Side,
  layout: Layout,
  content?: Content,
): string {
  const length = (name: string, side: Side): string =>
    side === null ? '' : `${name}:${side}${typeof side === 'number' ? 'px' : ''};`;
  let host = length('width', width) + length('height', height);
  if (!content || content.boxed) {
    const aspect =
      layout.aspect || content?.aspect || (+width! && +height! && +width! / +height!) || natural[0] / natural[1];
    const across = layout.width ?? natural[0];
    const ratio = content?.kind === 'media' && !layout.aspect ? 'auto' : aspect;
    // Only the inline axis is contained, and in a vertical writing mode that is the height.
    host += `${IMAGE_BOX}aspect-ratio:${ratio};contain-intrinsic-size:${across}px ${across / aspect}px`;
  }
  return `${PICTURE}:host{${host}}${content?.rules ?? ''}${BUILT_IN}`;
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
