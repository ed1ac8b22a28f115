// Main-thread time of bakeTraceMap() at 1024 px, from markup to finished map: parsing and rasterizing are included.
// `npm run bench -- bake` prints it against the targets, and so does `node tests/bench/bake.js` after a build.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { median } from './report.js';

const read = (path) => ({ svg: readFileSync(join(projectRoot, path), 'utf8') });

/** Curves and triangles by turns, scattered by the golden ratio. Each keeps its size as their number grows. */
function scatter(count) {
  const paths = Array.from({ length: count }, (_, i) => {
    const start = `M${(((i * 0.618034) % 1) * 980).toFixed(1)} ${((i / count) * 980 + 10).toFixed(1)}`;
    return i % 2
      ? `<path d="${start}l20 4l-8 14z"/>`
      : `<path d="${start}c8-14 16 20 30 4" fill="none" stroke="red" stroke-width="4"/>`;
  });
  return { svg: `<svg viewBox="0 0 1024 1024">${paths.join('')}</svg>` };
}

export default async function measure({ rounds = 3 } = {}) {
  const server = await serveFolder(projectRoot, { '/': '<!doctype html>' });
  const browser = await launchChromium();

  /** CPU time of the main thread, in a fresh page each round: the first bake, with its code to load, and the next. */
  async function time(source) {
    const [first, later] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage();
      await page.goto(server.url);
      await page.evaluate(async () => void (await import('/dist/shader-elements.js')));
      const session = await page.createCDPSession();
      await session.send('Performance.enable');
      const now = async () =>
        (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
      for (const list of [first, later]) {
        const start = await now();
        await page.evaluate(
          async (source) => void (await (await import('/dist/shader-elements.js')).bakeTraceMap(source)),
          source,
        );
        list.push(1000 * ((await now()) - start));
      }
      await page.close();
    }
    return { first: median(first), later: median(later) };
  }

  try {
    const rows = [];
    const logos = {
      'stroked logo': read('docs/media/logo.svg'),
      'filled logo': read('node_modules/bootstrap-icons/icons/github.svg'),
      headline: { text: 'OPEN', style: { fontWeight: '700' } },
    };
    for (const [name, source] of Object.entries(logos)) {
      const { first, later } = await time(source);
      rows.push({ label: `${name}, first bake of a page`, value: first, unit: 'ms', target: 100 });
      rows.push({ label: `${name}, second bake`, value: later, unit: 'ms', target: 100 });
    }
    const [few, many] = [(await time(scatter(200))).later, (await time(scatter(2000))).later];
    rows.push({ label: '200 paths', value: few, unit: 'ms' }, { label: '2,000 paths', value: many, unit: 'ms' });
    return [...rows, { label: '2,000 paths over 200', value: many / few, unit: '×', target: 10 }];
  } finally {
    await browser.close();
    server.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.table((await measure()).map((row) => ({ ...row, value: +row.value.toFixed(1) })));
}
