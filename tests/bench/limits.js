// How time and memory grow with an image, a model and an SVG, and what refusing one past its limit takes.
import { readdirSync, readFileSync } from 'node:fs';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { gltfFile } from '../subjects/model/gltf-file.js';
import { pngBytes } from '../support/images.js';

const image = (megapixels) => pngBytes(2000, 500 * megapixels, (x, y) => [x, y, x ^ y]);

function vastImage() {
  const bytes = pngBytes(1, 1, () => [0, 0, 0]).slice();
  for (const at of [16, 20]) new DataView(bytes.buffer).setUint32(at, 10001);
  return bytes;
}

/** Tiny triangles scattered over a square, shown `copies` times. */
const model = (triangles, copies = 1) =>
  gltfFile((file) => {
    const corner = (i, axis) => ((Math.floor(i / 3) * [0.618034, 0.7548777, 0][axis]) % 1) + (i % 3 === axis + 1) / 999;
    const positions = Float32Array.from({ length: 9 * triangles }, (_, i) => corner(Math.floor(i / 3), i % 3));
    const mesh = file.add('meshes', { primitives: [{ attributes: { POSITION: file.accessor(positions, 3) } }] });
    while (copies--) file.show({ mesh });
  }).glb();

function svg(shapes) {
  const paths = Array.from({ length: shapes }, (_, i) => `<path d="M${i % 150} ${Math.floor(i / 150)}h.8v.8z"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 150">${paths.join('')}</svg>`;
}

/** The peak memory of a process and all that it started, in MB. Linux only. */
function peakMegabytes(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  const children = threads.flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  const own = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
  return children.reduce((sum, child) => sum + peakMegabytes(child), own / 1024);
}

export default async function measure() {
  const inputs = {
    image: [image(0.002), image(1), image(10), vastImage()],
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
