// An orthographic sphere, on which every pixel's normal is known, for comparing a tag with its formula.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { markup, mount, pixels, toSrgb } from '../../support/tags.js';

const SIZE = 96;
/** A framed subject spans this share of its box. */
const FILL = 0.88;

export const sat = (value) => Math.min(1, Math.max(0, value));
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
export const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
export const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
export const times = (a, b) => a.map((value, i) => value * (b[i] ?? b));
export const linear = (color) => `color(srgb-linear ${color.join(' ')})`;

/** Light that leaves the base colour as it is. */
export const EVEN_LIGHT = { 'light-intensity': 0, 'ambient-color': 'white' };

export async function sphere(tag, attributes, children) {
  const view = { shape: 'sphere', 'field-of-view': 0, width: SIZE, paused: true };
  return pixels(await mount(markup(tag, { ...view, ...attributes }, children)));
}

/** Calls `visit(normal, pixel)` for each pixel inside the sphere, short of its anti-aliased edge. */
export function eachPixel(image, visit) {
  const radius = (FILL * image.width) / 2;
  for (let row = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++) {
      const [x, y] = [(column + 0.5 - image.width / 2) / radius, (image.height / 2 - row - 0.5) / radius];
      if (Math.hypot(x, y) < 0.96) visit([x, y, Math.sqrt(1 - x * x - y * y)], image.at(column, row));
    }
  }
}

/**
 * Compares every pixel with `shade(normal)`, which gives linear RGB. The sphere is a mesh, whose normals are
 * interpolated, so a pixel may be what the formula gives an eighth of a pixel away, give or take one level.
 */
export function expectShading(image, shade) {
  const reach = 0.25 / (FILL * image.width);
  const offsets = [-reach, 0, reach];
  let [worst, total, count] = [0, 0, 0];
  eachPixel(image, (normal, pixel) => {
    const points = offsets.flatMap((dx) => offsets.map((dy) => [normal[0] + dx, normal[1] + dy]));
    const colors = points.map(([x, y]) => shade([x, y, Math.sqrt(1 - x * x - y * y)]).map(toSrgb));
    for (let c = 0; c < 3; c++) {
      const levels = colors.map((color) => color[c]);
      worst = Math.max(worst, Math.min(...levels) - pixel[c], pixel[c] - Math.max(...levels));
      total += Math.abs(pixel[c] - levels[4]);
      count++;
    }
  });
  expect(worst, 'levels outside the range of the formula').to.be.at.most(1);
  expect(total / count, 'mean distance from the formula at the centre of the pixel').to.be.below(0.75);
}
