// How time and memory grow with an image, a model and an SVG, and what refusing one past its limit takes.
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { pngBytes } from '../support/images.js';
import { image, model, svg } from './harness/large-files.js';
import { peakMegabytes } from './harness/memory.js';

function vastImage() {
  const bytes = pngBytes(1, 1, () => [0, 0, 0]).slice();
  for (const at of [16, 20]) new DataView(bytes.buffer).setUint32(at, 10001);
  return bytes;
}

export default async function measure() {
  const inputs = {
    image: [image(2000, 1), image(2000, 500), image(2000, 5000), vastImage()],
    model: [model(1), model(1e5), model(1e6), model(1e5, 51)],
    SVG: [svg(1), svg(2000), svg(20000), svg(20001)],
  };
  const files = Object.entries(inputs).flatMap(([kind, sizes]) => sizes.map((file, i) => [`/${kind}${i}`, file]));
  const html = '<script type="module" src="/dist/shader-elements.js"></script><uv-transform></uv-transform>';
  const server = await serveFolder(projectRoot, { '/': html, ...Object.fromEntries(files) });

  /** From setting `src` to its picture or its error, in a new browser that has shown a tiny file of the kind. */
  async function cost(kind, size) {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      const show = (src) =>
        page.evaluate(async (src) => {
          const [tag, start] = [document.querySelector('uv-transform'), performance.now()];
          let error = '';
          Object.assign(tag, { src, paused: true, onerror: ({ message }) => (error = message) });
          await tag.whenRendered();
          return { ms: performance.now() - start, error };
        }, src);
      await show(`/${kind}0`);
      const before = peakMegabytes(browser.process().pid);
      const { ms, error } = await show(`/${kind}${size}`);
      if (size === 3 ? !error.includes('limit') : error) throw new Error(error || `the ${kind} was not refused`);
      return { ms, megabytes: peakMegabytes(browser.process().pid) - before };
    } finally {
      await browser.close();
    }
  }

  try {
    const rows = [];
    for (const kind of Object.keys(inputs)) {
      const [usual, tenfold, refused] = [await cost(kind, 1), await cost(kind, 2), await cost(kind, 3)];
      rows.push(
        { label: `${kind}: time at ten times the size`, value: tenfold.ms / usual.ms, unit: '×', target: 10 },
        { label: `${kind}: memory at the usual size`, value: usual.megabytes, unit: 'MB' },
        { label: `${kind}: memory at ten times the size`, value: tenfold.megabytes, unit: 'MB' },
        { label: `${kind}: time to refuse`, value: refused.ms, unit: 'ms' },
        { label: `${kind}: memory to refuse`, value: refused.megabytes, unit: 'MB' },
      );
    }
    return rows;
  } finally {
    server.close();
  }
}
