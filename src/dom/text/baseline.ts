// Where the browser has put the baseline of a line, which it does not report.
import { isFirefox } from '../../core/engine.js';
import type { Type } from '../../subjects/text/lettering.js';
import type { TargetSite } from '../measurement.js';
import type { Origin, Piece } from './fragments.js';
import { rulerOf, SLACK } from './ruler.js';
import type { StyledText } from './text-nodes.js';

const FONT = ['font-family', 'font-size', 'font-style', 'font-weight', 'font-stretch'];

/** How far down its rectangle the baseline of `text` lies, from 0 to 1. A hidden sample in `root` tells. */
function baselineShare({ style, lang }: StyledText, text: string, root: ShadowRoot): number | undefined {
  const page = root.ownerDocument;
  const sample = Object.assign(page.createElement('div'), { lang });
  sample.style.cssText = 'all:initial;position:fixed;visibility:hidden;white-space:pre';
  for (const name of FONT) sample.style.setProperty(name, style.getPropertyValue(name));
  const words = sample.appendChild(page.createTextNode(text));
  const mark = sample.appendChild(page.createElement('span'));
  mark.style.display = 'inline-block';
  root.append(sample);
  const range = page.createRange();
  range.selectNodeContents(words);
  const { top, height } = range.getBoundingClientRect();
  const baseline = mark.getBoundingClientRect().bottom;
  sample.remove();
  return height ? (baseline - top) / height : undefined;
}

/** A piece of a line, with what its glyphs are drawn from. */
interface SetText extends Piece {
  readonly text: string;
  readonly type: Type;
  readonly rtl: boolean;
}

/** The types that may have given the line its height. */
function lineTypesOf({ types }: StyledText, type: Type, { grid }: TargetSite): Type[] {
  // Firefox lays a line out before a transform has enlarged it.
  if (isFirefox()) return [type, ...types];
  // CSS zoom enlarges a line's font, also where its glyphs keep the optical size that they had.
  return [grid.ratio === grid.scale ? type : types[0]];
}

/** How far the middle of a line lies above its baseline, and for a horizontal line where that baseline is. */
export function baselineOf(
  styled: StyledText,
  { text, type, rtl, from, to }: SetText,
  origin: Origin,
  site: TargetSite,
): { middle: number; baseline: number } {
  const [{ height, middle }] = lineTypesOf(styled, type, site)
    .map((each) => rulerOf(each, rtl, styled.node.ownerDocument)(''))
    .sort((a, b) => Math.abs(to - from - a.height) - Math.abs(to - from - b.height));
  // In Firefox the rectangle of text grows to hold its fallback fonts, whose metrics no canvas reports.
  const isTaller = !origin.vertical && to - from > height + 2 * SLACK * site.grid.ratio;
  const share = isTaller ? baselineShare(styled, text, site.mount.root) : undefined;
  const exact = share === undefined ? (from + to) / 2 + middle : from + share * (to - from);
  // Firefox snaps a baseline after the transform, and the others before it.
  const step = isFirefox() ? 1 : origin.step;
  return { middle, baseline: step * Math.round(exact / step) };
}
