// The site's device check.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../package/browsing.js';
import { readReference, writeSheet } from '../references/camera.js';
import { useSite } from './built-site.js';

/** The references are drawn at 1. */
const pixelRatio = 1.5;
const open = useBrowser({ pixelRatio });
const site = useSite();

async function check(tags) {
  const requests = [];
  const page = await open(`${site.url}device.html?tags=${tags}`, async (blank) => {
    await blank.setViewport({ width: 360, height: 500, deviceScaleFactor: pixelRatio });
    await blank.browserContext().overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
    blank.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  });
  await page.locator('[data-start]').click();
  await page.locator('[data-report]').setTimeout(120_000).click();
  await page.waitForSelector('[data-report].copied');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  const pairs = await page.$$('.pairs figure');
  assert.deepEqual(page.problems, []);
  await page.close();
  return { report, pairs: pairs.length, requests };
}

test('finds the presets as in the references, times them, and only reads from its own site', async () => {
  const { report, pairs, requests } = await check('half-tone,image-transition');
  assert.match(report, /Renderer: .*SwiftShader/);
  assert.match(report, /Of (\d+) pictures: \1 same, 0 close, 0 different\. Tags with errors: 0\./);
  assert.match(report, /<half-tone>: [\d.]+ ms, at worst [\d.]+\n<image-transition>: [\d.]+ ms/);
  assert.equal(pairs, 0);
  const outside = requests.filter(
    (request) => !request.startsWith(`GET ${site.url}`) && !/^GET (data|blob):/.test(request),
  );
  assert.deepEqual(outside, []);
});

test('shows and reports a picture that differs', async () => {
  const path = join(site.folder, 'references/orbit-ring.png');
  const sheet = readReference('orbit-ring');
  const { x, y, height } = sheet.cells['preset comet'];
  for (let row = y; row < y + height; row++) {
    const start = 4 * (row * sheet.width + x);
    sheet.data.fill(255, start, start + 4 * 10);
  }
  writeSheet(path, sheet);
  const { report, pairs } = await check('orbit-ring');
  assert.match(report, /<orbit-ring>: .*\n {2}comet: different, [\d.]+% of pixels$/);
  assert.equal(pairs, 1);
});
