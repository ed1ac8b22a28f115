// The files for coding assistants, as the package and the site have them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { JOBS_PAGE, readJobs, readPage } from '../../docs/catalog/guides.js';
import { llmsIndex } from '../../docs/catalog/llms.js';
import { inProject } from '../../docs/catalog/program.js';
import { manualPages } from './manual.js';

const read = (name) => readFileSync(inProject(`dist/${name}`), 'utf8');
const linksIn = (text) => Array.from(text.matchAll(/\]\((.+?)\)/g), ([, link]) => link);

const reference = read('llms-full.txt');

test('the compact reference has under 12,000 words, and no link that leads out of it', (t) => {
  const { length } = reference.match(/[^\s|]*\w[^\s|]*/g);
  t.diagnostic(`${length} words`);
  assert.ok(length < 12_000, `It has ${length}.`);
  assert.deepEqual(linksIn(reference), []);
});

test("it has each tag's attributes and keywords, under that tag or among the shared ones", () => {
  const [shared, tags] = reference.split('\n## Shared attributes\n')[1].split('\n## Tags\n');
  const missing = JSON.parse(read('html.custom-data.json')).tags.flatMap(({ name: tag, attributes }) => {
    const own = tags.split('\n### ').find((section) => section.startsWith(`\`<${tag}>\``));
    const words = new Set(`${own} ${shared} preset`.match(/[\w-]+/g));
    const names = attributes.flatMap(({ name, values = [] }) => [name, ...values.map((value) => value.name)]);
    return names.filter((name) => !name.includes('(') && !words.has(name)).map((name) => `<${tag}> ${name}`);
  });
  assert.deepEqual(missing, []);
});

test('it has every job of the index', () => {
  const titles = readPage(JOBS_PAGE).match(/(?<=^### ).+/gm);
  assert.deepEqual(
    readJobs().map(({ title }) => title),
    titles,
  );
  assert.deepEqual(
    titles.filter((title) => !reference.includes(`\n- ${title} (`)),
    [],
  );
});

test("the package's llms.txt leads to the reference beside it, and the site's to every page too", () => {
  assert.deepEqual(
    linksIn(read('llms.txt')).map((link) => existsSync(inProject(`dist/${link}`))),
    [true],
  );
  const pages = manualPages.filter((path) => path !== 'index.md');
  assert.deepEqual(linksIn(llmsIndex((path) => path)).sort(), ['llms-full.txt', ...pages].sort());
});

test('it explains a shared event once', () => assert.equal(reference.match(/^- event `pause`/gm).length, 1));
