// In Firefox the rectangle of text grows to hold its fallback fonts, whose metrics no canvas reports.
import type { StyledText } from './text-nodes.js';

const FONT = ['font-family', 'font-size', 'font-style', 'font-weight', 'font-stretch'];

/** How far down its rectangle the baseline of `text` lies, from 0 to 1. A hidden sample in `root` tells. */
export function baselineShare({ style, lang }: StyledText, text: string, root: ShadowRoot): number | undefined {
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
