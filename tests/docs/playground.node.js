import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { inProject } from '../../docs/catalog/program.js';
import { readLink, writeLink } from '../../docs/playground/link.js';
import { drawnTags, frameOf, useBrowser } from '../package/browsing.js';
import { scratchFolder } from '../package/consumer.js';
import { useSite } from './built-site.js';

const open = useBrowser();
const site = useSite();

const SHOWN = '.backdrop > *';

/** The playground, with what a user does on it. */
async function playground(fragment) {
  const page = await open(`${site.url}playground.html${fragment}`, async (blank) => {
    await blank.setViewport({ width: 1280, height: 800 });
    // The thumbnails take longer to draw than all the rest, and the test of every page covers them.
    await blank.evaluateOnNewDocument(() => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync('.effects { display: none }');
    });
    await blank.browserContext().overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
  });
  await page.waitForSelector(SHOWN);
  const settle = () =>
    page.evaluate(async (shown) => {
      await new Promise(requestAnimationFrame);
      await document.querySelector(shown).whenRendered();
      await new Promise(requestAnimationFrame);
    }, SHOWN);
  await settle();
  return Object.assign(page, {
    settle,
    picture: async () => frameOf(await page.$(SHOWN)),
    problem: () => page.$eval('.problem', (element) => element.textContent.trim()),
    async enter(selector, value) {
      await page.$eval(
        selector,
        (input, value) => {
          input.value = value;
          for (const type of ['input', 'change']) input.dispatchEvent(new Event(type));
        },
        value,
      );
      await settle();
    },
    async drop(name, bytes) {
      await page.evaluate(
        (name, base64) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
          document.querySelector('.backdrop').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        },
        name,
        Buffer.from(bytes).toString('base64'),
      );
      await settle();
    },
    async copy(what) {
      await page.bringToFront();
      await page.click(`[data-copies=${what}]`);
      await page.waitForSelector(`.copied[data-copies=${what}]`);
      return page.evaluate(() => navigator.clipboard.readText());
    },
  });
}

/** The picture that a snippet gives when it is pasted into an empty page. */
async function pasted(snippet) {
  site.files['/own/'] =
    `<!doctype html><script type="module" src="${site.url}dist/shader-elements.js"></script><body style="color: #16152b">${snippet}`;
  const page = await open(new URL('/own/', site.url).href);
  assert.deepEqual(
    (await drawnTags(page)).map(({ blank }) => blank),
    [false],
  );
  assert.deepEqual(page.problems, []);
  return frameOf(await page.$('body > *')).finally(() => page.close());
}

for (const sample of ['logo.svg', 'picture.png', 'model.glb']) {
  test(`a dropped ${sample} becomes a snippet that gives the same picture`, async () => {
    const name = `my #1 ${sample}`;
    const bytes = (site.files[`/own/${name}`] = readFileSync(inProject(`docs/media/${sample}`)));
    const page = await playground('#v1;snow-cover?width=120&height=120');
    const before = await page.picture();
    await page.drop(name, bytes);
    await page.enter('[data-attribute=amount] [type=range]', '0.6');
    await page.enter('#control-sharpness', '8.0');
    await page.select('[aria-label="Add a layer"]', 'rim-light');
    await page.settle();
    await page.enter('#control-color', 'orange');
    await page.enter('.timeline input', '2.5');

    const picture = await page.picture();
    const snippet = await page.copy('copy');
    assert.equal(
      snippet.replace(/\s+/g, ' '),
      `<snow-cover amount="0.6" src="my%20%231%20${sample}" width="120" height="120" paused current-time="2.5"> <rim-light color="orange"></rim-light> </snow-cover>`,
    );
    assert.doesNotMatch(await page.copy('link'), /src=/);
    assert.match(await page.$eval('.note', (note) => note.innerText), /^my #1 \S+ stays on this device/);
    assert.deepEqual(page.problems, []);
    await page.close();
    assert.ok(picture !== before && picture === (await pasted(snippet)));
  });
}

test("a value that undoes a stand-in's stays in the snippet, and a copied link opens the same picture", async () => {
  const page = await playground('#v1;snow-cover?width=120&height=120&paused=&current-time=3');
  assert.ok((await page.$eval('#control-snowfall', (input) => +input.value)) > 0);
  await page.enter('#control-snowfall', '0');
  const [picture, snippet, link] = [await page.picture(), await page.copy('copy'), await page.copy('link')];
  await page.close();
  assert.match(snippet, /snowfall="0"/);
  assert.ok(picture === (await pasted(snippet)));
  const again = await playground(new URL(link).hash);
  assert.ok(picture === (await again.picture()));
  await again.close();
});

// Links like this one are out in the world. Never change it: add another for a new version.
const V1_LINK =
  '#v1?backdrop=dark;snow-cover?src=media%2Fmodel.glb&amount=60%25&direction=0+1+0.2&width=96&height=96&paused=&current-time=1.5;rim-light?color=%2300ffff&translucent=;toon-shade';

test("a shader's own uniforms get controls, and reach the snippet and the link", async () => {
  const page = await playground('#v1;shader-effect?width=60&height=40&paused=&preset=contours');
  const labels = () => page.$$eval('[data-attribute^=uniform-] > label', (all) => all.map((one) => one.textContent));
  assert.deepEqual(await labels(), ['color', 'lines']);
  const plain = await page.picture();
  await page.enter('[data-attribute=uniform-lines] [type=range]', '3');
  await page.enter('#control-uniform-color', 'tomato');
  const [picture, snippet, link] = [await page.picture(), await page.copy('copy'), await page.copy('link')];
  assert.ok(picture !== plain);

  const code = 'uniform bool IS_ON; void mainImage(out vec4 color, in vec2 xy) { color = vec4(IS_ON); }';
  await page.enter('#control-code', code);
  assert.ok((await page.$eval('#control-code', (box) => box.clientHeight)) >= 9 * 12, 'the code box shows nine lines');
  assert.deepEqual(await labels(), ['IS_ON']);
  await page.click('#control-uniform-is-on');
  await page.settle();
  assert.deepEqual((await page.copy('copy')).match(/uniform-[\w-]+/g), ['uniform-is-on']);
  assert.deepEqual(page.problems, []);
  await page.close();

  assert.ok(picture === (await pasted(snippet)));
  const opened = await playground(new URL(link).hash);
  assert.ok(picture === (await opened.picture()));
  await opened.close();
});

test('a v1 link opens', async () => {
  const page = await playground(V1_LINK);
  assert.equal(
    await page.$eval('.backdrop.dark', (backdrop) => backdrop.firstElementChild.outerHTML.replace(' style=""', '')),
    '<snow-cover src="media/model.glb" amount="60%" direction="0 1 0.2" width="96" height="96" paused="" current-time="1.5"><rim-light color="#00ffff" translucent=""></rim-light><toon-shade></toon-shade></snow-cover>',
  );
  assert.deepEqual(
    (await drawnTags(page, '.backdrop')).map(({ blank }) => blank),
    [false],
  );
  assert.deepEqual([await page.problem(), ...page.problems], ['']);
  await page.close();
});

test('any text survives a link', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...';/?#&=%+ \n"') }));
  const layer = fc.record({
    tag: fc.constantFrom('rim-light', 'pixel-art'),
    attributes: fc.dictionary(fc.stringMatching(/^[a-z-]+$/), text),
  });
  const survives = (layers) => {
    const { hash } = new URL(writeLink({ layers }), 'https://example.com');
    assert.equal(JSON.stringify(readLink(hash).layers), JSON.stringify(layers));
  };
  fc.assert(fc.property(fc.array(layer), survives), { seed: 1 });
});

test('values from a link stay text, in the page and in the snippet', async () => {
  const text = '"><img src=x onerror=ran=1>&amp;</script>';
  const attributes = { text, width: '120', height: '120', paused: '', onload: 'ran=1', style: 'position:fixed' };
  const page = await playground(
    writeLink({
      layers: [
        { tag: 'rim-light', attributes },
        { tag: 'script', attributes: { src: 'x' } },
      ],
    }),
  );
  assert.equal(await page.problem(), 'Left out of this link: onload, style, <script>.');
  const snippet = await page.copy('copy');
  const found = await page.evaluate((snippet) => {
    const parsed = [...new DOMParser().parseFromString(snippet, 'text/html').querySelectorAll('body *')];
    return [window.ran, document.querySelector('main img'), parsed.map((element) => element.getAttribute('text'))];
  }, snippet);
  assert.deepEqual(found, [null, null, [text]]);
  const picture = await page.picture();
  assert.deepEqual(page.problems, []);
  await page.close();
  assert.ok(picture === (await pasted(snippet)));
});

test('a link or a file that cannot be used gets a message', async () => {
  const page = await playground('#v2;orbit-ring');
  assert.match(await page.problem(), /later release/);
  const visit = (hash) =>
    page
      .evaluate((hash) => new Promise((resolve) => ((onhashchange = () => resolve()), (location.hash = hash))), hash)
      .then(page.settle);
  await visit('#v1;iframe');
  assert.match(await page.problem(), /does not start with a tag/);
  await visit(`#v1;orbit-ring?width=60${';orbit-ring'.repeat(40)}`);
  assert.match(await page.problem(), /limit of 16/);
  await page.drop('notes.png', 'no picture');
  assert.match(await page.problem(), /not an image/);
  await page.close();
});

test('a clip exports with a progress bar', async () => {
  const page = await playground('#v1;orbit-ring?width=64');
  const downloadPath = scratchFolder();
  await (await page.createCDPSession()).send('Page.setDownloadBehavior', { behavior: 'allow', downloadPath });
  await page.click('[data-export]');
  await page.enter('[name=duration]', '0.4');
  await page.$eval('.export', (dialog) => {
    window.progress = new Set();
    const note = () => window.progress.add(dialog.querySelector('progress')?.value);
    new MutationObserver(note).observe(dialog, { subtree: true, attributes: true });
  });
  await page.click('.export .primary');
  await page.waitForSelector('.export:not([open])');
  assert.ok(await page.evaluate(() => [...window.progress].some((value) => value > 0 && value < 1)));
  for (let tries = 0; tries < 200 && !readdirSync(downloadPath).includes('orbit-ring.gif'); tries++)
    await setTimeout(50);
  const gif = readFileSync(join(downloadPath, 'orbit-ring.gif'));
  assert.deepEqual([gif.toString('latin1', 0, 6), gif.readUInt16LE(6)], ['GIF89a', 64]);
  await page.close();
});
