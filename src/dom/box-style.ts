// The rules that give a tag its box. They are in its shadow root, so any rule of the page wins.
import type { PlanLayout } from '../core/layout.js';
import { oncePerPage } from '../core/once-per-page.js';
import type { Flow } from './flow.js';
import type { Target } from './target.js';
import { ours } from './tree.js';

/** The `div` holds the picture and the poster. It lies under the children, in the padding box. */
export const PICTURE = `#pin,#anchor{display:contents;border-radius:inherit}
div,canvas{position:absolute;inset:0;border-radius:inherit}div{z-index:-1;transition:visibility 1ms step-start}
canvas{right:auto;bottom:auto;width:100%;height:100%}
[name=poster]::slotted(*){position:absolute;inset:0;width:100%;height:100%;object-fit:contain}`;

/** A picture that lies on content is measured from an anchor that takes no room. */
export const IN_PLACE = '#anchor{display:block;position:absolute;contain:layout;pointer-events:none}';

/** An inline box that breaks across lines is no firm ground for the anchor, in WebKit above all. An empty one is. */
const PINNED = '#pin{display:inline;position:relative}#anchor{inset:0 auto auto 0}';

/** `contain` lets the box size itself as an image does, from a natural width and a ratio, while children can still make it taller. */
const IMAGE_BOX = 'display:inline-block;position:relative;contain:layout inline-size;min-inline-size:0;';

/** Containment keeps the content's margins on the picture. It would take the baseline from a tag in a line of text. */
const BLOCK_BEHIND_CONTENT = ':host{position:relative;contain:layout}';
const INLINE_BEHIND_CONTENT = ':host{display:inline-block;position:relative;isolation:isolate}div{contain:layout}';

/** A tag that draws over the whole page has one blank pixel of its own. */
const ON_PAGE = 'div{inset:auto;width:1px;height:1px;pointer-events:none}';

/** `stretch` is `auto` until something gives the tag a height, as a row does that forms on a wider screen. */
const STRETCHED_CHILD = 'slot:not([name])::slotted(*){height:stretch}';

/**
 * A grid stretches its item also in WebKit, and where the page says `height: auto`, as Bootstrap does for a card.
 * Margins do not collapse through it, but they never do through an item.
 */
const ITEM = ':host{display:grid;grid-template-columns:100%}';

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
  /** It has content, and leaves its height to that. */
  readonly flow?: Flow;
  /** Its picture lies over the whole page, and not in its box. */
  readonly onPage?: boolean;
  /** It can be `position: relative` with no change to the page. */
  readonly positioned?: boolean;
  /** The page lays it out as an inline box. */
  readonly inline?: boolean;
  /** The width over the height of a caption that is fitted to the box. */
  readonly captionAspect?: number;
}

const lengthRule = (name: string, side: Side): string =>
  side === null ? '' : `${name}:${side}${typeof side === 'number' ? 'px' : ''};`;

function imageBox({ natural, width, height, target, captionAspect }: BoxFacts, layout: PlanLayout): string {
  const given = +width! && +height! && +width! / +height!;
  const aspect = layout.aspect || captionAspect || given || natural[0] / natural[1];
  const across = layout.width ?? natural[0];
  const ratio = target?.kind === 'media' && !layout.aspect ? 'auto' : aspect;
  // Only the inline axis is contained, and in a vertical writing mode that is the height.
  return `:host{${IMAGE_BOX}aspect-ratio:${ratio};contain-intrinsic-size:${across}px ${across / aspect}px}`;
}

const blockBox = (flow?: Flow): string =>
  flow?.block ? `:host{display:block}${flow.stretches ? STRETCHED_CHILD : ''}` : '';

/** A tag whose picture lies on its content leaves the layout to that, unless it has a size. */
function wrapperBox(facts: BoxFacts, layout: PlanLayout): string {
  const { width, height, sized, target, flow, positioned } = facts;
  const hasAttribute = width !== null || height !== null;
  return [
    hasAttribute && target!.kind !== 'media' ? imageBox(facts, layout) : '',
    sized ? ':host{display:inline-block}' : '',
    blockBox(flow),
    flow?.isItem ? ITEM : '',
    flow?.hidesMarker ? ':host{display:contents}' : '',
    IN_PLACE,
    positioned ? ':host{position:relative}#anchor{inset:0}' : '',
    facts.inline && !sized && !blockBox(flow) ? PINNED : '',
  ].join('');
}

function boxOf(facts: BoxFacts, layout: PlanLayout): string {
  const { target, flow, onPage } = facts;
  if (onPage) return ON_PAGE + (flow ? blockBox(flow) : ':host{position:absolute}');
  if (target?.inPlace) return wrapperBox(facts, layout);
  if (target) return imageBox(facts, layout) + (target.caption ? ':host{vertical-align:bottom}' : FITTED_MEDIA);
  if (!flow) return imageBox(facts, layout);
  return flow.block ? blockBox(flow) + BLOCK_BEHIND_CONTENT : INLINE_BEHIND_CONTENT;
}

/** The rules for an outermost tag. `still` is a CSS image to show while there is no picture. */
export function boxStyle(facts: BoxFacts, layout: PlanLayout, still?: string): string {
  const size = facts.onPage ? '' : `:host{${lengthRule('width', facts.width)}${lengthRule('height', facts.height)}}`;
  const background = still ? `:host{background-image:${still}}` : '';
  return PICTURE + size + boxOf(facts, layout) + background + BUILT_IN;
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
    ours.sheets.add(sheet);
    sheets.set(ownerDocument, known.set(css, sheet));
  }
  const last = adopted.get(root);
  if (last === sheet && root.adoptedStyleSheets.length) return;
  // A subclass's own styles stay, and win.
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets.filter((each) => each !== last)];
  adopted.set(root, sheet);
}
