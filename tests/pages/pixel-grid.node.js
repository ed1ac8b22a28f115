// What reaches the screen at real device scale factors, which the browser tests cannot change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { cellSides, mixedCells } from '../support/cells.js';
import { pngBytes } from '../support/images.js';

const TAGS = {
  'pixel-art': 'fit="fill"',
  'pixel-particles': 'size="0.5" spin="1" emitter="box" emitter-size="1 1" bleed="0"',
};
/** CSS left, top, width and height, and a pixel size. The second box lies between device pixels. */
const CASES = [
  [[8, 8, 104, 76], 4],
  [[9, 11, 101, 75], 3],
];
const cases = Object.keys(TAGS)
  .flatMap((tag) => CASES.map(([box, pixelSize]) => ({ tag, box, pixelSize })))
  .map(({ box: [left, ...rest], ...others }, i) => ({ ...others, box: [left + 120 * i, ...rest] }));

const files = {
  '/busy.png': pngBytes(64, 64, (x, y) => [x * 4, y * 4, (x * y * 29) % 256]),
  '/': `<!doctype html><script type="module" src="/dist/shader-elements.js"></script>${cases
    .map(({ tag, box: [left, top, width, height], pixelSize }) => {
      const style = `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      return `<${tag} ${TAGS[tag]} src="/busy.png" pixel-size="${pixelSize}" style="${style}"></${tag}>`;
    })
    .join('')}`,
};

function crop({ width, data, channels }, [left, top, right, bottom]) {
  const rows = Array.from({ length: bottom - top }, (_, y) => [
    ...data.subarray(((top + y) * width + left) * channels, ((top + y) * width + right) * channels),
  ]);
  return { width: right - left, height: bottom - top, data: rows.flat() };
}

for (const pixelRatio of [1, 1.25, 1.5, 2]) {
  test(`a page at pixel ratio ${pixelRatio} shows equal cells of one colour, moving and paused`, async (t) => {
    const [server, browser] = await Promise.all([serveFolder(projectRoot, files), launchChromium({ pixelRatio })]);
    t.after(() => (server.close(), browser.close()));
    const page = await browser.newPage();
    await page.goto(server.url);
    for (const paused of [false, true]) {
      await page.$$eval(
        '[pixel-size]',
        (tags, paused) => Promise.all(tags.map((tag) => Object.assign(tag, { paused }).whenRendered())),
        paused,
      );
      const screen = decode(await page.screenshot({ captureBeyondViewport: false }));
      for (const {
        tag,
        box: [left, top, width, height],
        pixelSize,
      } of cases) {
        const image = crop(
          screen,
          [left, top, left + width, top + height].map((edge) => Math.round(edge * pixelRatio)),
        );
        const side = Math.round(pixelSize * pixelRatio);
        const label = `<${tag} pixel-size="${pixelSize}">, paused: ${paused}`;
        assert.equal(mixedCells(image, side), 0, label);
        assert.deepEqual(cellSides(image), [side], label);
      }
    }
  });
}
