// Wrapped content in modes of Chromium that only its debugging protocol can switch on, and what it costs in layouts.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { decode } from 'fast-png';
import { launchChromium } from '../runner/browser.js';
import { requireProgram } from '../runner/programs.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const HEAD = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; font: 40px sans-serif">';
const SCRIPT = '<script type="module" src="/dist/shader-elements.js"></script>';
const CONTENT = '<rim-light>Words</rim-light><rim-light><p style="margin: 0; background: #fda">A card</p></rim-light>';
const SQUARE = `<img style="display: block" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='100' height='100'%3E%3Cpath fill='red' d='M0 0h100v100H0'/%3E%3C/svg%3E">`;
const reveal = (attributes) => `<dissolve-reveal ${attributes}>${SQUARE}</dissolve-reveal>`;
const PAGES = {
  '/plain.html': HEAD + CONTENT,
  '/wrapped.html': HEAD + SCRIPT + CONTENT,
  '/paper.html': `${HEAD}${SCRIPT}<style>@page { size: 400px 2000px; margin: 0 }</style><div style="height: 1500px"></div>
    ${reveal('')}${reveal('progress="view(0, 1)"')}${reveal('progress="0"')}`,
  '/resting.html': `${HEAD}${SCRIPT}${CONTENT}<style>@keyframes pulse { to { opacity: 0.5 } }</style>
    <div style="margin-top: 3000px; scale: 0.9"><rim-light><p style="background: red; animation: pulse 1s infinite">A card</p></rim-light></div>`,
};

let server, browser;
before(async () => {
  server = await serveFolder(projectRoot, PAGES);
  browser = await launchChromium();
});
after(async () => {
  await browser.close();
  server.close();
});

async function open(path) {
  const page = await browser.newPage();
  await page.goto(server.url + path);
  await page.evaluate(() => Promise.all([...document.querySelectorAll('*')].map((tag) => tag.whenRendered?.())));
  return { page, devtools: await page.createCDPSession() };
}

const MODES = {
  'forced colours': [
    'Emulation.setEmulatedMedia',
    {
      features: [
        { name: 'forced-colors', value: 'active' },
        { name: 'prefers-color-scheme', value: 'dark' },
      ],
    },
  ],
  'automatic dark mode': ['Emulation.setAutoDarkModeOverride', { enabled: true }],
};

for (const [name, command] of Object.entries(MODES))
  it(`under ${name}, the browser paints wrapped text and boxes`, async () => {
    const pictures = [];
    for (const path of ['/plain.html', '/wrapped.html']) {
      const { page, devtools } = await open(path);
      await devtools.send(...command);
      await page.waitForFunction(() => !document.querySelector('rim-light:defined:not(:state(aside))'));
      pictures.push(decode(await page.screenshot()).data);
      await page.close();
    }
    assert.ok(pictures[0].at(-2) < 60, 'the page is dark');
    assert.equal(pictures[0].filter((value, at) => Math.abs(value - pictures[1][at]) > 8).length, 0);
  });

it('paper shows what is only waiting to be revealed, and not what the page has hidden', async () => {
  const { page } = await open('/paper.html');
  const pdf = await page.pdf({ preferCSSPageSize: true, printBackground: true });
  const png = execFileSync(requireProgram('pdftoppm'), ['-png', '-r', '96', '-singlefile', '-'], { input: pdf });
  const { data, width, channels } = decode(png);
  const greenAt = (y) => data[(y * width + 50) * channels + 1];
  assert.deepEqual([1550, 1650, 1750].map(greenAt), [0, 0, 255]);
  await page.close();
});

it('tags at rest, and an animated card below the fold, cause no layout', async () => {
  const { page } = await open('/resting.html');
  const layoutsIn = async (milliseconds) => {
    const start = (await page.metrics()).LayoutCount;
    await sleep(milliseconds);
    return (await page.metrics()).LayoutCount - start;
  };
  // The first second may still hold what follows from loading.
  await layoutsIn(1000);
  assert.equal(await layoutsIn(1500), 0);
  await page.close();
});
