// What the page cases share. They judge a tag by the screen wherever it is on screen.
import { expect } from '@open-wc/testing';
import { openPage, screenshot } from '../support/commands.js';
import { difference, expectColor, expectDifferent, rendered } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import './test-patch.js';

export const [RED, GREEN, BLUE, BLACK, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
  [255, 255, 255],
];

export const LOAD_PATCH = '<script type="module" src="/tests/pages/test-patch.js"></script>';

export function sizeOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
}

/** The colour at a point given in fractions of an image. */
export const colorAt = (image, u, v) => image.at(u * image.width, v * image.height);

/** An image of a `<test-patch>`: upright, and in this colour. */
export function expectPatch(image, color, message = 'the patch') {
  expectColor(colorAt(image, 0.25, 0.25), BLACK, 1, `${message}, top left`);
  expectColor(colorAt(image, 0.75, 0.25), color, 1, `${message}, top right`);
  expectColor(colorAt(image, 0.25, 0.75), color, 1, `${message}, bottom left`);
}

/** Waits until the screen shows the patch in an element's box. */
export const showsPatch = (element, color) =>
  eventually(async () => expectPatch(await screenshot(element), color, `<${element.localName}> in ${color}`));

/** Waits until the screen, or another way to `read` a tag, shows a change. */
export async function expectMoving(tag, read = screenshot) {
  const first = await read(tag);
  await eventually(async () => expectDifferent(first, await read(tag)));
}

/** Every pixel of an image against `expected(x, y)`. */
export function expectEveryPixel(image, expected, tolerance = 0) {
  for (let y = 0; y < image.height; y++)
    for (let x = 0; x < image.width; x++) {
      const [color, actual] = [expected(x, y), image.at(x, y)];
      if (color.some((value, c) => Math.abs(value - actual[c]) > tolerance))
        expectColor(actual, color, tolerance, `pixel ${x}, ${y}`);
    }
}

/** An image of a red `<test-patch checks>` with no pixel stretched or blurred. */
export const expectSharp = (image) => expectEveryPixel(image, (x, y) => ((x + y) % 2 ? BLACK : RED));

export function expectAlike(a, b, tolerance) {
  expect(difference(a, b, tolerance).count, `pixels that differ by more than ${tolerance}`).to.equal(0);
}

const frames = [];
afterEach(() => frames.splice(0).forEach((frame) => frame.remove()));

/** Collects what is thrown into a page, as `thrown`, and what it logs as errors, as `logged`. */
const WATCH = `<script>
  Object.assign(window, { thrown: [], logged: [] });
  addEventListener('error', (event) => thrown.push(event.message));
  addEventListener('unhandledrejection', (event) => thrown.push(String(event.reason)));
  console.error = (line) => logged.push(line);
</script><body style="margin: 0">`;

/** A page of its own, until the test ends. Resolves to its iframe, its window and a query, once it has loaded. Without `doctype` it is in quirks mode. */
export async function ownPage(html, { doctype, ...options } = {}) {
  const frame = await openPage((doctype ? '<!doctype html>' : '') + WATCH + html, options);
  frames.push(frame);
  const { contentWindow: view, contentDocument: page } = frame;
  return { frame, view, find: (selector) => page.querySelector(selector), drawn: () => rendered(page) };
}
