import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { before, test } from 'node:test';
import { build } from 'esbuild';
import { readCatalog, tagNames } from '../../docs/catalog/catalog.js';
import { inProject } from '../../docs/catalog/program.js';
import { referencePages } from '../../docs/catalog/reference.js';
import { pack, run } from './consumer.js';

const read = (path) => readFileSync(inProject(path), 'utf8');
const readJson = (path) => JSON.parse(read(path));
const manifest = readJson('package.json');
const inDist = (pattern) => readdirSync(inProject('dist'), { recursive: true }).filter((name) => pattern.test(name));

let archive;
before(async () => (archive = await pack()));

const tool = (...args) =>
  run(inProject(''), 'npx', '--no', '--', ...args).catch(({ stdout, stderr }) => assert.fail(stdout + stderr));

test('publint has nothing to say', async () => assert.match(await tool('publint', '--strict', archive), /All good/));

test('attw finds the types of every entry', async () =>
  assert.match(
    await tool('attw', '--profile', 'esm-only', archive, '--exclude-entrypoints', 'style.css'),
    /shader-elements\/orbit-ring/,
  ));

test("a bundler keeps a tag's registration, and brings in no other tag", async () => {
  for (const tag of tagNames()) {
    const stdin = { contents: `import 'shader-elements/${tag}';`, resolveDir: inProject('') };
    const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm' });
    const registered = tagNames().filter((name) => outputFiles[0].text.includes(`("${name}", `));
    assert.deepEqual(registered, [tag]);
  }
});

test('a React component brings in its own tag and no other', async () => {
  const stdin = { contents: `export { OrbitRing } from 'shader-elements/react';`, resolveDir: inProject('') };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm', external: ['react'] });
  assert.deepEqual(
    tagNames().filter((name) => outputFiles[0].text.includes(`("${name}", `)),
    ['orbit-ring'],
  );
});

test('the manifest and the editor data list the attributes that each class observes', async () => {
  const { modules } = readJson(manifest.customElements);
  const lists = [
    modules.map(({ declarations: [{ tagName, attributes }] }) => ({ name: tagName, attributes })),
    readJson('dist/html.custom-data.json').tags,
    readJson(manifest['web-types']).contributions.html.elements,
  ];
  for (const list of lists) {
    assert.deepEqual(
      list.map(({ name }) => name),
      tagNames(),
    );
    for (const [i, { attributes }] of list.entries()) {
      const element = (await import(`../../${modules[i].path}`))[modules[i].declarations[0].name];
      const observed = element.observedAttributes.filter(
        (name) =>
          !['id', 'hidden', ...element.aliases.keys()].includes(name) &&
          (name !== 'preset' || element.definition.presets),
      );
      assert.deepEqual(attributes.map(({ name }) => name).sort(), observed.sort());
      assert.ok(attributes.every(({ description }) => !/@group|@slider|^$/.test(description.value ?? description)));
    }
  }
});

test('the declarations import no other package but the frameworks', () => {
  const imported = inDist(/\.d\.ts$/).flatMap((name) =>
    [...read(`dist/${name}`).matchAll(/(?:from |import\()["']([^."'][^"']*)/g)].map((match) => match[1]),
  );
  assert.deepEqual(imported.sort(), ['react', 'svelte/elements', 'vue']);
});

test('every script has a source map, and every library in them has its licence text', () => {
  const notices = read('dist/THIRD-PARTY-NOTICES.txt').split(/^(?=Name: )/m);
  const libraries = new Set();
  for (const name of inDist(/^(?!types-only|react\b).*\.js$/)) {
    for (const source of readJson(`dist/${name}.map`).sources) {
      const library = /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1];
      if (library) libraries.add(library);
    }
  }
  assert.ok(libraries.has('twgl.js'));
  const hasNotice = (library) =>
    notices.some((text) => text.startsWith(`Name: ${library}\n`) && /License Text:\s+=+\s+\S/.test(text));
  assert.deepEqual(
    [...libraries].filter((library) => !hasNotice(library)),
    [],
  );
});

test('docs/reference is up to date', async () => {
  for (const [path, text] of await referencePages(await readCatalog()))
    assert.ok(readFileSync(path, 'utf8') === text, `${path} is stale: run \`npm run reference\`.`);
});
