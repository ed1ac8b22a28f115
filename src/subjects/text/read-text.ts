// The page's own text, as the browser has laid it out.
import type { Content } from '../../core/layout.js';
import { untransformed, type Reading } from '../child/follow-page.js';
import { clientScale, pixelRatioOf, placeOf, type Covering } from '../child/overlay.js';
import { areaOf } from './fills.js';
import { fragmentsOf } from './fragments.js';
import { fontSizeOf, type Lettering, type Line } from './lettering.js';
import { runsOf, type InkedRun } from './runs.js';
import { findText, type StyledText } from './text-nodes.js';
import { layOutText } from './text-vector.js';

export interface TextReading extends Reading {
  lettering: Lettering;
  /** Differs when the outline does, and not for a colour or a fraction of a pixel. */
  shape: string;
  /** The number of characters, if that is past the limit. Nothing has been measured then. */
  tooLong?: number;
}

export const MAX_CHARACTERS = 10_000;

/** In device pixels from the top left of the viewport. */
function measure(
  root: Element,
  texts: StyledText[],
  vertical: boolean,
): { runs: InkedRun[]; lines: Line[]; em: number } {
  const scale = clientScale(root);
  const ratio = pixelRatioOf(root);
  const runs: InkedRun[] = [];
  /** With how much more of it runs backwards than forwards. */
  const lines: (Line & { backwards: number })[] = [];
  let sizes = 0;
  let weight = 0;
  for (const text of texts) {
    for (const fragment of fragmentsOf(text.node, scale, vertical)) {
      const { near, far, from, to } = fragment;
      const own = runsOf(text, fragment, ratio, vertical);
      const area = text.fill && areaOf(text.fill, fragment, scale);
      if (area)
        for (const run of own)
          run.fill = { css: text.fill!.css, area: [area[0] - run.x, area[1] - run.y, area[2], area[3]] };
      runs.push(...own);
      sizes += fontSizeOf(text.style) * ratio * (far - near);
      weight += far - near;
      const backwards = own[0].rtl ? far - near : near - far;
      const line = lines.at(-1);
      // Lines can be set tighter than their letters are tall, so touching does not make two fragments one line.
      const shared = line && Math.min(to, line.to) - Math.max(from, line.from);
      if (!line || shared! < 0.6 * Math.min(to - from, line.to - line.from)) {
        lines.push({ from, to, start: near, end: far, backwards });
        continue;
      }
      line.from = Math.min(line.from, from);
      line.to = Math.max(line.to, to);
      [line.start, line.end] = [Math.min(line.start, near), Math.max(line.end, far)];
      line.backwards += backwards;
    }
  }
  const backwards = lines.reduce((sum, line) => sum + line.backwards, 0) > 0;
  const ordered = lines.map(({ from, to, start, end }) =>
    backwards ? { from, to, start: end, end: start } : { from, to, start, end },
  );
  return { runs, lines: ordered, em: sizes / weight || 16 };
}

function readInPlace(
  root: HTMLElement,
  texts: StyledText[],
  vertical: boolean,
): { lettering: Lettering; place: number[] } {
  const { runs, lines, em } = measure(root, texts, vertical);
  // The picture holds the glyph cells, and ink that overhangs them with a pixel for its soft edge.
  const boxes = [
    ...lines.map(({ from, to, start, end }) => (vertical ? [from, start, to, end] : [start, from, end, to])),
    ...runs.map(({ ink }) => [ink[0] - 1, ink[1] - 1, ink[2] + 1, ink[3] + 1]),
  ];
  const [left, top] = [0, 1].map((axis) => Math.floor(Math.min(...boxes.map((box) => box[axis]))));
  const [right, bottom] = [2, 3].map((axis) => Math.ceil(Math.max(...boxes.map((box) => box[axis]))));
  const [along, across] = vertical ? [top, left] : [left, top];
  const [width, height] = runs.length ? [right - left, bottom - top] : [0, 0];
  const lettering: Lettering = {
    width,
    height,
    scale: pixelRatioOf(root),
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
  return { lettering, place: runs.length ? placeOf(root, { left, top, width, height }) : [0, 0, 0, 0] };
}

function readingOf(lettering: Lettering, covering: Covering, { fonts }: Document): TextReading {
  const { width, height, runs } = lettering;
  // A face that arrives can have the widths of the one that stood in for it.
  const faces = [...fonts].filter(({ status }) => status === 'loaded').length;
  const outlines = runs.map(({ text, type, x, y }) => [
    text,
    Object.values(type),
    Math.round(x - runs[0].x),
    Math.round(y - runs[0].y),
  ]);
  const shape = JSON.stringify([faces, outlines]);
  const paints = runs.map(({ color, fill, opacity, x, y }) => [
    color,
    fill?.css,
    fill?.area.map(Math.round),
    opacity,
    x.toFixed(1),
    y.toFixed(1),
  ]);
  return { key: `${shape}${width} ${height}${paints}${covering.deep}${!covering.place}`, shape, lettering, covering };
}

/** Text in an element's font, which breaks only where it has line breaks. */
export function plainReading(text: string, element: Element, covering: Covering = {}): TextReading {
  const { ownerDocument } = element;
  const tooLong = text.length > MAX_CHARACTERS ? text.length : undefined;
  const lettering = layOutText(tooLong ? '' : text, getComputedStyle(element), ownerDocument);
  return { ...readingOf(lettering, covering, ownerDocument), tooLong };
}

export function readText(root: HTMLElement, content: Content): TextReading {
  const { holder, caption, inPlace } = content;
  const { texts, hides, deep } = findText(root, content);
  const all =
    caption?.textContent ??
    texts
      .map(({ node }) => node.data)
      .join('')
      .replace(/\s+/g, ' ');
  const { display, writingMode } = getComputedStyle(root);
  // A hidden tag has no lines, but can still be the input of another.
  const rendered = root.checkVisibility() || display === 'contents';
  if (all.length > MAX_CHARACTERS) return plainReading(all, holder);
  if (!inPlace || !rendered) return plainReading(all, holder, inPlace ? {} : { hides });
  const { lettering, place } = untransformed(root, () =>
    readInPlace(root, texts, !writingMode.startsWith('horizontal')),
  );
  return readingOf(lettering, { place, hides, deep }, root.ownerDocument);
}
