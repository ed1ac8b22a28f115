// Drives the map studio as a user does, and loads what it exports back through the attributes.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { decode, encode } from 'fast-png';
import { launchChromium } from '../runner/browser.js';
import { listen, pathOf, projectRoot, sendFile } from '../runner/static-server.js';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M10 10L90 60V10L10 60Z" fill="none" stroke="#222" stroke-width="8"/><circle cx="50" cy="80" r="15" fill="#831"/></svg>`;

describe('the map studio', () => {
  const folder = mkdtempSync(join(tmpdir(), 'studio-'));
  const thrown = [];
  let server, browser, page, downloads;

  before(async () => {
    // The site serves docs/ and dist/ side by side. Files that the test opens or downloads lie next to the page.
    server = await listen((request, response) => {
      const path = pathOf(request);
      if (!/^\/studio\/.*\.(png|exr|svg)$/.test(path))
        return sendFile(request, response, join(projectRoot, path.startsWith('/dist/') ? '' : 'docs'));
      return sendFile({ url: path.slice('/studio'.length) }, response, folder);
    });
    browser = await launchChromium();
    downloads = await browser.target().createCDPSession();
    await downloads.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      downloadPath: folder,
      eventsEnabled: true,
    });
    page = await browser.newPage();
    page.on('pageerror', (error) => thrown.push(error));
    await page.setViewport({ width: 1000, height: 800 });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(`${server.url}/studio/`);
  });

  after(async () => {
    await browser?.close();
    server?.close();
    rmSync(folder, { recursive: true });
  });

  async function open(section, name, content) {
    writeFileSync(join(folder, name), content);
    await (await page.$(`${section} [name=file]`)).uploadFile(join(folder, name));
  }

  const shows = (query, text) =>
    page.waitForFunction((q, t) => document.querySelector(q).textContent.includes(t), {}, query, text);

  async function download(map, format) {
    const done = new Promise((resolve) =>
      downloads.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
    );
    await page.locator(`[aria-label="Download ${map} as ${format}"]`).click();
    await done;
  }

  /** Runs the two tags of a section's markup at two times, and gives the differences of their premultiplied pixels. */
  const compareMarkup = (section, width, height) =>
    page.evaluate(
      async (section, width, height) => {
        const holder = document.body.appendChild(document.createElement('div'));
        holder.innerHTML = document.querySelector(`${section} pre code`).textContent;
        const read = async (tag, time) => {
          Object.assign(tag.style, { width: `${width}px`, height: `${height}px` });
          const context = new OffscreenCanvas(width, height).getContext('2d');
          context.fillRect(0, 0, width, height);
          await tag.whenRendered();
          context.drawImage(await createImageBitmap(await tag.toBlob({ time })), 0, 0);
          return context.getImageData(0, 0, width, height).data;
        };
        const worst = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
        const [automatic, exported] = holder.children;
        const frames = [
          await read(automatic, 0.7),
          await read(automatic, 1.6),
          await read(exported, 0.7),
          await read(exported, 1.6),
        ];
        holder.remove();
        return {
          between: Math.max(worst(frames[0], frames[2]), worst(frames[1], frames[3])),
          overTime: worst(frames[0], frames[1]),
        };
      },
      section,
      width,
      height,
    );

  it('exports the trace map of typed text', async () => {
    await page.locator('#trace [name=text]').fill('<b>Hi');
    await shows('#trace pre', 'text="&#60;b>Hi"');
    await page.select('#trace [name=size]', '256');
    await download('trace-map', '16-bit PNG');
    const { width, height, depth, data } = decode(readFileSync(join(folder, 'trace-map-16.png')));
    assert.deepEqual([width, depth], [256, 16]);
    assert.ok(height < 128);
    assert.ok(new Set(data.filter((_, i) => i % 3 === 0)).size > 1000);
  });

  it('says when an SVG is malformed', async () => {
    await open('#trace', 'broken.svg', LOGO.slice(0, 90));
    await shows('#trace .problem', 'malformed SVG');
    assert.equal(await page.$('#trace .downloads button'), null);
  });

  it('exports a trace map that gives the automatic picture', async () => {
    await open('#trace', 'logo.svg', LOGO);
    await download('trace-map', 'PNG');
    const { between, overTime } = await compareMarkup('#trace', 256, 256);
    assert.ok(overTime > 100, `the pulse changed pixels by ${overTime}`);
    // Eight bits move a position by up to 1/510. At the steepest point of the default pulse that is 8 levels of sRGB.
    assert.ok(between <= 8 + 1, `the pictures differ by ${between}`);

    await download('trace-map', 'EXR');
    await page.$eval('#trace pre code', (code) => (code.textContent = code.textContent.replace('.png', '.exr')));
    assert.ok((await compareMarkup('#trace', 256, 256)).between <= 1);
  });

  it('exports drawn regions as maps that move the picture alike', async () => {
    const [width, height] = [200, 100];
    const wave = (n) => 128 + 100 * Math.sin(n);
    const data = Uint8Array.from({ length: width * height * 3 }, (_, i) =>
      wave((i % 3) + ((i / 3) % width) / 9 + i / 3 / width / 7),
    );
    await open('#regions', 'waves.png', encode({ width, height, channels: 3, data }));
    await shows('#regions pre', 'waves.png');

    const overlay = await page.$('#regions svg');
    await page.$eval('#regions uv-transform', (tag) => tag.whenRendered());
    const drag = async (...corners) => {
      await overlay.scrollIntoView();
      const box = await overlay.boundingBox();
      const [from, to] = corners.map(([x, y]) => [box.x + (x * box.width) / width, box.y + (y * box.height) / height]);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    };
    await drag([20, 10], [90, 60]);
    await page.select('#regions li [name=direction]', 'up');
    await page.select('#regions [name=tool]', 'rotate');
    await drag([150, 50], [180, 50]);
    await shows('#regions pre', 'scroll-regions="0.1 0.1 0.35 0.5 up 1" rotate-regions="0.75 0.5 0.3 cw 1"');

    for (const map of ['scroll-map', 'scroll-speed-map', 'rotate-map', 'rotate-speed-map']) await download(map, 'EXR');
    const { between, overTime } = await compareMarkup('#regions', width, height);
    assert.ok(overTime > 100, `the regions changed pixels by ${overTime}`);
    assert.ok(between <= 1, `the pictures differ by ${between}`);
  });

  it('throws nothing', () => assert.deepEqual(thrown, []));
});
