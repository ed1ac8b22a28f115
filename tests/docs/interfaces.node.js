// Runs the React components of the guide to interfaces, read from the page itself.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { build } from 'esbuild';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const guide = readFileSync(new URL('../../docs/guides/interfaces.md', import.meta.url), 'utf8');
const all = (pattern) => Array.from(guide.matchAll(pattern), ([, code]) => code).join('\n');

const APP = `
import { StrictMode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { dissolve, transition } from '/dist/shader-elements.js';
${all(/^```jsx\n([^]*?)^```/gm)}
const views = {
  dialog: (on, set) => <Confirm open={on} onClose={() => set(false)}>Sure?</Confirm>,
  toast: (on) => <Toast shown={on}>Saved</Toast>,
  row: (on, set) => <ul className="ui-rows">{!on && <Row onDelete={() => set(true)}>Invoice</Row>}</ul>,
  theme: (on, set) => <ThemeSwitch dark={on} setDark={set} />,
  route: () => <Routes pages={{ home: <p>Home</p>, about: <p>About</p> }} />,
  toolbar: () => <Toolbar>Notes</Toolbar>,
  card: (on) => <TradingCard>{on ? '60 HP' : '120 HP'}</TradingCard>,
};
function App() {
  const [on, setOn] = useState(false);
  window.setOn = setOn;
  return views[location.hash.slice(1)](on, setOn);
}
flushSync(() => createRoot(document.getElementById('app')).render(<StrictMode><App /></StrictMode>));`;

let server;
let browser;
before(async () => {
  const { outputFiles } = await build({
    stdin: { contents: APP, loader: 'jsx', resolveDir: projectRoot },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    external: ['/dist/*'],
    write: false,
  });
  const script = outputFiles[0].text.replaceAll('</script', '<\\/script');
  const head = `<!doctype html><link rel="icon" href="data:,">${all(/(<style>[^]*?<\/style>)/g)}`;
  server = await serveFolder(projectRoot, {
    '/': `${head}<div id="app"></div><script type="module">${script}</script>`,
  });
  browser = await launchChromium();
});
after(async () => {
  await browser.close();
  server.close();
});

/** Runs in the page: counts the stills that are played, and gives each picture all the time that a busy machine needs. */
function watchStills() {
  const { setTimeout } = window;
  window.setTimeout = (run, delay, ...rest) =>
    setTimeout(run, delay === 1000 && !rest.length ? 20_000 : delay, ...rest);
  window.stills = 0;
  const { showPopover } = HTMLElement.prototype;
  HTMLElement.prototype.showPopover = function () {
    if (this.style.opacity === '1') window.stills++;
    showPopover.call(this);
  };
}

function recipe(name, body) {
  test(`the ${name} works in React`, async () => {
    const page = await browser.newPage();
    const problems = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.setViewport({ width: 400, height: 240 });
    await page.evaluateOnNewDocument(watchStills);
    await page.goto(`${server.url}#${name}`);
    await page.waitForSelector('#app > *');
    await body(page);
    assert.deepEqual(problems, []);
    await page.close();
  });
}

/** Sets the app's state, and waits until the tag has played. */
const play = (page, on) =>
  page.$eval(
    'dissolve-reveal',
    (tag, on) => new Promise((resolve) => [tag.addEventListener('ended', () => resolve()), window.setOn(on)]),
    on,
  );

const stillsEnded = (page) => page.waitForFunction(() => window.stills && !document.querySelector('html > div'));

const isShown = (page, selector) => page.$eval(selector, (each) => each.checkVisibility({ visibilityProperty: true }));

recipe('dialog', async (page) => {
  await play(page, true);
  assert.ok(await isShown(page, 'dialog'));
  await play(page, false);
  await stillsEnded(page);
  assert.ok(!(await isShown(page, 'dialog')));
});

recipe('toast', async (page) => {
  assert.ok(!(await isShown(page, '.ui-toast')));
  await play(page, true);
  assert.ok(await isShown(page, '.ui-toast'));
  await play(page, false);
  assert.ok(!(await isShown(page, '.ui-toast')));
});

recipe('row', async (page) => {
  await page.click('li button');
  await stillsEnded(page);
  await page.waitForSelector('ul:empty');
});

recipe('theme', async (page) => {
  await page.click('button');
  await stillsEnded(page);
  assert.equal(await page.$eval('button', ({ ariaPressed }) => ariaPressed), 'true');
});

recipe('route', async (page) => {
  await page.click('nav button:last-child');
  await stillsEnded(page);
  assert.equal(await page.$eval('main', ({ textContent }) => textContent), 'About');
});

recipe('toolbar', async (page) => {
  const filter = await page.$eval('glass-pane', async (tag) => {
    await tag.whenRendered();
    return getComputedStyle(tag.shadowRoot.querySelector('canvas').parentNode).backdropFilter;
  });
  assert.match(filter, /url\(/);
});

recipe('card', async (page) => {
  const picture = () =>
    page.$eval('holo-foil', async (tag) => {
      await tag.whenRendered();
      return [tag.matches(':state(aside)'), await (await tag.toBlob({ time: 1 })).text()];
    });
  const [aside, first] = await picture();
  await page.evaluate(() => window.setOn(true));
  await page.waitForFunction(() => document.body.innerText.includes('60 HP'));
  assert.equal(aside, false);
  assert.notEqual((await picture())[1], first);
});
