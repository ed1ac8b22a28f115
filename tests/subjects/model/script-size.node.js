import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../runner/browser.js';
import { projectRoot, serveFolder } from '../../runner/static-server.js';
import { gltfFile } from './gltf-file.js';

test('a page with <rim-light> and a physical GLB loads at most 110 kB of gzipped script', async (t) => {
  const server = await serveFolder(projectRoot, {
    '/': `<script type="module" src="/dist/rim-light.js"></script>
      <rim-light src="card.glb" width="32"></rim-light>`,
    '/card.glb': gltfFile((file) => file.show({ mesh: file.quad() })).glb(),
  });
  const browser = await launchChromium();
  t.after(() => browser.close().finally(server.close));
  const page = await browser.newPage();
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto(server.url);
  const drawn = await page.$eval('rim-light', async (tag) => {
    await tag.whenRendered();
    return !!tag.shadowRoot.querySelector('canvas');
  });
  assert.ok(drawn);

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
  t.diagnostic(`${bytes} bytes in ${scripts.length} files`);
  assert.ok(bytes <= 110_000, `${bytes} bytes`);
});
