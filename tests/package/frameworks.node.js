// Real React, Vue and Svelte components, with the package installed from its archive.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { serveFolder } from '../runner/static-server.js';
import { frameOf, useBrowser } from './browsing.js';
import { installApp, pack, run } from './consumer.js';

const open = useBrowser();

let app, server;
before(async () => {
  app = await installApp(await pack());
  // A development build, because StrictMode mounts twice only there.
  app.write('.env', 'NODE_ENV=development');
  await app.npx('vite', 'build');
  server = await serveFolder(join(app.folder, 'dist'));
});
after(() => server.close());

/** Checks `files`, of which the last marks its wrong lines, and compares those with the lines reported. */
async function checkTypes(command, files, compilerOptions) {
  app.write('check.json', JSON.stringify({ extends: './tsconfig.json', compilerOptions, files }));
  const report = await app.npx(...command, './check.json').catch(({ stdout }) => stdout);
  const found = [...report.matchAll(/^(\S+)\((\d+),\d+\): error|ERROR "(.+?)" (\d+):/gm)].map((match) =>
    match.slice(1).filter(Boolean).join(':'),
  );
  const marked = readFileSync(join(app.folder, files.at(-1)), 'utf8')
    .split('\n')
    .flatMap((line, i) => (/(\/\/|<!--) wrong/.test(line) ? `${files.at(-1)}:${i + 1}` : []));
  assert.ok(marked.length > 0);
  assert.deepEqual([...new Set(found)].sort(), marked.sort(), report);
}

test('the DOM types refuse wrong values', () =>
  checkTypes(['tsc', '-p'], ['types/dom.ts'], { module: 'nodenext', moduleResolution: 'nodenext' }));
test('React templates refuse wrong values', () =>
  checkTypes(['tsc', '-p'], ['src/react.tsx', 'src/page.tsx', 'types/react.tsx']));
test('Vue templates refuse wrong values', () =>
  checkTypes(['vue-tsc', '-p'], ['src/tags.vue', 'types/vue.vue'], { jsx: 'preserve' }));
test('Svelte templates refuse wrong values', () =>
  checkTypes(['svelte-check', '--output', 'machine', '--tsconfig'], ['src/tags.svelte', 'types/svelte.svelte']));

/** Runs in the page: `liveObjects` holds the GL objects that have been made and not deleted. */
function watchGl() {
  const { prototype } = WebGL2RenderingContext;
  window.liveObjects = new Set();
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = prototype;
    prototype[`create${kind}`] = function () {
      const object = create.call(this);
      window.liveObjects.add(object);
      return object;
    };
    prototype[`delete${kind}`] = function (object) {
      window.liveObjects.delete(object);
      remove.call(this, object);
    };
  }
}

/** The fixtures' two tags as plain HTML, with these attributes and this layer. */
const twins = (attributes = '', layer = '') =>
  `<orbit-ring paused current-time="1" width="80" ${attributes}></orbit-ring><toon-shade paused width="80">${layer}</toon-shade>`;

for (const framework of ['react', 'vue', 'svelte']) {
  test(`${framework} renders 100 times and removes props: the newest values show, and nothing piles up`, async () => {
    const page = await open(server.url, (blank) => blank.evaluateOnNewDocument(watchGl));
    await page.addStyleTag({ content: 'body > div { display: flex }' });
    await page.evaluate((name) => window.start(name).then(() => {}), framework);
    const settle = () => page.$$eval('body *', (all) => Promise.all(all.map((element) => element.whenRendered?.())));
    const show = (state) => page.evaluate((state) => window.app.show(state), state).then(settle);
    const picture = async (selector) => (await page.$(selector)).screenshot({ encoding: 'base64' });
    async function pictureOf(markup) {
      await page.$eval(
        'body',
        (body, html) => body.insertAdjacentHTML('beforeend', `<div id="twins">${html}</div>`),
        markup,
      );
      await settle();
      return picture('#twins').finally(() => page.$eval('#twins', (element) => element.remove()));
    }

    await show({});
    const bare = await picture('#app');
    const atStart = await page.evaluate(() => window.liveObjects.size);
    assert.ok(atStart > 0);

    await page.evaluate(async () => {
      for (let i = 1; i <= 100; i++) {
        const preset = i % 2 ? 'comet' : 'spinner';
        window.app.show(
          i % 25 === 10 ? undefined : { radius: i / 500, color: `rgb(${2 * i} 0 90)`, preset, rim: i % 3 === 1 },
        );
        if (i % 5 === 0) await new Promise(requestAnimationFrame);
      }
    });
    await settle();
    const newest = await picture('#app');
    const expected = twins(
      'planet-radius="0.2" planet-color="#c8005a" preset="spinner"',
      '<rim-light color="#c8005a"></rim-light>',
    );
    assert.ok(newest !== bare && newest === (await pictureOf(expected)), 'The newest values do not show.');

    await show({});
    assert.ok((await picture('#app')) === (await pictureOf(twins())), 'Removed props do not give the defaults.');
    await page.waitForFunction((count) => window.liveObjects.size <= count, { polling: 100, timeout: 20_000 }, atStart);
    assert.deepEqual(page.problems, []);

    await page.evaluate(() => window.app.show({ src: new File(['no picture'], 'notes.png') }));
    await settle();
    const heard = await page.evaluate(() => window.app.heard);
    assert.equal(heard.length, 1);
    assert.match(heard[0], /not an image/);
    await page.close();
  });
}

test('a server gives a background its colours as a gradient, beside its own style', async () => {
  app.write(
    'hero.js',
    `import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { MeshGradient } from 'shader-elements/react';
    console.log(renderToString(createElement(MeshGradient, { colors: ['navy', 'teal'], style: { height: 9 } })));`,
  );
  const html = await run(app.folder, 'node', 'hero.js');
  assert.match(html, /style="--shader-elements-still:linear-gradient\(135deg, navy, teal\);height:9px"/);
});

test('a server-rendered React page shows what a client render does, also once props are removed', async () => {
  await app.npx('vite', 'build', '--ssr', 'src/server.tsx', '--outDir', 'server');
  const html = await run(app.folder, 'node', 'server/server.js');
  const framesOf = async (page) => Promise.all((await page.$$('main > *')).map(frameOf));

  async function visit(markup, ...renders) {
    const page = await open(server.url);
    await page.$eval('#app', (container, markup) => (container.innerHTML = markup), markup.trim());
    await page.evaluate(() => window.start('hydrated').then(() => {}));
    // The tags draw before React reaches them, as they do when a page hydrates late.
    await framesOf(page);
    const results = [];
    for (const bare of renders) {
      await page.evaluate((bare) => window.app.show(bare), bare);
      await page.waitForFunction(() => window.app.heard.length);
      results.push(await framesOf(page));
    }
    assert.deepEqual([page.problems, await page.evaluate(() => window.app.heard)], [[], ['load']]);
    await page.close();
    return results;
  }

  const [defaults, given, removed] = await visit('', true, false, true);
  const [, removedAtOnce] = await visit('', false, true);
  const [hydrated, hydratedAndRemoved] = await visit(html, false, true);
  const same = (a, b) => a.map((frame, i) => frame === b[i]);
  const all = (value) => Array(6).fill(value);
  assert.deepEqual(same(given, defaults), all(false), 'Each prop changes the picture.');
  assert.deepEqual(same(hydrated, given), all(true), 'After hydrating');
  for (const frames of [removed, removedAtOnce, hydratedAndRemoved])
    assert.deepEqual(same(frames, defaults), all(true), 'After removing props');
});
