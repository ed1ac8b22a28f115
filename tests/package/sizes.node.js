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

// A budget with a `todo` is reported as missed, and does not fail the run.
for (const [entry, budget, todo] of [
  ...tagNames().map((tag) => [`${tag}.js`, 60_000]),
  ['orbit-ring.js', 32_000, 'not met: every tag loads the code that watches and wraps content'],
  ['auto.js', 2000],
  ['shader-elements.js', 170_000],
]) {
  test(`${entry} is within ${budget / 1000} kB gzipped`, { todo }, (t) => {
    const bytes = gzippedBytes(entry);
    t.diagnostic(`${entry}: ${bytes} bytes`);
    assert.ok(bytes <= budget, `It is ${bytes} bytes.`);
  });
}
