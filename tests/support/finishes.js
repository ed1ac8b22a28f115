// Subjects and measures for the tests of materials and filters.
import { expect } from '@open-wc/testing';
import { pngUrl } from './images.js';
import { difference, markup, mount, pixels, pixelsWith } from './tags.js';

export const SIDE = 48;
export const picture = (paint) => pngUrl(SIDE, SIDE, paint);
export const grey = (level) => picture(() => [level, level, level]);
/** Black on the left, white on the right. */
export const ramp = picture((x) => Array(3).fill(Math.round((255 * x) / (SIDE - 1))));
/** Red says how far across a pixel lies and green how far down, so a moved pixel tells where it came from. */
export const chart = picture((x, y) => [x * 5, y * 5, 128]);
/** Detail everywhere, and no plain ground. */
export const photo = picture((x, y) => [40 + x * 4, 220 - y * 4, 60 + 150 * (((x >> 2) + (y >> 3)) % 2)]);
export const disc = picture((x, y) => [200, 60, 40, Math.hypot(x - 23.5, y - 23.5) < 12 ? 255 : 0]);

export const COLORS_CASE = { value: 'teal, gold', bad: 'teal, blurple' };

export const show = (tag, attributes, children) =>
  mount(markup(tag, { width: SIDE, paused: true, 'current-time': 1.3, ...attributes }, children));

export const shot = async (tag, attributes, children) => pixels(await show(tag, attributes, children));

/** The pixels of a rectangle, as a list. */
export const pixelsIn = (image, left = 0, top = 0, width = image.width, height = image.height) =>
  Array.from({ length: width * height }, (_, i) => image.at(left + (i % width), top + Math.floor(i / width)));

export const mean = (list, channel) => list.reduce((sum, pixel) => sum + pixel[channel], 0) / list.length;

export function range(list, channel) {
  const values = list.map((pixel) => pixel[channel]);
  return Math.max(...values) - Math.min(...values);
}

const MONTH = 30 * 24 * 3600;

/** A clock in 32-bit floats moves in quarters of a second by then, so frames would repeat and then jump. */
export function itStaysSmooth(tag, attributes, step = 1 / 30) {
  it(`moves in small steps after 30 days, and repeats under a period (${attributes.pattern ?? 'default'})`, async () => {
    const element = await show(tag, { ...attributes, bleed: 0 });
    const at = (currentTime) => pixelsWith(element, { currentTime }, 'gray');
    const apart = (a, b) => a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0);
    const frames = [];
    for (let i = 0; i < 4; i++) frames.push(await at(MONTH + 1.3 + i * step));
    const steps = frames.slice(1).map((frame, i) => apart(frame, frames[i]));
    expect(Math.min(...steps), 'smallest step').to.be.above(Math.max(...steps) / 2);

    element.period = 4;
    const [first, later, again] = [await at(1.3), await at(2.4), await at(5.3)];
    expect(difference(first, later).worst, 'within the period').to.be.above(8);
    expect(difference(first, again).worst, 'a period later').to.be.at.most(1);
  });
}
