// The recipes of the frameworks guide, as real sites under a base path, with the package installed from its archive.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { serveFolder } from '../runner/static-server.js';
import { drawnTags, useBrowser } from './browsing.js';
import { installApp, pack, scratchFolder } from './consumer.js';

const open = useBrowser();

let sites;
before(async () => {
  sites = await installApp(await pack(), 'sites');
  // Vite would write a small file into the script, where no base path applies.
  appendFileSync(join(sites.folder, 'logo.svg'), `<!-- ${'.'.repeat(5000)} -->`);
});

/** Each site's build command, the folder that it writes, and what tells that its router has started. */
// prettier-ignore
const SITES = {
  VitePress: ['vitepress build vitepress', 'vitepress/.vitepress/dist', () => document.querySelector('#app').__vue_app__],
  Astro: ['astro build --root astro', 'astro/dist', () => history.state],
  'Next.js': ['next build next', 'next/out', () => Object.keys(document.querySelector('a')).some((key) => key.startsWith('__react'))],
};

/** The colour in the upper half of a tag's frame. */
const colorOf = (page, selector) =>
  page.$eval(selector, async (tag) => {
    await customElements.whenDefined(tag.localName);
    const context = new OffscreenCanvas(8, 8).getContext('2d');
    context.drawImage(await createImageBitmap(await tag.toBlob()), 0, 0, 8, 8);
    return [...context.getImageData(4, 1, 1, 1).data].join();
  });

async function expectFirstPage(page) {
  await page.waitForFunction(() => document.querySelector('#ring')?.planetRadius === 0.2);
  assert.deepEqual(
    (await drawnTags(page)).map(({ blank }) => blank),
    [false],
  );
}

async function expectSecondPage(page) {
  await page.waitForSelector('#own');
  assert.deepEqual([await colorOf(page, '#logo'), await colorOf(page, '#own')], ['0,255,0,255', '255,0,255,255']);
  assert.match(await page.$eval('#logo', (tag) => tag.src), /^\/base\/.*\.svg/);
}

for (const [name, [command, output, started]] of Object.entries(SITES)) {
  test(`a site made with ${name} builds, draws, and draws after navigating in the client`, async (t) => {
    await sites.npx(...command.split(' '));
    const root = scratchFolder();
    cpSync(join(sites.folder, output), join(root, 'base'), { recursive: true });
    const server = await serveFolder(root, { '/favicon.ico': '' });
    t.after(server.close);

    const page = await open(`${server.url}/base/`);
    await expectFirstPage(page);
    await page.waitForFunction(started);
    await page.evaluate(() => (window.sameDocument = true));
    await page.$eval('a[href*="second"]', (link) => link.click());
    await expectSecondPage(page);
    await page.evaluate(() => history.back());
    await expectFirstPage(page);
    await page.evaluate(() => history.forward());
    await expectSecondPage(page);
    assert.ok(await page.evaluate(() => window.sameDocument), 'The browser loaded a new document.');

    await page.reload();
    await expectSecondPage(page);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}
