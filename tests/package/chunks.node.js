import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const server = await serveFolder(projectRoot, {
  '/': '<script type="module" src="/dist/shader-elements.js"></script>',
});
const browser = await launchChromium();
after(() => browser.close().finally(server.close));

const RING = '<orbit-ring paused width="32"></orbit-ring>';
const MOVING_RING = '<orbit-ring paused width="32" thickness="hover(0.05, 0.1)"></orbit-ring>';

async function open() {
  const page = await browser.newPage();
  await page.goto(server.url);
  return page;
}

/** Replaces the page's tags, and gives for each whether it has drawn or has fired `error`. */
const show = (page, html) =>
  page.evaluate((markup) => {
    document.body.innerHTML = markup;
    return Promise.all(
      Array.from(document.body.children, async (tag) => {
        let failed = false;
        tag.addEventListener('error', () => (failed = true));
        await tag.whenRendered();
        if (failed) return 'error';
        return tag.shadowRoot.querySelector('canvas') ? 'drawn' : 'blank';
      }),
    );
  }, html);

/** The scripts that a page asks for to draw some tags. */
async function chunksFor(...tags) {
  const page = await open();
  const urls = [];
  page.on('request', (request) => request.resourceType() === 'script' && urls.push(request.url()));
  assert.deepEqual(await show(page, tags.join('')), Array(tags.length).fill('drawn'));
  return urls;
}

test('a ring, a lone background and a shader load no chunk', async () => {
  const shader = '<shader-effect paused code="void mainImage(out vec4 c, vec2 p) { c = vec4(1); }"></shader-effect>';
  assert.deepEqual(await chunksFor(RING, '<mesh-gradient paused width="32"></mesh-gradient>', shader), []);
});

test('wrapped text loads two', async () => {
  assert.equal((await chunksFor('<rim-light paused>Hello</rim-light>')).length, 2);
});

test('a chunk that fails is an error only of the tags that need it, and is tried again', async () => {
  const page = await open();
  await page.setRequestInterception(true);
  let offline = true;
  page.on('request', (request) => (offline ? request.abort() : request.continue()));
  assert.deepEqual(await show(page, RING + MOVING_RING), ['drawn', 'error']);

  offline = false;
  // A failure is remembered until the last tag that had it lets go, in the task after it has left the page.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 0, document.body.replaceChildren())));
  assert.deepEqual(await show(page, MOVING_RING), ['drawn']);
});
