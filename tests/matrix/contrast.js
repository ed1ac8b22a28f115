// Contrast as WCAG 2 measures it, from the bytes of a screenshot.
import { toLinear } from '../support/tags.js';

export const luminance = ([red, green, blue]) =>
  0.2126 * toLinear(red) + 0.7152 * toLinear(green) + 0.0722 * toLinear(blue);

/** Of two luminances. */
export const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** A label with a gap in it, where a screenshot shows just what lies behind words. */
export const LABEL = '<span style="white-space:pre">.<span data-gap>        </span>.</span>';

/** The luminance of each pixel that lies wholly within an element, in a screenshot of the viewport. */
export function luminancesIn(image, element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const found = [];
  for (let y = Math.ceil(top); y < Math.floor(bottom); y++) {
    for (let x = Math.ceil(left) + 1; x < Math.floor(right) - 1; x++) found.push(luminance(image.at(x, y)));
  }
  if (found.length < 20) throw new Error(`only ${found.length} pixels were measured`);
  return found;
}

/** The lowest contrast that words of this colour have in the gap of the label inside `root`. */
export const labelContrast = (image, root, color) =>
  Math.min(
    ...luminancesIn(image, root.querySelector('[data-gap]')).map((behind) => contrast(behind, luminance(color))),
  );
