// Every page of the built site, in a browser, and the manual as plain Markdown.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { tagNames } from '../../docs/catalog/catalog.js';
import { inProject } from '../../docs/catalog/program.js';
import { pagePath, sections } from '../../docs/site/markdown.js';
import { drawnTags, useBrowser } from '../package/browsing.js';
import { useSite } from './built-site.js';

const open = useBrowser();
const site = useSite();

const read = (path) => readFileSync(inProject(path), 'utf8');
const manual = readdirSync(inProject('docs'), { recursive: true }).filter((path) => path.endsWith('.md'));
const pages = manual.filter((path) => !/^reference\/\w+-/.test(path));

test('every link in the Markdown leads to a file, and to a heading in it', () => {
  const broken = ['README.md', ...manual.map((path) => `docs/${path}`)].flatMap((from) =>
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
    pages.filter((path) => path !== 'index.md' && !read('docs/index.md').includes(`](${path})`)),
    [],
  );
  assert.deepEqual(
    tagNames().filter((tag) => !read(`docs/tags/${tag}.md`).includes(`](../reference/${tag}.md`)),
    [],
  );
});

function isBroken(href) {
  const { pathname, hash } = new URL(href);
  const file = join(site.folder, pathname.slice(new URL(site.url).pathname.length).replace(/(^|\/)$/, '$1index.html'));
  if (!href.startsWith(site.url) || !existsSync(file)) return true;
  return (
    hash && !hash.startsWith('#v1') && !readFileSync(file, 'utf8').includes(`id="${decodeURIComponent(hash.slice(1))}"`)
  );
}

/** One page of each layout is checked for accessibility. */
const AUDITED = ['index.html', 'playground.html', 'tags/orbit-ring.html'];

for (const path of ['index.html', 'playground.html', 'studio/index.html', ...pages.map(pagePath)]) {
  test(`${path} has no error, broken link or blank example, and fits a phone`, async () => {
    const page = await open(site.url + path, (blank) => blank.setViewport({ width: 360, height: 700 }));
    // An example of bursts is empty until it is clicked.
    await page.$$eval('pixel-particles[count="0"]', (tags) => {
      for (const tag of tags) {
        const { x, y, width, height } = tag.getBoundingClientRect();
        tag.pause();
        tag.dispatchEvent(new PointerEvent('pointerdown', { clientX: x + width / 2, clientY: y + height / 2 }));
        tag.currentTime += 0.3;
      }
    });
    const blank = async (selector) => (await drawnTags(page, selector)).filter((tag) => tag.blank);
    assert.deepEqual(await blank(), []);
    for (const tab of await page.$$('.tabs input:not(:checked)')) {
      await tab.evaluate((input) => input.click());
      assert.deepEqual(await blank('.hero'), []);
    }
    const withoutTag = await page.$$eval('.example-stage, .frame, .preset-stage', (stages) =>
      stages
        .filter((stage) => ![...stage.querySelectorAll('*')].some((element) => element.whenRendered))
        .map((stage) => stage.innerHTML),
    );
    assert.deepEqual(withoutTag, []);

    const links = await page.$$eval('a[href]', (all) =>
      all.filter(({ origin, protocol }) => origin === location.origin && protocol !== 'blob:').map(({ href }) => href),
    );
    assert.deepEqual([...new Set(links)].filter(isBroken), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    for (const theme of AUDITED.includes(path) ? ['light', 'dark'] : []) {
      await page.addStyleTag({ content: '* { transition: none !important }' });
      await page.evaluate(`document.documentElement.dataset.theme = '${theme}'; ${axe.source}`);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html}`),
        [],
      );
    }
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}

test('the gallery shows each tag with its markup', async () => {
  const page = await open(`${site.url}index.html`);
  const markup = await page.$$eval('.card pre, .clock pre', (all) =>
    all.map((pre) => /[\w-]+/.exec(pre.textContent)[0]),
  );
  assert.deepEqual(markup.sort(), tagNames());
  await page.close();
});

test('search finds a shared attribute, and its link unfolds it', async () => {
  const page = await open(`${site.url}manual.html`);
  await page.keyboard.press('/');
  await page.keyboard.type('max-pixel-ratio');
  await page.waitForFunction(() => document.querySelector('.search-results b')?.textContent === 'max-pixel-ratio');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  await page.waitForSelector('details[open] #attribute-max-pixel-ratio:target');
  await page.close();
});
