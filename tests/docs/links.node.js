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

const [SIDE, COLUMNS] = [96, 8];

/** The red, green and blue of a square in a decoded PNG. */
function square({ width, channels, data }, left = 0, top = 0) {
  const at = (i) => (top + Math.floor(i / 3 / SIDE)) * width + left + (Math.floor(i / 3) % SIDE);
  return Array.from({ length: 3 * SIDE ** 2 }, (_, i) => data[channels * at(i) + (i % 3)]);
}

test('v1 links open whole, and show what they showed', async () => {
  const released = decode(readFileSync(inProject('tests/docs/v1-links.png')));
  const page = await editor('#v2?width=20;orbit-ring');
  const faults = [];
  for (const [i, link] of V1_LINKS.entries()) {
    await page.evaluate(
      (link) => new Promise((resolve) => ((onhashchange = () => resolve()), (location.hash = link))),
      link,
    );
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
});
