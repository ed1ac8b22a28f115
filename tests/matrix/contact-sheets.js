// node tests/matrix/contact-sheets.js [--time 1.9] [--cell 140] [--out contact-sheets] [TAG…]
// Writes a picture for each surface tag and page colour: its presets down, and the kinds of subject across.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const option = (initial) => ({ type: 'string', default: initial });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { time: option('1.9'), cell: option('140'), out: option('contact-sheets') },
});

const PAGE = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">{ "imports": { "shader-elements": "/dist/shader-elements.js" } }</script>`;

/** Runs in the page. */
async function layOut(tag, presets, side) {
  const { grid, PLAIN } = await import('/tests/matrix/grid.js');
  const { subjects } = await import('/tests/matrix/subjects.js');
  const labels = (names, flow, size) =>
    `<div style="display:grid;grid-auto-flow:${flow};grid-auto-${flow}s:${size}px;place-items:center">
      ${names.map((name) => `<span>${name}</span>`).join('')}</div>`;
  document.body.innerHTML = `<main style="display:inline-grid;grid-template-columns:90px auto;padding:8px;font:12px sans-serif">
    <b>${tag}</b>${labels(
      subjects.map(({ name }) => name),
      'column',
      side,
    )}
    ${labels(['plain', ...presets.map((preset) => preset || 'bare')], 'row', side)}
    ${grid([PLAIN, ...presets.map((preset) => [tag, preset])], side)}</main>`;
  const { right, bottom } = document.querySelector('main').getBoundingClientRect();
  return { width: Math.ceil(right), height: Math.ceil(bottom) };
}

/** Runs in the page. */
async function draw(name, time) {
  const { drawAt, pages } = await import('/tests/matrix/grid.js');
  document.body.style = `margin:0;${pages[name]}`;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await drawAt(document.body, time);
}

mkdirSync(values.out, { recursive: true });
const [server, browser] = await Promise.all([serveFolder(projectRoot, { '/': PAGE }), launchChromium()]);
try {
  const page = await browser.newPage();
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.goto(server.url);
  const tags = new Map(await page.evaluate(async () => (await import('/tests/matrix/grid.js')).surfaceTags));
  for (const tag of positionals.length ? positionals : tags.keys()) {
    if (!tags.has(tag)) throw new Error(`${tag} is not one of ${[...tags.keys()].join(', ')}`);
    await page.setViewport(await page.evaluate(layOut, tag, tags.get(tag), +values.cell));
    for (const name of ['light', 'dark']) {
      const path = join(values.out, `${tag}-${name}.png`);
      await page.evaluate(draw, name, +values.time);
      await page.screenshot({ path, captureBeyondViewport: false });
      console.log(path);
    }
  }
} finally {
  await browser.close();
  server.close();
}
