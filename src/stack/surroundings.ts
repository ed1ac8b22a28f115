import type { Css, Rgba } from '../params/param.js';
import { toLinear, toSrgb } from '../params/srgb.js';
import type { Surroundings } from '../shading/traits.js';
import type { Page } from './definition.js';

/** One colour over another, which is opaque. Browsers blend them as sRGB. */
function over(under: Rgba, color: Rgba): Rgba {
  const alpha = color[3];
  const [red, green, blue] = [0, 1, 2].map((n) => toLinear(toSrgb(color[n]) * alpha + toSrgb(under[n]) * (1 - alpha)));
  return [red, green, blue, 1];
}

/** The colour of the page behind a picture and, if it has a `label`, the words on top of it. */
export function surroundingsOf(page: Page, css: Css, label: boolean): Surroundings {
  return {
    page: page
      .background()
      ?.map((color) => css.color(color))
      .reduce(over),
    words: label ? page.label().map(({ color, area }) => ({ color: css.color(color), area })) : undefined,
  };
}
