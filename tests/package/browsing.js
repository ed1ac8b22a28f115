// Opens pages in Chromium from a node-side test, and reports what their tags show.
import { after, before } from 'node:test';
import { launchChromium } from '../runner/browser.js';

/** Chromium's own remarks on software GL. */
const DRIVER_NOISE = /GL Driver Message|software WebGL/;

/**
 * Starts a browser for the tests of a file, and returns `open(url)`. A page's `problems` collects errors, warnings and
 * failed requests. Reduced motion is on, so that each tag draws once. `options` are for `launchChromium()`.
 */
export function useBrowser(options) {
  let browser;
  before(async () => (browser = await launchChromium(options)));
  after(() => browser.close());
  return async (url, prepare) => {
    const page = Object.assign(await browser.newPage(), { problems: [] });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', ({ message }) => page.problems.push(message));
    page.on('console', (message) => {
      if (['error', 'warn'].includes(message.type()) && !DRIVER_NOISE.test(message.text()))
        page.problems.push(`${message.text()} ${message.location().url ?? ''}`);
    });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** For each displayed tag with a box: its opening markup, and whether its canvas holds more than one colour. */
export const drawnTags = (page, selector = 'body') =>
  page.$$eval(`:is(${selector}) *`, async (elements) => {
    await Promise.all(elements.map((element) => element.whenRendered?.()));
    const context = new OffscreenCanvas(64, 64).getContext('2d', { willReadFrequently: true });
    return elements
      .filter((element) => element.toBlob && element.shadowRoot && element.checkVisibility())
      .map((element) => {
        const canvas = element.shadowRoot.querySelector('canvas');
        context.reset();
        context.imageSmoothingQuality = 'high';
        if (canvas && element.offsetWidth * element.offsetHeight) context.drawImage(canvas, 0, 0, 64, 64);
        const colors = new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer));
        return { markup: element.cloneNode().outerHTML.slice(0, 200), blank: colors.size < 2 };
      });
  });

/** The bytes of a tag's current frame as a PNG, in base64. */
export const frameOf = (handle) =>
  handle.evaluate(async (element) => new Uint8Array(await (await element.toBlob()).arrayBuffer()).toBase64());
