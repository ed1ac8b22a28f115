// Whether a tag's subject is its content. The box must know before the first paint, which is sooner than any plan.
import type { Content } from '../core/layout.js';
import type { Params } from '../params/param.js';

/** As much of an effect tag as tells what its subject is. */
export interface Tag extends HTMLElement {
  readonly definition: {
    readonly kind?: string;
    readonly layer?: {
      readonly drawsAlone?: boolean;
      readonly params: Params;
      takesBox?(element: HTMLElement): boolean;
    };
    joins?(element: HTMLElement): boolean;
  };
  readonly nestedTags: { readonly layers: Tag[]; readonly wrapped?: Tag; readonly content: Node[] };
  sharedValue(name: string): unknown;
}

/** The innermost of the tags that are fused into one stack. */
function holderOf(tag: Tag): Tag {
  const { wrapped, layers } = tag.nestedTags;
  return wrapped && layers.includes(wrapped) ? holderOf(wrapped) : tag;
}

/** Whether it, or a layer of it, has a map that makes a picture by itself. */
export function drawsAlone(tag: Tag): boolean {
  const options = tag.definition.layer;
  const maps = Object.entries(options?.drawsAlone ? options.params : {}).filter(([, { kind }]) => kind === 'map');
  return maps.some(([name]) => (tag as never)[name]) || tag.nestedTags.layers.some(drawsAlone);
}

/** Keeps `text` in the page as real text, so that it lays out, shows without WebGL and reaches screen readers. */
function setCaption({ shadowRoot }: HTMLElement, text?: string): HTMLElement | undefined {
  let caption = shadowRoot!.getElementById('text');
  if (!text) return void caption?.remove();
  if (!caption) shadowRoot!.prepend((caption = Object.assign(document.createElement('span'), { id: 'text' })));
  // Writing the same text again could have a screen reader speak it again.
  if (caption.textContent !== text) caption.textContent = text;
  return caption;
}

/** The slot inherits the tag's `width` and `height` as the page gives them, where the tag would report its layout. */
function hasCssSize({ shadowRoot }: Tag): boolean {
  const { width, height } = getComputedStyle(shadowRoot!.querySelector('slot:not([name])')!);
  return /\d/.test(width + height);
}

/** Whether something inside is positioned against an ancestor, which a positioned tag would take the place of. */
const reachesOut = (root: Tag): boolean =>
  [...root.querySelectorAll<HTMLElement>('*')].some((element) => {
    if (getComputedStyle(element).position !== 'absolute') return false;
    while ((element = element.parentElement!) !== root)
      if (getComputedStyle(element).position !== 'static') return false;
    return true;
  });

const CLEAR = 'rgba(0, 0, 0, 0)';

/** The picture that is all of a link. A link with a background is a button, and so a box. */
function linkedPicture(holder: Tag): Element | false | null {
  const picture = !holder.textContent.trim() && holder.querySelector(':scope>a:only-child>:is(img,picture,svg)');
  return picture && getComputedStyle(picture.parentElement!).backgroundColor === CLEAR && picture;
}

export function contentOf(root: Tag): Content | undefined {
  const { definition } = root;
  const holder = holderOf(root);
  const text = holder.sharedValue('text');
  const chosen =
    holder.sharedValue('subject') ||
    root.sharedValue('subject') ||
    (!text && definition.layer?.takesBox?.(root) && 'box');
  const { content, wrapped } = holder.nestedTags;
  if (!(definition.layer || chosen || definition.joins?.(root)) || holder.sharedValue('src')) return;
  if (!text && (!content.length || wrapped || holder.sharedValue('path') || holder.sharedValue('shape'))) return;
  const elements = content.filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE);
  const given = (root.sharedValue('width') ?? root.sharedValue('height') ?? null) !== null;
  const sized = given || hasCssSize(root);
  const media =
    text || chosen
      ? undefined
      : (!sized && linkedPicture(holder)) || elements.find((child) => child.matches('img,picture,svg,video,canvas'));
  if (!text && !chosen && !media && drawsAlone(root)) return;

  const caption = setCaption(holder, (text as string)?.trim?.());
  const child = media ?? (content.length === 1 ? elements[0] : undefined);
  const cropped = media && /cover|none|down/.test(getComputedStyle(media.querySelector('img') ?? media).objectFit);
  const inPlace = !sized || !!cropped || !(media || caption);
  const boxed = !inPlace || (given && !media);
  let rules = sized ? ':host{display:inline-block}' : '';
  if (inPlace) {
    rules += `#anchor{display:block;position:absolute;contain:layout;pointer-events:none}`;
    // WebKit leaves a positioned box out of an ancestor's `background-clip: text`.
    const clipped = getComputedStyle(root).webkitTextFillColor === CLEAR;
    if (!clipped && !reachesOut(root)) rules += ':host{position:relative}#anchor{inset:0}';
  }
  if (caption) caption.style.cssText = inPlace ? 'white-space:pre-line' : 'position:absolute;top:0;white-space:pre';
  if (caption && !inPlace) rules += ':host{vertical-align:bottom}';
  else if (!inPlace) {
    // Without size containment the box is as large as its child, until the file gives it a shape.
    rules += `:host{min-height:0;contain:layout}::slotted(:is(img,picture,svg,video,canvas)){display:block;max-width:100%;max-height:100%;object-fit:contain}`;
  }
  const kind = media ? 'media' : text ? 'text' : (chosen as 'text' | 'box') || 'wrapped';
  const aspect = caption && !inPlace ? caption.offsetWidth / caption.offsetHeight : undefined;
  return { holder, kind, child, caption, inPlace, boxed, rules, aspect };
}
