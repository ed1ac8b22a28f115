// The manual as plain Markdown.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { tagNames } from '../../docs/catalog/catalog.js';
import { inProject } from '../../docs/catalog/program.js';
import { sections } from '../../docs/site/markdown.js';
import { manualFiles, manualPages } from './manual.js';

const read = (path) => readFileSync(inProject(path), 'utf8');

test('every link in the Markdown leads to a file, and to a heading in it', () => {
  const broken = ['README.md', ...manualFiles.map((path) => `docs/${path}`)].flatMap((from) =>
    [
      ...read(from)
        .replace(/^```[^]*?^```/gm, '')
        .matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g),
    ].flatMap(([link, file, id]) => {
      const path = file ? posix.join(from, '..', file) : from;
      const found =
        existsSync(inProject(path)) && (!id || sections(read(path), path).some((section) => section.id === id));
      return found ? [] : `${from}: ${link}`;
    }),
  );
  assert.deepEqual(broken, []);
});

test("the contents list every page, and each tag's page leads to its attributes", () => {
  assert.deepEqual(
    manualPages.filter((path) => path !== 'index.md' && !read('docs/index.md').includes(`](${path})`)),
    [],
  );
  assert.deepEqual(
    tagNames().filter((tag) => !read(`docs/tags/${tag}.md`).includes(`](../reference/${tag}.md`)),
    [],
  );
});
