// The landing page, the gallery and the search.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../docs/catalog/program.js';
import { useBrowser } from '../package/browsing.js';
import { useSite } from './built-site.js';
import { assertUnlike, framesOf, isBlank, lookOf } from './pictures.js';

const open = useBrowser();
const site = useSite();

const waitFor = (page, test, ...args) => page.waitForFunction(test, { polling: 50 }, ...args);

test('nothing on the landing page moves, from the first paint to the last tag, and each tag draws', async () => {
  const page = await open(`${site.url}index.html`, async (blank) => {
    await blank.setViewport({ width: 360, height: 640 });
    await blank.evaluateOnNewDocument(() => {
      window.shifted = [];
      const note = (list) => window.shifted.push(...list.getEntries().map(({ sources }) => sources[0]?.node?.nodeName));
      new PerformanceObserver(note).observe({ type: 'layout-shift', buffered: true });
    });
  });
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const before = await height();
  assert.ok(await page.$('template[data-when-near]'), 'tags far down are not made yet');
  for (const box of await page.$$(':has(> template[data-when-near])')) {
    await box.evaluate((box) => box.scrollIntoView({ block: 'center' }));
    await waitFor(page, (box) => !box.querySelector('template'), box);
  }
  const frames = framesOf(await lookOf(await page.$('main')));
  assert.ok(frames.length > 10);
  // A card's light is off until the card is hovered.
  assert.ok(frames.filter(isBlank).length <= (await page.$$('.features > *')).length);
  assert.deepEqual([await height(), await page.evaluate(() => window.shifted), page.problems], [before, [], []]);
  await page.close();
});

test("the gallery lists every preset, filters them, and shows them on the user's logo", async () => {
  const page = await open(`${site.url}gallery.html`, (blank) => blank.setViewport({ width: 360, height: 560 }));
  const listed = () =>
    page.$$eval('.preset:not([hidden])', (all) => all.map(({ dataset }) => `${dataset.tag} ${dataset.preset}`));
  const every = await page.evaluate(async () =>
    Object.values(await import('shader-elements')).flatMap((value) =>
      Object.keys(value.definition?.presets ?? {}).map((name) => `${customElements.getName(value)} ${name}`),
    ),
  );
  assert.deepEqual((await listed()).sort(), every.sort());

  await page.type('[name=query]', 'animated border');
  assert.deepEqual(await listed(), ['emissive-waves beam']);
  await page.$eval('[name=query]', (input) => input.select());
  await page.type('[name=query]', 'rim-light ember');
  assert.deepEqual(await listed(), ['rim-light ember']);
  const card = await page.$('.preset:not([hidden])');
  await card.scrollIntoView();
  await card.waitForSelector('rim-light');
  const builtIn = await lookOf(card);
  await (await page.$('[name=file]')).uploadFile(inProject('docs/media/logo.svg'));
  await card.waitForSelector('rim-light[src]');
  assertUnlike(builtIn, await lookOf(card));

  await Promise.all([page.waitForNavigation(), card.click()]);
  await page.waitForSelector('.stage >>> rim-light[preset=ember][src^=blob]');
  assert.deepEqual(page.problems, []);
  await page.close();
});

test('the gallery keeps the logo and the filter, loops reveals, and refuses a bad file', async () => {
  const page = await open(`${site.url}gallery.html`, (blank) => blank.setViewport({ width: 360, height: 560 }));
  const upload = async (path) => (await page.$('[name=file]')).uploadFile(inProject(path));
  const choices = () => page.$eval('form', (form) => ['query', 'kind', 'subject'].map((name) => form[name].value));
  const isOnScreen = (selector) => page.waitForSelector(selector).then((tag) => tag.isIntersectingViewport());

  await upload('docs/media/logo.svg');
  assert.ok(await isOnScreen('emissive-waves[src^=blob]'));
  await page.type('[name=query]', 'dissolve burn');
  await upload('docs/media/sprite.png');
  await waitFor(page, () => document.querySelector('form').textContent.includes('sprite.png'));
  await upload('package.json');
  await waitFor(page, () => document.querySelector('.gallery-problem').innerText.startsWith('package.json cannot be'));

  await page.reload();
  await page.goto(`${site.url}guides/building.html`);
  await page.goBack();
  await (await page.waitForSelector('.preset:not([hidden])')).scrollIntoView();
  await page.waitForSelector('dissolve-reveal[preset=burn][loop][src^=blob]');
  assert.deepEqual(await choices(), ['dissolve burn', 'all', 'own']);
  assert.match(await page.$eval('form', (form) => form.innerText), /sprite\.png/);
  await page.close();
});

test('search finds jobs, attributes, properties, presets and methods, and says when it cannot', async () => {
  let fails = true;
  const page = await open(`${site.url}manual.html`, async (blank) => {
    await blank.setRequestInterception(true);
    blank.on('request', (request) =>
      fails && request.url().endsWith('search.json') ? request.abort() : request.continue(),
    );
  });
  const says = (text) =>
    waitFor(page, (text) => document.querySelector('.search-results > *')?.textContent.startsWith(text), text);
  const search = async (query, first) => {
    await page.$eval('#site-search input', (input) => input.select());
    await page.keyboard.sendCharacter(query);
    await says(first);
  };
  await page.keyboard.press('/');
  await says('The search index did not load');
  fails = false;
  await search('hologram', 'hologrampreset of <rim-light>');
  await search('toBlob()', 'toBlob(options?)shared method');
  await search('confetti', 'ConfettiFind an effect');
  await search('glassmorphism', 'GlassFind an effect');
  await search('zzzz', 'Nothing matches');
  await search('maxPixelRatio', 'max-pixel-ratioshared attribute');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.equal(page.url(), `${site.url}reference/shared.html#attribute-max-pixel-ratio`);
  await page.waitForSelector('#attribute-max-pixel-ratio:target');
  await page.keyboard.press('/');
  await search('toBlob()', 'toBlob(options?)shared method');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#member-toBlob:target');
  await page.close();
});

test("a demo's link leaves the page where it is", async () => {
  const page = await open(`${site.url}guides/motions.html`, (blank) => blank.setViewport({ width: 800, height: 300 }));
  const link = await page.$('.example a[href="#"]');
  await link.evaluate((each) => each.scrollIntoView({ behavior: 'instant' }));
  await link.evaluate((each) => each.click());
  assert.equal(page.url(), `${site.url}guides/motions.html`);
  assert.ok(await page.evaluate(() => scrollY > 0));
  await page.close();
});

test('the whole page in Getting started draws, beside dist/', async () => {
  const [html] = /^<!doctype html>[^]*?<\/html>/m.exec(
    readFileSync(inProject('docs/guides/getting-started.md'), 'utf8'),
  );
  writeFileSync(join(site.folder, 'first.html'), html);
  const page = await open(`${site.url}first.html`);
  assert.deepEqual(framesOf(await lookOf(await page.$('body'))).map(isBlank), [false]);
  assert.deepEqual(page.problems, []);
  await page.close();
});
