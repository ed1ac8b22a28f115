// A text node's fragments as runs for a canvas.
import { RIGHT_TO_LEFT, transformCase, type Run, type Type } from '../../subjects/text/lettering.js';
import type { TargetSite } from '../measurement.js';
import { baselineOf } from './baseline.js';
import { graphemesOf, UPRIGHT, type Fragment, type Origin, type Piece } from './fragments.js';
import { rulerOf, SLACK } from './ruler.js';
import type { StyledText } from './text-nodes.js';

/** A run without its paint, with the left, top, right and bottom of its ink. */
export type InkedRun = Pick<Run, 'text' | 'type' | 'rtl' | 'x' | 'y' | 'turned'> & {
  ink: number[];
  /** The page has other glyphs than a canvas does. */
  differs?: boolean;
};

/** In vertical text these have forms of their own, which a canvas lacks. */
const VERTICAL_FORMS = /[「」『』（）【】〈〉《》ー〜…：；]/;

/** A fragment that is the same object as last time has the same runs. */
const known = new WeakMap<Fragment, InkedRun[]>();

/** Whether the line ends inside a word, where the browser has put a hyphen. */
const isHyphenated = ({ node: { data }, style }: StyledText, { end }: Piece): boolean =>
  /^[\p{Ll}\p{Lu}]/u.test(data.slice(end, end + 2)) &&
  (data[end - 1] === '\u00ad' || (style.hyphens === 'auto' && /[\p{Ll}\p{Lu}]/u.test(data[end - 1])));

function textOf(styled: StyledText, piece: Piece): string {
  const { node, style, lang, before } = styled;
  const text = node.data
    .slice(piece.start, piece.end)
    .replace(/[ \t\r\n]+/g, ' ')
    .replaceAll('\u00ad', '');
  const lead = (before + node.data.slice(Math.max(0, piece.start - 2), piece.start)).slice(-2);
  return transformCase(text, style.textTransform, lang, lead) + (isHyphenated(styled, piece) ? '-' : '');
}

function measureRuns(styled: StyledText, fragment: Fragment, origin: Origin, site: TargetSite): InkedRun[] {
  const { node, style, types } = styled;
  const { ratio } = site.grid;
  const { words, from, to } = fragment;
  const whole = textOf(styled, fragment);
  const strong = whole.match(/[\p{L}\p{N}]/u)?.[0];
  const rtl = strong ? RIGHT_TO_LEFT.test(strong) && /\p{L}/u.test(strong) : style.direction === 'rtl';
  const slack = SLACK * ratio;
  const near = Math.min(...words.map((word) => word.near));
  const far = Math.max(...words.map((word) => word.far));

  // Justified text has the font's own widths only within a word.
  const sample = style.textAlign === 'justify' ? words[0] : { ...fragment, near, far };
  const missOf = (type: Type): number =>
    Math.abs(rulerOf(type, rtl, node.ownerDocument)(textOf(styled, sample)).width - (sample.far - sample.near));
  const type = types[1] && missOf(types[1]) < missOf(types[0]) - ratio / 4 ? types[1] : types[0];
  const { middle, baseline } = baselineOf(styled, { ...fragment, text: whole, type, rtl }, origin, site);
  const measure = rulerOf(type, rtl, node.ownerDocument);

  function run(text: string, start: number): InkedRun {
    const { width, before, after, above, below } = measure(text);
    const common = { text, type, rtl };
    if (!origin.vertical) {
      const ink = [start - before, baseline - above, start + after, baseline + below];
      return { ...common, x: start, y: baseline, ink };
    }
    if (!UPRIGHT.test(text) || style.textOrientation === 'sideways') {
      const x = (from + to) / 2 - middle;
      return { ...common, turned: true, x, y: start, ink: [x - below, start - before, x + above, start + after] };
    }
    // An ideograph's baseline is 0.88 down its square. A canvas has no vertical forms, so a stop moves to the top right.
    const shift = /[、。，]/.test(text) ? 0.6 * width : 0;
    const x = (from + to - width) / 2 + shift;
    const y = start + 0.88 * width - shift;
    return { ...common, x, y, ink: [x - before, y - above, x + after, y + below] };
  }

  function wordRuns(word: Piece): InkedRun[] {
    const text = textOf(styled, word);
    const upright = UPRIGHT.test(text);
    const spare = word.far - word.near - measure(text).width;
    if (origin.vertical && VERTICAL_FORMS.test(text)) return [{ ...run(text, word.near), differs: true }];
    if (Math.abs(spare) <= 2 * slack || isHyphenated(styled, word) || (origin.vertical && upright))
      return [run(text, word.near)];
    // Justified ideographs are spread out, each in its own shape.
    if (upright && spare > 0)
      return graphemesOf(node, word.start, word.end, origin).map((each) => run(textOf(styled, each), each.near));
    return [{ ...run(text, word.near), differs: true }];
  }

  // Whole, it keeps the page's own kerning and fractions of a pixel. Only a space can lie between its edge and a word.
  const left = fragment.near + (near - fragment.near > slack ? measure(` ${whole}`).width - measure(whole).width : 0);
  const fits = Math.abs(left - near) <= slack && Math.abs(left + measure(whole).width - far) <= slack;
  const turns = origin.vertical && (UPRIGHT.test(whole) || VERTICAL_FORMS.test(whole));
  return fits && !turns ? [run(whole, left)] : words.flatMap(wordRuns);
}

export function runsOf(styled: StyledText, fragment: Fragment, origin: Origin, site: TargetSite): InkedRun[] {
  const runs = known.get(fragment) ?? measureRuns(styled, fragment, origin, site);
  known.set(fragment, runs);
  return runs;
}
