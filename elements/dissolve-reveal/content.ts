// What the tag makes of the content that it wraps or is applied to.
import { applications, isTag, type Tag } from '../../src/kit.js';

const MEDIA = 'img,svg,video,canvas';
const CONTROLS = 'button,input,select,textarea,progress,meter,iframe,hr,li';
const UNSEEN = 'script,style,template,source,track,[hidden],[slot=poster]';
const OVERLAYS = 'dialog,[popover]';

function paintsBox(element: Element): boolean {
  const { backgroundColor, backgroundImage, backgroundClip, borderWidth, boxShadow } = getComputedStyle(element);
  const colored = !/^rgba\(.*, 0\)$|\/ 0\)$/.test(backgroundColor);
  const pictured = backgroundImage !== 'none' && !backgroundClip.includes('text');
  return colored || pictured || /[1-9]/.test(borderWidth) || boxShadow !== 'none';
}

/** Content that has painted a box of its own. That paint is hidden while its picture shows, so it is remembered. */
const whole = new WeakSet<Element>();

/** Words alone, one picture alone and an empty tag are subjects already. All else is taken whole. */
export function defaultSubject(content: HTMLElement): 'element' | undefined {
  if (content.matches(`${MEDIA},picture`)) return;
  if (whole.has(content)) return 'element';
  const inner = [...content.querySelectorAll('*')].filter((each) => !each.matches(`${UNSEEN},svg *`));
  const pictures = inner.filter((each) => each.matches(MEDIA));
  const others = inner.filter((each) => !pictures.includes(each));
  const hasWords = [content, ...others].some(({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent!.trim()),
  );
  if (!hasWords && !pictures.length && isTag(content) && inner.every(isTag)) return;
  const isBox = (each: Element): boolean =>
    each.matches(CONTROLS) || paintsBox(each) || (!!each.shadowRoot && !isTag(each));
  const drawsBehind = (each: Element): boolean => isTag(each) && !/material|filter/.test(each.definition.kind ?? '');
  const frames = !hasWords && pictures.length === 1 && isTag(content);
  const mixed =
    pictures.length + +hasWords > 1 || others.some((each) => isBox(each) || (hasWords && drawsBehind(each)));
  const paints = !frames && isBox(content);
  if (paints) whole.add(content);
  return mixed || paints ? 'element' : undefined;
}

/** The dialog or popover that a tag wraps, or that a copy of it is applied to. */
export function overlayOf(tag: HTMLElement): HTMLElement | undefined {
  const shown = [...tag.children].filter((child) => !child.matches(UNSEEN) && !isTag(child));
  const only = applications.get(tag)?.element ?? (shown.length === 1 ? shown[0] : undefined);
  return only?.matches(OVERLAYS) ? (only as HTMLElement) : undefined;
}

/** All the dialogs and popovers that a tag plays for. */
export function overlaysOf(tag: Tag): HTMLElement[] {
  const selector = tag.sharedValue('applyTo') as string;
  if (applications.has(tag)) return [];
  if (!selector) return [overlayOf(tag) ?? []].flat();
  try {
    const matches = (tag.getRootNode() as ParentNode).querySelectorAll<HTMLElement>(OVERLAYS);
    return [...matches].filter((each) => each.matches(selector));
  } catch {
    // The tag has warned about the selector.
    return [];
  }
}
