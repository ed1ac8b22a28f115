// node docs/media/source/make.js: remakes the sample pictures and model.glb from their sources in this folder.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { launchChromium } from '../../../tests/runner/browser.js';
import { windmill } from './windmill.js';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

await new NodeIO().write(here('../model.glb'), windmill());

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const name of ['picture.png', 'sprite.png', 'dunes.webp', 'peaks.webp']) {
    await page.setContent(await readFile(here(name.replace(/\w+$/, 'svg')), 'utf8'));
    await (
      await page.$('svg')
    ).screenshot({ path: here(`../${name}`), quality: name.endsWith('.webp') ? 90 : undefined, omitBackground: true });
  }
} finally {
  await browser.close();
}
