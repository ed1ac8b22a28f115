// The playground or the studio in a browser, with what a user does on it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { useBrowser } from '../package/browsing.js';
import { useSite } from './built-site.js';
import { lookOf, paste } from './pictures.js';

const SHOWN = '.stage >>> .sheet > div';

/** By editor: what the release of `v2` links left in the browser. */
const SAVED_WORK = JSON.parse(readFileSync(new URL('v2-saved-work.json', import.meta.url)));

const actions = (page, site) => ({
  /** Waits until the preview holds a tag, and has drawn it. */
  async settle() {
    await page.bringToFront();
    await page.waitForSelector(`${SHOWN} > *`);
    await page.$$eval(`${SHOWN} *`, async (all) => {
      await Promise.all(all.map((element) => element.whenRendered?.()));
      await new Promise(requestAnimationFrame);
    });
  },
  async look(time) {
    await page.settle();
    return lookOf(await page.$(SHOWN), time);
  },
  html: () => page.$eval('.output code', (code) => code.textContent),
  messages: () => page.$eval('.messages', (box) => box.innerText.trim()),
  valueOf: (selector) => page.$eval(selector, (input) => input.value),
  /** Waits until the text of an element matches, or no longer does. */
  shows: (selector, pattern, wanted = true) =>
    page.waitForFunction(
      (selector, source, wanted) => new RegExp(source).test(document.querySelector(selector)?.textContent) === wanted,
      { polling: 50 },
      selector,
      pattern.source,
      wanted,
    ),
  /** Follows a link to the same page. */
  visit: (fragment) =>
    page.evaluate(
      (fragment) =>
        new Promise((resolve) => {
          addEventListener('hashchange', () => resolve(), { once: true });
          location.hash = fragment;
        }),
      fragment,
    ),
  press: (label) => page.click(`[aria-label="${label}"]`),
  async chord(...keys) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  },
  enter: (selector, value) =>
    page.$eval(
      selector,
      (input, value) => {
        input.value = value;
        for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
      },
      value,
    ),
  /** Drops a file, which then also lies beside the user's own page, and waits for the page to answer. */
  async drop(name, bytes, target = '.stage') {
    site.own.files[`/${name}`] = bytes;
    await page.$eval(
      target,
      async (target, name, base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
        target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      name,
      Buffer.from(bytes).toString('base64'),
    );
    await page.waitForFunction(
      (name) => document.querySelector('main').textContent.includes(name),
      { polling: 50 },
      name,
    );
  },
  /** Drops several files at once, given by name. */
  dropAll: (files) =>
    page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
    ),
  /** Opens the list of recent work, and gives the titles in it. */
  async recent() {
    await page.bringToFront();
    await page.click('button[aria-label="Recent work"]');
    return page.$$eval('#recent-work b', (all) => all.map((title) => title.textContent));
  },
  async copy(what = 'copy') {
    await page.bringToFront();
    await page.$eval(`[data-copies=${what}]`, (button) => button.classList.remove('copied'));
    await page.click(`[data-copies=${what}]`);
    await page.waitForSelector(`.copied[data-copies=${what}]`);
    return page.evaluate(() => navigator.clipboard.readText());
  },
  /** The bytes of the file that `action` saves, which then lies beside the user's own page. */
  async download(name, action) {
    const path = join(site.own.folder, name);
    rmSync(path, { force: true });
    await action();
    for (let tries = 0; tries < 2000 && !existsSync(path); tries++) await setTimeout(50);
    return readFileSync(path);
  },
});

export function useEditor(path) {
  const [open, site] = [useBrowser(), useSite()];
  let blank, newest;

  /**
   * A new tab, in a browser that has no saved work unless `keeps` is set, or `saved` names an earlier release's.
   * A `hidden` preview draws nothing, which is much quicker.
   */
  async function editor(fragment = '', { keeps, saved, hidden, viewport = { width: 1280, height: 800 } } = {}) {
    const page = await open(site.url + path + fragment, async (tab) => {
      await tab.setViewport(viewport);
      // The thumbnails take longer to draw than all the rest, and the test of every page covers them.
      await tab.evaluateOnNewDocument(
        (selector) => {
          document.adoptedStyleSheets = [new CSSStyleSheet()];
          document.adoptedStyleSheets[0].replaceSync(`${selector} { display: none !important }`);
        },
        hidden ? '.thumbnail, .stage' : '.thumbnail',
      );
      if (saved)
        await tab.evaluateOnNewDocument(
          (key, work) => localStorage.setItem(key, work),
          saved,
          JSON.stringify(SAVED_WORK[saved]),
        );
      await tab.browserContext().overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
      const session = await tab.createCDPSession();
      await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: site.own.folder });
      if (keeps) return;
      await session.send('Storage.clearDataForOrigin', {
        origin: new URL(site.url).origin,
        storageTypes: 'local_storage,indexeddb',
      });
    });
    Object.assign(page, actions(page, site));
    await (hidden ? page.waitForSelector('.output code') : page.settle());
    newest = page;
    return page;
  }

  /** What some HTML looks like in a blank page on another origin. */
  async function pasted(html, { time, width = 1280 } = {}) {
    // A page remembers recent files by their address, and each test saves its own under the same names.
    await blank?.reload();
    blank ??= await open(site.own.url);
    await blank.setViewport({ width, height: 800 });
    const look = await lookOf(await paste(blank, html), time);
    assert.deepEqual(blank.problems, []);
    if (!newest.isClosed()) await newest.bringToFront();
    return look;
  }

  return { editor, pasted, open, site };
}
