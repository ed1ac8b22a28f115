// The package, installed outside the checkout by each route, in each kind of project.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tagNames } from '../../docs/catalog/catalog.js';
import { freePort, listen, projectRoot, sendFile, serveFolder } from '../runner/static-server.js';
import { drawnTags, useBrowser } from './browsing.js';
import { compressedModels } from './compressed-models.js';
import { gitUrl, installApp, pack, run } from './consumer.js';

const open = useBrowser();

const BUNDLE = 'node_modules/shader-elements/dist/shader-elements.js';

/** Every tag, and the subjects whose code loads lazily. */
const TAGS = [
  ...tagNames()
    .filter((tag) => !['effect-clock', 'dissolve-reveal', 'image-transition'].includes(tag))
    .map((tag) => `<${tag} width="64"></${tag}>`),
  '<dissolve-reveal width="64" progress="0.6"></dissolve-reveal>',
  '<image-transition width="64"><img src="media/logo.svg"></image-transition>',
  '<emissive-waves width="64" src="media/logo.svg" bloom="1"></emissive-waves>',
  '<snow-cover width="64" text="S"></snow-cover>',
  '<toon-shade width="64" src="draco.glb"></toon-shade>',
  '<toon-shade width="64" src="meshopt.glb"></toon-shade>',
];

/** `load` runs in the page, and gives the library's exports. */
async function drawsEverything(url, load, ...args) {
  const page = await open(url);
  const library = await page.evaluateHandle(load, ...args);
  await page.$eval(
    'body',
    (body, markup) => (body.innerHTML = markup),
    `<effect-clock controls>${TAGS.join('')}</effect-clock>`,
  );
  const tags = await drawnTags(page);
  assert.deepEqual(page.problems, []);
  assert.equal(tags.length, TAGS.length);
  assert.deepEqual(
    tags.filter(({ blank }) => blank),
    [],
  );
  await page.waitForSelector('effect-clock >>> button');
  const types = await library.evaluate(async ({ exportClip }) => {
    const clip = (format) =>
      exportClip(document.querySelector('orbit-ring'), { format, duration: 0.1, background: 'white' });
    return [(await clip('gif')).type, (await clip('webm')).type];
  });
  assert.match(types.join(), /^image\/gif,video\/webm/);
  assert.deepEqual(page.problems, []);
  await page.close();
}

const PLAIN_PAGE = '<!doctype html><link rel="icon" href="data:,">';

async function inPlainPage(t, { folder }, bundleOrigin = '') {
  const script = `${bundleOrigin}/${BUNDLE}`;
  const pages = await listen((request, response) =>
    request.url.startsWith('/node_modules/')
      ? sendFile(request, response, bundleOrigin ? join(folder, 'public') : folder)
      : sendFile(request, response, join(folder, 'public'), {
          '/': `${PLAIN_PAGE}<script type="module" src="${script}"></script>`,
        }),
  );
  t.after(pages.close);
  await drawsEverything(pages.url, (url) => customElements.get('orbit-ring') && import(url), script);
}

const startApp = () => window.start('plain');

for (const [route, source] of Object.entries({ 'npm pack': pack, 'a git URL': gitUrl })) {
  describe(`installed from ${route}`, () => {
    let app;
    before(async () => {
      app = await installApp(await source());
      cpSync(join(projectRoot, 'docs/media'), join(app.folder, 'public/media'), { recursive: true });
      for (const [name, bytes] of await compressedModels()) app.write(`public/${name}`, bytes);
    });

    test('every entry imports in Node', async () => {
      const entries = [
        '',
        '/dist/shader-elements.js',
        '/dist/auto.js',
        '/react',
        '/vue',
        '/svelte',
        ...tagNames().map((tag) => `/${tag}`),
      ];
      const imports = entries.map((entry) => `await import('shader-elements${entry}');`).join('');
      const code = `${imports} console.log(typeof (await import('shader-elements')).OrbitRing.params.radius.default);`;
      assert.equal(await run(app.folder, 'node', '--input-type=module', '-e', code), 'number\n');
    });

    test('a plain page draws every tag', (t) => inPlainPage(t, app));

    test('a Vite build draws every tag, under a base path', async (t) => {
      await app.npx('vite', 'build', '--base', './', '--outDir', 'built/base');
      const server = await serveFolder(join(app.folder, 'built'));
      t.after(server.close);
      await drawsEverything(`${server.url}/base/`, startApp);

      const page = await open(`${server.url}/base/`);
      await page.evaluate(() => window.start('single').then(() => {}));
      assert.deepEqual(await page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), tagNames()), [
        'orbit-ring',
      ]);
      await page.close();
    });

    if (source !== pack) return;

    test('a page draws every tag with the script on another origin', async (t) => {
      const cdn = await listen((request, response) =>
        sendFile(request, response.setHeader('access-control-allow-origin', '*'), app.folder),
      );
      t.after(cdn.close);
      await inPlainPage(t, app, cdn.url);
    });

    test('auto.js loads only the tags that a page uses, also later and in a shadow root', async (t) => {
      const auto = '/node_modules/shader-elements/dist/auto.js';
      const html = `${PLAIN_PAGE}<script type="module" src="${auto}"></script><orbit-ring width="40"></orbit-ring><p></p>`;
      const server = await serveFolder(app.folder, { '/': html });
      t.after(server.close);
      const page = await open(server.url);
      const definedAfter = (last) =>
        page.evaluate(
          async (last, tags) =>
            (await customElements.whenDefined(last)) && tags.filter((tag) => customElements.get(tag)),
          last,
          tagNames(),
        );
      assert.deepEqual(await definedAfter('orbit-ring'), ['orbit-ring']);
      await page.$eval('body', (body) => body.insertAdjacentHTML('beforeend', '<div><rim-light width="40"></div>'));
      assert.deepEqual(await definedAfter('rim-light'), ['orbit-ring', 'rim-light']);
      await page.$eval(
        'p',
        async (host, url) => {
          (await import(url)).discover(host.attachShadow({ mode: 'open' }));
          host.shadowRoot.innerHTML = '<uv-transform width="40"></uv-transform>';
        },
        auto,
      );
      assert.deepEqual(await definedAfter('uv-transform'), ['orbit-ring', 'rim-light', 'uv-transform']);
      assert.deepEqual(
        (await drawnTags(page)).map(({ blank }) => blank),
        [false, false],
      );
      assert.deepEqual(page.problems, []);
      await page.close();
    });

    test("Vite's development server draws every tag", async (t) => {
      const { createServer } = await import(pathToFileURL(join(app.folder, 'node_modules/vite/dist/node/index.js')));
      const port = await freePort();
      const vite = await createServer({ root: app.folder, logLevel: 'warn', server: { host: '127.0.0.1', port } });
      t.after(() => vite.close());
      await vite.listen();
      await drawsEverything(vite.resolvedUrls.local[0], startApp);
    });
  });
}
