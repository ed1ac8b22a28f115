// Every page of the built site in a browser, with each of its examples pasted into a blank page.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { pagePath } from '../../docs/site/markdown.js';
import { useBrowser } from '../package/browsing.js';
import { useSite } from './built-site.js';
import { manualPages } from './manual.js';
import { differences, framesOf, isBlank, lookOf, paste } from './pictures.js';

const open = useBrowser();
const site = useSite();

/** In seconds. Every example is compared at this time. */
const TIME = 1.3;

/** One page of each layout is checked for accessibility. */
const AUDITED = [
  'index.html',
  'gallery.html',
  'device.html',
  'playground.html',
  'studio/index.html',
  'tags/orbit-ring.html',
];

/** These draw nothing until the reader acts. */
const WAITS_FOR_INPUT = /count="0"|burst-on|area="page"|preset="trail"|stir="0"|<dialog| gone>|dissolve\(/;

function isBroken(href) {
  const { pathname, hash } = new URL(href);
  const file = join(site.folder, pathname.slice(new URL(site.url).pathname.length).replace(/(^|\/)$/, '$1index.html'));
  if (!href.startsWith(site.url) || !existsSync(file)) return true;
  return (
    hash && !/^#v\d/.test(hash) && !readFileSync(file, 'utf8').includes(`id="${decodeURIComponent(hash.slice(1))}"`)
  );
}

/** What each example's Copy button gives, how the example looks, and the box that it has. */
async function examplesOn(page) {
  const examples = [];
  for (const example of await page.$$('.example')) {
    await example.$eval('[data-copy]', (button) => button.click());
    await example.waitForSelector('.copied');
    const stage = await example.$('.blank-page');
    // Where the site puts a picture is no part of it, and text changes with the fraction of a pixel that it starts at.
    await stage.evaluate((stage) => stage.parentElement.classList.remove('centered'));
    examples.push({
      html: await page.evaluate(() => navigator.clipboard.readText()),
      look: await lookOf(stage, TIME),
      box: await stage.evaluate((stage) => {
        const { x, y, width } = stage.getBoundingClientRect();
        return { left: (x + scrollX) % 1, top: (y + scrollY) % 1, width };
      }),
      isDark: !!(await example.$('[data-dark]')),
    });
  }
  return examples;
}

/** A tag with no closing tag would swallow what is pasted after it. */
function unclosedIn(html) {
  const count = (pattern) => html.match(new RegExp(pattern, 'g'))?.length ?? 0;
  const names = new Set(html.match(/(?<=<)[a-z]+-[a-z-]+/g));
  return [...names].filter((name) => count(`<${name}[\\s>/]`) !== count(`</${name}\\s*>`));
}

let blankPage;

/** A tag with `apply-to` has no picture of its own, so the page is compared with itself once the tag has gone. */
async function drawsSomething(html, look) {
  if (!html.includes('apply-to=')) return !framesOf(look).every(isBlank);
  const withTags = await blankPage.screenshot({ encoding: 'base64' });
  await blankPage.$$eval('[apply-to]', (tags) => tags.forEach((tag) => tag.remove()));
  return withTags !== (await blankPage.screenshot({ encoding: 'base64' }));
}

async function faultsOf({ html, look, box, isDark }) {
  blankPage ??= await open(site.own.url, (page) => page.setViewport({ width: 1280, height: 800 }));
  // The backdrop of a dark example has a padding of 24 px.
  const style = `display: flow-root; margin: ${box.top}px ${box.left}px; width: ${box.width + (isDark ? 48 : 0)}px`;
  await blankPage.$eval('body', (body, style) => (body.style = style), style);
  const body = await paste(blankPage, html);
  const faults = [
    ...differences(look, await lookOf(isDark ? await body.$('div') : body, TIME)),
    ...unclosedIn(html).map((name) => `<${name}> is not closed`),
    ...blankPage.problems.splice(0),
    ...(WAITS_FOR_INPUT.test(html) || (await drawsSomething(html, look)) ? [] : ['nothing is drawn']),
  ];
  return faults.map((fault) => `${html.replace(/\s+/g, ' ').slice(0, 70)}…: ${fault}`);
}

async function audit(page) {
  await page.addStyleTag({ content: '* { transition: none !important }' });
  await page.evaluate(axe.source);
  const faults = [];
  for (const theme of ['light', 'dark']) {
    const { violations } = await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      return window.axe.run({ resultTypes: ['violations'] });
    }, theme);
    faults.push(...violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html}`));
  }
  return faults;
}

for (const path of new Set([...AUDITED, ...manualPages.map(pagePath)])) {
  test(`${path} has no error or broken link, fits a phone, and its examples stand alone`, async () => {
    const page = await open(site.url + path, async (blank) => {
      // The window is low, so that only what is asked for is drawn.
      await blank.setViewport({ width: 1280, height: 200 });
      await blank.browserContext().overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
    });
    const examples = await examplesOn(page);
    const links = await page.$$eval('a[href]', (all) =>
      all.filter(({ origin, protocol }) => origin === location.origin && protocol !== 'blob:').map(({ href }) => href),
    );
    const faults = [...new Set(links)].filter(isBroken).map((href) => `broken link: ${href}`);
    const contents = await page.$$eval('.outline a', (all) => all.map(({ textContent }) => textContent));
    faults.push(...contents.filter((title, i) => contents.indexOf(title) < i).map((title) => `${title} stands twice`));
    if (AUDITED.includes(path)) faults.push(...(await audit(page)));
    await page.setViewport({ width: 360, height: 200 });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    faults.push(...page.problems, ...(width > 360 ? [`${width} px wide on a phone`] : []));
    await page.close();
    for (const example of examples) faults.push(...(await faultsOf(example)));
    assert.deepEqual(faults, []);
  });
}
