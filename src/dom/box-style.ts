// The rules that give a tag its box. They are in its shadow root, so any rule of the page wins.
import type { Layout } from '../core/layout.js';
import { oncePerPage } from '../core/once-per-page.js';
import { ourSheets } from './sheet.js';
import type { Target } from './target.js';

/** The `div` holds the picture and the poster. It lies under the children, in the padding box. */
export const PICTURE = `#anchor{display:contents;border-radius:inherit}
div,canvas{position:absolute;inset:0;border-radius:inherit}div{z-index:-1;transition:visibility 1ms step-start}
canvas{right:auto;bottom:auto;width:100%;height:100%}
[name=poster]::slotted(*){position:absolute;inset:0;width:100%;height:100%;object-fit:contain}`;

/** A picture that lies on content is measured from an anchor that takes no room. */
export const IN_PLACE = '#anchor{display:block;position:absolute;contain:layout;pointer-events:none}';

/** `contain` lets the box size itself as an image does, from a natural width and a ratio, while children can still make it taller. */
const IMAGE_BOX = 'display:inline-block;position:relative;contain:layout inline-size;min-inline-size:0;';

/** Without size containment the box is as large as its child, until the file gives it a shape. */
const FITTED_MEDIA = `:host{min-height:0;contain:layout}
::slotted(:is(img,picture,svg,video,canvas)){display:block;max-width:100%;max-height:100%;object-fit:contain}`;

/** Any rule for the host wins over the browser's own, so those are said again. */
const BUILT_IN =
  ':host([hidden]){display:none}:host([popover]){position:fixed}:host([popover]:not(:popover-open)){display:none}';

export const LAYER_STYLE = ':host{display:contents!important}#anchor{display:none!important}';

type Side = number | string | null;

/** All that the box of an outermost tag goes by. */
export interface BoxFacts {
  /** The size that the tag's definition gives. */
  readonly natural: readonly [width: number, height: number];
  /** The attributes. */
  readonly width: Side;
  readonly height: Side;
  /** Those or the page's CSS give it a width or a height. */
  readonly sized: boolean;
  readonly target?: Target;
  /** It can be `position: relative` with no change to the page. */
  readonly positioned?: boolean;
  /** The width over the height of a caption that is fitted to the box. */
  readonly captionAspect?: number;
}

const lengthRule = (name: string, side: Side): string =>
  side === null ? '' : `${name}:${side}${typeof side === 'number' ? 'px' : ''};`;

function imageBox({ natural, width, height, target, captionAspect }: BoxFacts, layout: Layout): string {
  const given = +width! && +height! && +width! / +height!;
  const aspect = layout.aspect || captionAspect || given || natural[0] / natural[1];
  const across = layout.width ?? natural[0];
  const ratio = target?.kind === 'media' && !layout.aspect ? 'auto' : aspect;
  // Only the inline axis is contained, and in a vertical writing mode that is the height.
  return `:host{${IMAGE_BOX}aspect-ratio:${ratio};contain-intrinsic-size:${across}px ${across / aspect}px}`;
}

/** A tag whose picture lies on its content lays out as it did before it was defined, unless it has a size. */
function wrapperBox(facts: BoxFacts, layout: Layout): string {
  const { width, height, sized, target, positioned } = facts;
  const hasAttribute = width !== null || height !== null;
  return [
    hasAttribute && target!.kind !== 'media' ? imageBox(facts, layout) : '',
    sized ? ':host{display:inline-block}' : '',
    IN_PLACE,
    positioned ? ':host{position:relative}#anchor{inset:0}' : '',
  ].join('');
}

/** The rules for an outermost tag. */
export function boxStyle(facts: BoxFacts, layout: Layout): string {
  const { width, height, target } = facts;
  const size = `:host{${lengthRule('width', width)}${lengthRule('height', height)}}`;
  const fitted = !target ? '' : target.caption ? ':host{vertical-align:bottom}' : FITTED_MEDIA;
  const box = target?.inPlace ? wrapperBox(facts, layout) : imageBox(facts, layout) + fitted;
  return PICTURE + size + box + BUILT_IN;
}

/** Constructed sheets pass a strict Content Security Policy, but each belongs to one document. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = oncePerPage('box styles', () => new WeakMap<ShadowRoot, CSSStyleSheet>());

/** Gives a shadow root its first sheet, which all roots with the same rules share. */
export function adoptStyle(root: ShadowRoot, css: string): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    if (known.size > 200) known.clear();
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    ourSheets.add(sheet);
    sheets.set(ownerDocument, known.set(css, sheet));
  }
  const last = adopted.get(root);
  if (last === sheet && root.adoptedStyleSheets.length) return;
  // A subclass's own styles stay, and win.
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets.filter((each) => each !== last)];
  adopted.set(root, sheet);
}
