// The page's own text, as the browser has laid it out.
import { MAX_CHARACTERS, type TextContent } from '../../subjects/content.js';
import {
  facesOf,
  fontSizeOf,
  paintOf,
  scratchOf,
  shapeOf,
  type Lettering,
  type Line,
  type Run,
} from '../../subjects/text/lettering.js';
import type { TextSetting } from '../../subjects/text/moving-text.js';
import { plainText } from '../../subjects/text/text-vector.js';
import { MOVES_AND_FADES, overflows, placeOf, placeOn, untransformed, type Placement } from '../geometry.js';
import type { OverlayStyles, ContentMeasurement, TargetSite } from '../measurement.js';
import { textStyleOf } from '../surroundings.js';
import { declare } from '../tree.js';
import { areaOf } from './fills.js';
import { forgetFragments, fragmentsOf, type Fragment, type Origin } from './fragments.js';
import { hideText } from './hide-text.js';
import { runsOf, type InkedRun } from './runs.js';
import { innerTagsState, edgesOf, findOthers, hideInnerTags, settingOf, shownText, type Others } from './setting.js';
import { findText, type StyledText } from './text-nodes.js';
import { hideTrims, trimOf } from './trims.js';

/** A line, with how much more of it runs backwards than forwards. */
type DirectedLine = Line & { backwards: number };

/** Adds a fragment to the last line, or starts a line with it. */
function addToLines(lines: DirectedLine[], { near, far, from, to }: Fragment, rtl: boolean): void {
  const backwards = rtl ? far - near : near - far;
  const line = lines.at(-1);
  // Lines can be set tighter than their letters are tall, so touching does not make two fragments one line.
  const shared = line ? Math.min(to, line.to) - Math.max(from, line.from) : 0;
  if (!line || shared < 0.6 * Math.min(to - from, line.to - line.from)) {
    lines.push({ from, to, start: near, end: far, backwards });
    return;
  }
  line.from = Math.min(line.from, from);
  line.to = Math.max(line.to, to);
  line.start = Math.min(line.start, near);
  line.end = Math.max(line.end, far);
  line.backwards += backwards;
}

/** An outline that is painted over the glyphs stays the browser's, and must not be covered. */
function outlineOf({ webkitTextStrokeWidth, paintOrder }: CSSStyleDeclaration): number {
  return paintOrder.startsWith('stroke') ? 0 : parseFloat(webkitTextStrokeWidth) || 0;
}

/** In pixels from the origin. */
function measure(
  texts: StyledText[],
  origin: Origin,
  site: TargetSite,
): { runs: (Run & InkedRun)[]; nodes: Node[]; lines: Line[]; em: number } {
  const { target } = site;
  const { ratio } = site.grid;
  const nodes: Node[] = [];
  const runs: (Run & InkedRun)[] = [];
  const lines: DirectedLine[] = [];
  const faces = facesOf(target.element.ownerDocument);
  let sizes = 0;
  let weight = 0;
  for (const text of texts) {
    const { node, style, types, before, color, fill, opacity } = text;
    const shaping = JSON.stringify([
      types[0],
      faces,
      before,
      origin.vertical,
      style.textTransform,
      style.direction,
      style.textOrientation,
    ]);
    const outline = outlineOf(style) * ratio || undefined;
    const trim = target.moves && target.inPlace ? trimOf(text, target.element, ratio) : undefined;
    const size = fontSizeOf(style) * ratio;
    for (const fragment of fragmentsOf(node, origin, shaping)) {
      const own = runsOf(text, fragment, origin, site);
      // What made it differ, such as an ellipsis, may end with no change to its edges.
      if (own.some(({ differs }) => differs)) forgetFragments(node);
      const area = fill && areaOf(fill, fragment, origin);
      for (const run of own) {
        const painted = area && { css: fill.css!, area: [area[0] - run.x, area[1] - run.y, area[2], area[3]] };
        runs.push({ ...run, color, fill: painted, opacity, outline, trim });
        nodes.push(node);
      }
      sizes += size * (fragment.far - fragment.near);
      weight += fragment.far - fragment.near;
      addToLines(lines, fragment, !!own[0]?.rtl);
    }
  }
  const backwards = lines.reduce((sum, line) => sum + line.backwards, 0) > 0;
  const ordered = lines.map(({ from, to, start, end }) =>
    backwards ? { from, to, start: end, end: start } : { from, to, start, end },
  );
  return { runs, nodes, lines: ordered, em: sizes / weight || 16 };
}

/** The picture holds the glyph cells, and ink that overhangs them with a pixel for its soft edge. */
function boundsOf(
  runs: Pick<InkedRun, 'ink'>[],
  lines: Line[],
  { vertical, step }: Origin,
): [number, number, number, number] {
  if (!runs.length) return [0, 0, 0, 0];
  const boxes = [
    ...lines.map(({ from, to, start, end }) => (vertical ? [from, start, to, end] : [start, from, end, to])),
    ...runs.map(({ ink }) => [ink[0] - 1, ink[1] - 1, ink[2] + 1, ink[3] + 1]),
  ];
  // Under a transform the canvas must still lie on whole pixels of the page, or WebKit would move it there.
  const unit = Number.isInteger(step) ? step : 4 * step;
  const edges = (axis: number): number[] => boxes.flatMap((box) => [box[axis] / unit, box[axis + 2] / unit]);
  const [left, top] = [0, 1].map((axis) => unit * Math.floor(Math.min(...edges(axis))));
  const [right, bottom] = [0, 1].map((axis) => unit * Math.ceil(Math.max(...edges(axis))));
  return [left, top, right - left, bottom - top];
}

function readInPlace(
  site: TargetSite,
  texts: StyledText[],
  others?: Others,
): { lettering: Lettering; place: number[]; differs: boolean; setting?: TextSetting } {
  const { target, mount, grid } = site;
  const { scale, ratio, step } = grid;
  const vertical = !getComputedStyle(target.element).writingMode.startsWith('horizontal');
  // The anchor may follow the last word. The element's start stays put while text is added.
  const start = target.element.getClientRects()[0] ?? mount.anchor.getBoundingClientRect();
  const [x, y] = [start.x, start.y].map((edge) => step * Math.round((edge * scale) / step));
  const origin = { x, y, scale, step, vertical };
  const { runs, nodes, lines, em } = measure(texts, origin, site);
  const innerTags = (others?.tags ?? []).map((tag) => ({ ink: edgesOf(tag, site, [origin.x, origin.y]) }));
  const [left, top, width, height] = boundsOf([...runs, ...innerTags], lines, origin);
  const along = vertical ? top : left;
  const across = vertical ? left : top;
  const lettering: Lettering = {
    width,
    height,
    scale: ratio,
    em,
    vertical,
    runs: runs.map((run) => ({ ...run, x: run.x - left, y: run.y - top })),
    lines: lines.map(({ from, to, start, end }) => ({
      from: from - across,
      to: to - across,
      start: start - along,
      end: end - along,
    })),
  };
  const place = placeOf(mount, grid, [origin.x + left, origin.y + top, width, height]);
  const setting = others && settingOf(site, others, nodes, [origin.x + left, origin.y + top]);
  return { lettering, place, setting, differs: runs.some(({ differs }) => differs) };
}

/** A picture beside its element goes through what the element's own paint does. `undefined` for one inside. */
function effectsOf({ target: { element }, mount, grid }: TargetSite, [left, top]: number[]): string | undefined {
  if (mount.isIn(element)) return;
  const style = getComputedStyle(element);
  const { place } = placeOn(element, mount, grid);
  const [x, y] = style.transformOrigin.split(' ').map(parseFloat);
  return `${declare(style, MOVES_AND_FADES)}transform-origin:${x + place[0] - left}px ${y + place[1] - top}px;`;
}

/** Whether an element clips its text, and not a picture beside it. */
function clipsAlone({ target: { element }, mount }: TargetSite): boolean {
  const { overflow, clipPath, maskImage } = getComputedStyle(element);
  const shaped = clipPath !== 'none' || maskImage !== 'none';
  return !mount.isIn(element) && (shaped || (overflow !== 'visible' && overflows(element)));
}

function measurementOf(
  content: TextContent,
  covering: OverlayStyles,
  page: Document,
  placement: Placement = {},
): ContentMeasurement {
  const { lettering, tooLong, setting } = content;
  const among = setting && `${setting.tags.length} ${setting.companions.map(({ room }) => room.map(Math.round))}`;
  const key = `${tooLong} ${!placement.place} ${among} ${shapeOf(lettering, page)} ${paintOf(lettering)}`;
  return { content, key, placement, covering: () => covering };
}

export function readText(site: TargetSite): ContentMeasurement {
  const { element, caption, inPlace, moves } = site.target;
  const page = element.ownerDocument;
  // WebKit keeps a canvas's font for as long as its text is the same, even once a face for it has arrived.
  scratchOf(page).font = '1px serif';
  const found = findText(site);
  const covering = hideText(site, found);
  shownText.delete(element);
  const drawn = found.texts.map(({ node }) => node.data).join('');
  const all = caption ? drawn : drawn.replace(/\s+/g, ' ');
  // A hidden tag has no lines, but can still be the input of another.
  const rendered = element.checkVisibility() || getComputedStyle(element).display === 'contents';
  if (!inPlace || !rendered || all.length > MAX_CHARACTERS) {
    const style = textStyleOf(caption ?? element);
    return measurementOf(
      plainText(caption && !found.obstacle ? caption.textContent : all, style, page),
      inPlace ? {} : covering,
      page,
    );
  }
  const others = moves ? findOthers(site, found) : undefined;
  const { lettering, place, differs, setting } = untransformed(element, () => readInPlace(site, found.texts, others));
  // WebKit gives no place to the words behind an ellipsis, and their line the same edges as without it.
  if (found.obstacle) for (const { node } of found.texts) forgetFragments(node);
  const style = effectsOf(site, place);
  const zIndex = style && getComputedStyle(element).zIndex;
  const obstacle =
    covering.obstacle ?? (differs ? 'a canvas has other glyphs' : clipsAlone(site) ? 'it is clipped' : undefined);
  if (!moves && !obstacle) shownText.set(element, { lettering, box: site.mount.box });
  const rules = others ? [...covering.rules!, ...hideTrims(found, element), hideInnerTags(others)] : covering.rules;
  const content: TextContent = { kind: 'text', lettering, inPlace, setting };
  const measurement = measurementOf(content, { ...covering, zIndex, rules, obstacle }, page, { place, style });
  return { ...measurement, state: others && (() => innerTagsState(found)) };
}
