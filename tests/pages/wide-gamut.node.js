// A screen with the Display P3 gamut. A screenshot then holds the screen's own values.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { decode } from 'fast-png';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const HTML = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
  <style>body > div { position: absolute; top: 0 } p, img { display: block; margin: 0; width: 40px; height: 40px }</style>`;

/** Runs in the page. Each case is drawn twice, side by side: plain, and under an effect that leaves its middle alone. */
async function build(presenter) {
  const { configure, color, defineEffect, layer } = await import('/dist/shader-elements.js');
  configure({ presenter });
  // It paints the top rows in its own colour.
  const glsl =
    'void finish(Params p, Surface s, inout vec4 color) { if (s.uv.y < .25) color = vec4(toSrgb(p.ink.rgb), 1); }';
  defineEffect('top-band', layer({ params: { ink: color('#d02010') }, glsl }));
  async function photo(colorSpace, fillStyle) {
    const context = Object.assign(new OffscreenCanvas(40, 40).getContext('2d', { colorSpace }), { fillStyle });
    context.fillRect(0, 0, 40, 40);
    return `<img src="${URL.createObjectURL(await context.canvas.convertToBlob())}">`;
  }
  const cases = [
    '<p style="background: oklch(0.72 0.26 148)"></p>',
    await photo('display-p3', 'color(display-p3 1 0.1 0)'),
    '<p style="background: #d02010"></p>',
    await photo('srgb', '#00ff00'),
  ];
  document.body.innerHTML += cases
    .flatMap((content) => [content, `<top-band>${content}</top-band>`])
    .map((content, n) => `<div style="left: ${50 * n}px">${content}</div>`)
    .join('');
  await Promise.all([...document.images].map((image) => image.decode()));
  await Promise.all([...document.querySelectorAll('top-band')].map((tag) => tag.whenRendered()));
}

function assertNear(actual, expected, message) {
  const near = expected.every((value, i) => Math.abs(value - actual[i]) <= 2);
  assert.ok(near, `${message}: ${actual} is not ${expected}`);
}

let server;
let browser;
before(async () => {
  server = await serveFolder(projectRoot, { '/': HTML });
  const args = ['--force-color-profile=display-p3-d65'];
  browser = await launchChromium({ args, ignoreDefaultArgs: ['--force-color-profile=srgb'] });
});
after(() => browser.close().finally(server.close));

for (const presenter of ['copy', 'share'])
  describe(`on a wide-gamut screen, with the ${presenter} presenter`, () => {
    let page;
    before(async () => {
      page = await browser.newPage();
      await page.goto(server.url);
      await page.evaluate(build, presenter);
    });

    async function look() {
      const { data, width, channels } = decode(await page.screenshot());
      return (column, y) => [...data.subarray((y * width + 50 * column + 20) * channels).subarray(0, 3)];
    }

    it("wrapped content matches its unwrapped neighbour, and the effect's own colour stays as it is", async () => {
      const at = await look();
      assertNear(at(2, 30), [255, 25, 0], 'the screenshot is in Display P3');
      for (const column of [0, 2, 4, 6]) {
        assertNear(at(column + 1, 30), at(column, 30), `case ${column / 2}`);
        assertNear(at(column + 1, 4), at(4, 30), `the band of case ${column / 2}`);
      }
    });

    it('follows a box from sRGB into the wide gamut', async () => {
      await page.evaluate(async () => {
        const tag = document.querySelectorAll('top-band')[2];
        tag.firstChild.style.background = 'color(display-p3 0 1 0)';
        await tag.whenRendered();
      });
      assertNear((await look())(5, 30), [0, 255, 0], 'the box');
    });

    it('exports sRGB', async () => {
      const bytes = await page.evaluate(async () => {
        const blob = await document.querySelectorAll('top-band')[1].toBlob();
        return [...new Uint8Array(await blob.arrayBuffer())];
      });
      const { data, width, channels } = decode(Uint8Array.from(bytes));
      assertNear([...data.subarray((4 * width + 20) * channels).subarray(0, 3)], [0xd0, 0x20, 0x10], 'the band');
    });
  });
