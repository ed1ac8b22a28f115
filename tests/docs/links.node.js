// Share links: their format, and those that an earlier release made.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { inProject } from '../../docs/catalog/program.js';
import { useEditor } from './editor-page.js';
import { meanDifference } from './pictures.js';
import { V1_LINKS } from './v1-links.js';
import { V2_LINKS } from './v2-links.js';

const { editor } = useEditor('playground.html');

test('any text and any file name survive a link', async () => {
  const entryPoints = [inProject('docs/playground/link.ts')];
  const [{ text: script }] = (await build({ entryPoints, bundle: true, format: 'esm', write: false })).outputFiles;
  const { readLink, writeLink } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...';/?#&=%+ \n"') }));
  const values = fc.dictionary(
    fc.stringMatching(/^[a-z]+-[a-z]+$/),
    fc.oneof(text, fc.record({ id: fc.constant('a-1'), name: text })),
  );
  const layer = fc.record({ tag: fc.constantFrom('rim-light', 'pixel-art'), values });
  const survives = (design) => {
    const { hash } = new URL(writeLink(design), 'https://example.com');
    assert.equal(JSON.stringify(readLink(hash).design), JSON.stringify(design));
  };
  fc.assert(fc.property(fc.record({ words: text, shared: values, layers: fc.array(layer) }), survives), { seed: 1 });
});

const SIDE = 96;
const COLUMNS = 8;

/** The red, green and blue of a square in a decoded PNG. */
function square({ width, channels, data }, left = 0, top = 0) {
  const at = (i) => (top + Math.floor(i / 3 / SIDE)) * width + left + (Math.floor(i / 3) % SIDE);
  return Array.from({ length: 3 * SIDE ** 2 }, (_, i) => data[channels * at(i) + (i % 3)]);
}

async function checkPictures(links, sheet) {
  const released = decode(readFileSync(inProject(`tests/docs/${sheet}`)));
  const page = await editor('#v3?width=20;orbit-ring');
  const faults = [];
  for (const [i, link] of links.entries()) {
    await page.visit(link);
    await page.settle();
    const { x, y } = await (await page.$('.stage >>> .sheet')).boundingBox();
    const shown = decode(
      await page.screenshot({ clip: { x, y, width: SIDE, height: SIDE }, captureBeyondViewport: false }),
    );
    const gap = meanDifference(square(shown), square(released, SIDE * (i % COLUMNS), SIDE * Math.floor(i / COLUMNS)));
    const message = await page.messages();
    if (gap > 1 || message) faults.push(`${link}: differs by ${gap.toFixed(1)}. ${message}`);
  }
  assert.deepEqual([...faults, ...page.problems], []);
  await page.close();
}

test('v1 links open whole, and show what they showed', () => checkPictures(V1_LINKS, 'v1-links.png'));

test('v2 links open whole, and show what they showed', () => checkPictures(V2_LINKS, 'v2-links.png'));

test('work that the release of v2 links saved opens with every step, and with the defaults of that time', async () => {
  const page = await editor('', { saved: 'playground', hidden: true });
  assert.match(await page.html(), /^<dissolve-reveal\s+progress="0.5"\s+subject="box">[^]*>Team</);
  await page.press('Redo');
  assert.match(await page.html(), /<rim-light\s+color="red"\s+reach="0"\s+min-contrast="0">something bright/);
  await page.press('Undo');
  await page.press('Undo');
  assert.match(await page.html(), /^<orbit-ring\s+width="60"/);

  await page.visit('#v2?src=media/logo.svg;dissolve-reveal?preset=mist&scale=3');
  assert.match(await page.html(), /softness="0.5"/);
  assert.match(await page.html(), /scale="3"/);
  await page.visit('#v3?content=heading;rim-light');
  assert.match(await page.html(), /<rim-light>/);
  assert.deepEqual([await page.messages(), ...page.problems], ['']);
  await page.close();
});
