// Opens the page, waits for its tags, and gets the file from the browser.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from './browser.js';
import { encodeClip, encodeStill, findTarget, noteErrors, prepare, readPart } from './in-page.js';
import { LIBRARY_PATH, serve } from './serve.js';

/** How long after loading the page's scripts get to make the element and define its tags, in milliseconds. */
const SCRIPT_PATIENCE = 5000;
/** A large file comes from the browser in parts of this size. */
const PART_BYTES = 8 * 2 ** 20;

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const TAG_NAMES = Object.keys(manifest.exports).flatMap((path) => /^\.\/(\w+-[\w-]+)$/.exec(path)?.[1] ?? []);

async function waitForTarget(page, select) {
  const deadline = Date.now() + SCRIPT_PATIENCE;
  do {
    const target = (await page.evaluateHandle(findTarget, select, TAG_NAMES)).asElement();
    if (target) return target;
    await sleep(100);
  } while (Date.now() < deadline);
  const waiting = await page.$(TAG_NAMES.map((name) => `${name}:not(:defined)`).join());
  if (waiting) throw new Error('the page has effect tags, but does not load the script that defines them.');
  throw new Error(select ? `nothing in the page matches ${select}` : 'the page has no effect tag.');
}

async function openTarget(page, url, { select, isClip, time }) {
  await page.goto(url, { timeout: 0 });
  const target = await waitForTarget(page, select);
  const found = await target.evaluate(prepare, isClip ? null : time);
  if (found.errors.length) throw new Error(found.errors.join('\n'));
  if (!found.tagCount) throw new Error(`${select} is no effect tag, and holds none.`);
  if (!found.hasSize) throw new Error(`${select ?? 'the tag'} is hidden, or has no size.`);
  return { target, ...found };
}

function withDeadline(promise, seconds) {
  const late = sleep(1000 * seconds, undefined, { ref: false }).then(() => {
    throw new Error(`the page did not load and draw within ${seconds} s. Allow more with --timeout.`);
  });
  return Promise.race([promise, late]);
}

async function stillOf({ target, isTag, hasContent, fitsWindow }, job) {
  const { format, quality, width, height, time, background, pictureOnly } = job;
  if (pictureOnly && !isTag) throw new Error(`--picture-only needs an effect tag, and ${job.select} is not one.`);
  const isPicture = isTag && (pictureOnly || !hasContent);
  if (!isPicture && (width || height))
    throw new Error(
      'a still with content has its size in the page. Set that in CSS and enlarge it with --scale, or use --picture-only.',
    );
  const screenshot = isPicture
    ? undefined
    : await target.screenshot({ encoding: 'base64', omitBackground: true, captureBeyondViewport: !fitsWindow });
  return target.evaluateHandle(encodeStill, screenshot, { format, quality, width, height, time, background });
}

function clipOf(
  { target },
  library,
  { format, width, height, fps, duration, loop, start, background, bitrate, audio },
) {
  const options = { format, width, height, fps, duration, loop, start, background, bitrate, audio };
  return target.evaluateHandle(encodeClip, library, options);
}

async function bytesOf(blob) {
  const size = await blob.evaluate(({ size }) => size);
  const parts = [];
  for (let start = 0; start < size; start += PART_BYTES)
    parts.push(Buffer.from(await blob.evaluate(readPart, start, PART_BYTES), 'base64'));
  return Buffer.concat(parts);
}

/** Resolves to the file's bytes. `onProgress` takes the fraction of a clip that is done. */
export async function render(job, onProgress) {
  const browser = await launch(job);
  let server;
  try {
    server = await serve(job.root, job.page);
    const page = await browser.newPage();
    page.on('dialog', (dialog) => dialog.dismiss());
    page.on('pageerror', (error) => console.warn(`The page threw: ${error.message}`));
    // The library's warnings, such as one about a mistyped value, start with the tag's name.
    page.on('console', (line) => line.type() === 'warn' && line.text().startsWith('<') && console.warn(line.text()));
    await page.setBypassCSP(true);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
    await page.exposeFunction('shaderElementsProgress', onProgress);
    await page.evaluateOnNewDocument(noteErrors);
    const opened = await withDeadline(openTarget(page, server.pageUrl, job), job.timeout);
    const library = `${server.origin}${LIBRARY_PATH}shader-elements.js`;
    return await bytesOf(await (job.isClip ? clipOf(opened, library, job) : stillOf(opened, job)));
  } finally {
    for (const path of server?.missing ?? [])
      console.warn(`The page asked for ${path}, which is not served from ${job.root}. See --root.`);
    server?.close();
    await browser.close();
  }
}
