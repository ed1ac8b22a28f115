// Text as a canvas measures it, to compare with the page's.
import { scratchOf, setType, type Type } from '../../subjects/text/lettering.js';
import { measureSpaced } from '../../subjects/text/spacing.js';

/** How far a canvas may be from the page, in CSS pixels, and still count as the same. WebKit rounds a word's edges. */
export const SLACK = 1.2;

/** Measures text in the lettering's units, until the next ruler is made. */
export function rulerOf(type: Type, rtl: boolean, page: Document) {
  const context = setType(scratchOf(page), type, rtl);
  return (text: string) => {
    const metrics = measureSpaced(context, text);
    const { zoom } = type;
    return {
      width: metrics.width * zoom,
      /** How far the middle of the line lies above the baseline. */
      middle: ((metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2) * zoom,
      height: (metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent) * zoom,
      before: metrics.actualBoundingBoxLeft * zoom,
      after: metrics.actualBoundingBoxRight * zoom,
      above: metrics.actualBoundingBoxAscent * zoom,
      below: metrics.actualBoundingBoxDescent * zoom,
    };
  };
}
