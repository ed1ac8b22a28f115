// Automatic traces on real icons: 100 of Lucide (stroked) and 100 of Bootstrap Icons (filled), evenly spaced by name.
// With CONTACT_SHEETS set to a folder, each set is also saved there as a picture.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const [COLUMNS, SIDE, STEPS] = [10, 64, 12];

/** Runs in the page. A pixel is of the shape when it is half covered, and lit when it has half the light's red. */
async function measure(icons, side, steps) {
  const tags = icons.map((svg) => {
    const tag = document.createElement('emissive-waves');
    // An even, hard-edged pulse shows the route itself.
    Object.assign(tag, { artHue: 0, gather: 0, traceInSoftness: 0.5, traceOutSoftness: 0.5 });
    return Object.assign(tag, { src: new Blob([svg]), color: 'red', width: side, paused: true, quality: 'fixed' });
  });
  document.body.replaceChildren(...tags);
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  const results = tags.map(() => ({ reached: new Set(), shape: 0, most: 0 }));
  for (let step = 0; step < steps; step++) {
    for (const tag of tags) tag.currentTime = step / steps / tag.traceFrequency;
    await Promise.all(tags.map((tag) => tag.whenRendered()));
    tags.forEach((tag, n) => {
      const canvas = tag.shadowRoot.querySelector('canvas');
      context.clearRect(0, 0, side, side);
      const [x = 0, y = 0] = canvas.style.getPropertyValue('object-view-box').match(/[\d.]+(?=px)/g) ?? [];
      context.drawImage(canvas, -x, -y);
      const { data } = context.getImageData(0, 0, side, side);
      let [shape, lit] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] < 128) continue;
        shape++;
        if (data[at] < 188) continue;
        lit++;
        results[n].reached.add(at);
      }
      Object.assign(results[n], { shape, most: Math.max(results[n].most, lit / shape) });
    });
  }
  return results.map(({ reached, shape, most }) => ({ reach: reached.size / shape, most }));
}

describe('automatic traces on icon sets', () => {
  let server, browser, page;
  before(async () => {
    const html = '<script type="module" src="/dist/shader-elements.js"></script><body style="margin: 0; font-size: 0">';
    server = await serveFolder(projectRoot, { '/': html });
    browser = await launchChromium();
    page = await browser.newPage();
    await page.setViewport({ width: COLUMNS * SIDE, height: COLUMNS * SIDE });
    await page.goto(server.url);
  });
  after(async () => {
    await browser?.close();
    server?.close();
  });

  for (const set of ['lucide-static', 'bootstrap-icons']) {
    it(`reaches 95% of each icon of ${set}, and never all of it at once`, async (test) => {
      const folder = join(projectRoot, 'node_modules', set, 'icons');
      const all = readdirSync(folder)
        .filter((name) => name.endsWith('.svg'))
        .sort();
      const names = Array.from({ length: COLUMNS ** 2 }, (_, i) => all[Math.floor((i * all.length) / COLUMNS ** 2)]);
      const results = await page.evaluate(
        measure,
        names.map((name) => readFileSync(join(folder, name), 'utf8')),
        SIDE,
        STEPS,
      );
      if (process.env.CONTACT_SHEETS) await page.screenshot({ path: join(process.env.CONTACT_SHEETS, `${set}.png`) });

      const [reach, most] = [
        Math.min(...results.map((each) => each.reach)),
        Math.max(...results.map((each) => each.most)),
      ];
      test.diagnostic(`least reach ${reach.toFixed(3)}, most lit at once ${most.toFixed(3)}`);
      assert.deepEqual(
        names.filter((_, i) => !(results[i].reach >= 0.95 && results[i].most < 1)),
        [],
      );
    });
  }
});
