// What lies among the words of a text that moves: icons, backgrounds, and tags on some of the words.
import { lineage } from '../../core/lineage.js';
import { oncePerPage } from '../../core/once-per-page.js';
import { transformCase, type Lettering } from '../../subjects/text/lettering.js';
import type { Companion, Displacement, InnerTag, TextSetting } from '../../subjects/text/moving-text.js';
import type { Edges } from '../../subjects/text/slices.js';
import { untransformed } from '../geometry.js';
import type { TargetSite } from '../measurement.js';
import type { Rule } from '../overrides.js';
import { hasBackground } from '../read-box.js';
import { ours } from '../tree.js';
import { blockOf, languageOf, type FoundText } from './text-nodes.js';

/** The text that each tag last showed in place, and the element that holds its picture. */
export const shownText = oncePerPage(
  'shown text',
  () => new WeakMap<Element, { lettering: Lettering; box: Element }>(),
);

/** The elements of a text that are not drawn again. */
export interface Others {
  /** Tags whose picture is one of text. */
  readonly tags: HTMLElement[];
  readonly icons: Element[];
  /** They paint a background or a border behind their words. */
  readonly boxes: Element[];
}

const BOX_COLORS = [
  'backgroundColor',
  'borderTopColor',
  'borderRightColor',
  'borderBottomColor',
  'borderLeftColor',
] as const;

function paintsBox(element: Element): boolean {
  const style = getComputedStyle(element);
  return (hasBackground(style) && !style.backgroundClip.includes('text')) || style.borderStyle !== 'none';
}

export function findOthers({ target }: TargetSite, { kept, generating }: FoundText): Others {
  const tags = kept.filter((element) => ours.tags.has(element) && shownText.has(element)) as HTMLElement[];
  const inner = [...target.element.querySelectorAll('*')].filter(
    (element) => !lineage(element).some((each) => kept.includes(each)) && element.getClientRects().length,
  );
  const isIcon = (element: Element): boolean =>
    !element.textContent.trim() && (element.localName === 'img' || generating.includes(element) || paintsBox(element));
  return {
    tags,
    icons: [...kept.filter((element) => !tags.includes(element as HTMLElement)), ...inner.filter(isIcon)],
    boxes: inner.filter((element) => !isIcon(element) && paintsBox(element)),
  };
}

/** Differs when a tag among the words has begun or ceased to show text. */
export const innerTagsState = ({ kept }: FoundText): string => `${kept.map((element) => +shownText.has(element))}`;

export const hideInnerTags = ({ tags }: Others): Rule => ({ elements: tags, css: 'opacity:0!important' });

/** An element's edges in the picture's pixels, from a point of the viewport. */
export function edgesOf(element: Element, { grid }: TargetSite, [x, y]: readonly number[]): Edges {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left * grid.scale - x, top * grid.scale - y, right * grid.scale - x, bottom * grid.scale - y];
}

function iconOf(element: Element, site: TargetSite, corner: number[]): Companion {
  const own = +getComputedStyle(element).opacity;
  const { ratio } = site.grid;
  const styleOf = ({ x, y, turn, scale, opacity }: Displacement) => ({
    transform: `translate(${x / ratio}px,${y / ratio}px) rotate(${turn}rad) scale(${scale})`,
    opacity: opacity * own,
  });
  return {
    room: edgesOf(element, site, corner),
    behind: false,
    move(to) {
      const atRest = !to.x && !to.y && !to.turn && to.scale === 1 && to.opacity === 1;
      site.stills!.set(element, atRest ? undefined : styleOf(to), true);
    },
  };
}

/** Its colours fade, because its opacity counts for the words in it too. */
function boxOf(element: Element, site: TargetSite, corner: number[]): Companion {
  const style = getComputedStyle(element);
  const colors = BOX_COLORS.map((name) => [name, style[name]]);
  const faded = (opacity: number) =>
    Object.fromEntries(colors.map(([name, color]) => [name, `color-mix(in srgb,${color} ${100 * opacity}%,#0000)`]));
  return {
    room: edgesOf(element, site, corner),
    behind: true,
    move: ({ opacity }) => site.stills!.set(element, opacity < 1 ? faded(+opacity.toFixed(3)) : undefined),
  };
}

/** `corner` is the picture's top left in the viewport, and `nodes` has the text node of each run. */
export function settingOf(site: TargetSite, others: Others, nodes: Node[], corner: number[]): TextSetting {
  const { target, mount, grid, stills } = site;
  const { element } = target;
  const [blockLeft, blockTop] = edgesOf(blockOf(element), site, corner);
  const [anchorLeft, anchorTop] = edgesOf(mount.anchor, site, corner);
  const { textTransform } = getComputedStyle(nodes[0]?.parentElement ?? element);
  const lang = languageOf(element);
  stills!.keepOnly([element, ...others.icons, ...others.boxes]);

  const innerTagOf = (tag: HTMLElement): InnerTag => ({
    element: tag,
    after: nodes.filter((node) => tag.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING).length,
    read() {
      const shown = shownText.get(tag);
      if (!shown) return;
      const [box, anchor] = untransformed(element, () =>
        [shown.box, mount.anchor].map((each) => edgesOf(each, site, [0, 0])),
      );
      const x = Math.round(box[0] - anchor[0] + anchorLeft);
      const y = Math.round(box[1] - anchor[1] + anchorTop);
      return { lettering: shown.lettering, x, y };
    },
  });
  return {
    tags: others.tags.map(innerTagOf),
    companions: [
      ...others.icons.map((icon) => iconOf(icon, site, corner)),
      ...others.boxes.map((box) => boxOf(box, site, corner)),
    ],
    origin: [-blockLeft, -blockTop],
    recase: (text) => transformCase(text, textTransform, lang),
    makeRoom(length) {
      const room = { marginInlineEnd: `${(length / grid.ratio).toFixed(2)}px`, whiteSpace: 'nowrap' };
      stills!.set(element, length ? room : undefined, true);
    },
  };
}
