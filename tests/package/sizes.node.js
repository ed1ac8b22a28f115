import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';
import { tagNames } from '../../docs/catalog/catalog.js';

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

/** What a browser fetches before an entry runs: each file gzipped by itself, lazy chunks left out. */
function gzippedBytes(entry) {
  const files = new Set([`./${entry}`]);
  for (const file of files) {
    for (const { source } of parseAst(`${read(file)}`).body) if (source) files.add(source.value);
  }
  return [...files].reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
}

for (const [entry, budget] of [
  ...tagNames().map((tag) => [`${tag}.js`, tag === 'orbit-ring' ? 32_000 : 60_000]),
  ['auto.js', 2000],
  ['shader-elements.js', 170_000],
]) {
  test(`${entry} is within ${budget / 1000} kB gzipped`, (t) => {
    const bytes = gzippedBytes(entry);
    t.diagnostic(`${entry}: ${bytes} bytes`);
    assert.ok(bytes <= budget, `It is ${bytes} bytes.`);
  });
}
