// The overrides that hide just the text which a picture draws again. Hidden text keeps its `color`, can be selected and
// is read out.
import { lineage } from '../../core/lineage.js';
import type { OverlayStyles, TargetSite } from '../measurement.js';
import type { Rule } from '../overrides.js';
import { ours } from '../tree.js';
import { isShared, type Fill } from './fills.js';
import type { FoundText } from './text-nodes.js';

const HIDDEN = '-webkit-text-fill-color:transparent';
/** An underline in `currentcolor` takes the fill's colour in Chromium and WebKit, and any mix of it takes `color`. */
const UNDERLINE = 'text-decoration-color:color-mix(in srgb,currentcolor,currentcolor)!important';
/** The browser tries each selector on each element, so many of them cost as their square. */
const MOST_SELECTORS = 300;

/** Rules that give these elements back the fill that they have now, with no specificity. */
function restoreFills(elements: Element[], pseudo = ''): Rule[] {
  const byFill = new Map<string, Element[]>();
  for (const element of elements) {
    const { webkitTextFillColor, color } = getComputedStyle(element, pseudo);
    const fill = webkitTextFillColor === color ? 'currentcolor' : webkitTextFillColor;
    if (!byFill.has(fill)) byFill.set(fill, []);
    byFill.get(fill)!.push(element);
  }
  return Array.from(byFill, ([fill, group]) => ({
    elements: group,
    css: `-webkit-text-fill-color:${fill}`,
    select: (selector) => `:where(${selector})${pseudo}`,
  }));
}

/** Where every line has the text's colour, one selector serves for any number of them. */
function keepUnderlines(element: Element, { decorated, kept }: FoundText): Rule[] {
  const following = decorated.filter(
    (each) => getComputedStyle(each).textDecorationColor === getComputedStyle(each).color,
  );
  const inside =
    !kept.length && following.length === decorated.length && following.every((each) => element.contains(each));
  if (!following.length) return [];
  if (!inside) return [{ elements: following, css: UNDERLINE }];
  const self = following.includes(element);
  return [{ elements: [element], css: UNDERLINE, select: (selector) => `${self ? `${selector},` : ''}${selector} *` }];
}

function keepGenerated(element: Element, generating: Element[]): Rule[] {
  const pseudos = ['::before', '::after'];
  if (generating.length <= MOST_SELECTORS / pseudos.length)
    return pseudos.flatMap((pseudo) => restoreFills(generating, pseudo));
  const select = (selector: string): string =>
    `${pseudos.map((pseudo) => `:where(${selector},${selector} *)${pseudo}`)}`;
  return [{ elements: [element], css: '-webkit-text-fill-color:currentcolor', select }];
}

export function hideText({ target: { element } }: TargetSite, found: FoundText): OverlayStyles {
  const { texts, kept, filled, decorated, generating } = found;
  const hasSlot = ours.roots.has(element);
  const fills = [
    ...new Map(texts.flatMap(({ fill }): [Element, Fill][] => (fill ? [[fill.element, fill]] : []))).values(),
  ];
  const shared = fills.filter((fill) => isShared(fill, element));
  const own = fills.filter((fill) => !shared.includes(fill)).map((fill) => fill.element);
  const stays = [...kept.filter((each) => each.textContent.trim()), ...generating];
  const rules: Rule[] = [
    { elements: hasSlot ? filled : [element, ...filled], css: `${HIDDEN}!important` },
    { elements: own, css: 'background-size:0 0!important;background-color:transparent!important' },
    ...restoreFills(kept),
    ...keepGenerated(element, generating),
    ...keepUnderlines(element, found),
  ];

  // Text in a transparent box takes no part in a background that is clipped to text, but nor does all else in it show.
  const onlyGlyphs = !found.paints && !kept.length && !generating.length && !decorated.length;
  const canLeaveFill = hasSlot && onlyGlyphs && getComputedStyle(element).display === 'inline';
  const fillIsNeeded =
    (shared.length && !canLeaveFill) || stays.some((each) => lineage(each).some((above) => own.includes(above)));
  const selectors = rules.reduce((sum, { elements }) => sum + elements.length, 0);
  return {
    level: 'after',
    rules,
    slot: hasSlot
      ? { element, css: shared.length ? `${HIDDEN};display:inline;opacity:0;border:0!important` : HIDDEN }
      : undefined,
    obstacle:
      found.obstacle ??
      (fillIsNeeded
        ? 'other text shares its fill'
        : selectors > MOST_SELECTORS
          ? 'it has too many kinds of text'
          : undefined),
  };
}
