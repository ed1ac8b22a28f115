// What loading and bad neighbours do to a page. Each case runs once, in a new browser that has drawn one small tag.
import { setTimeout as pause } from 'node:timers/promises';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { image, model, path, svg } from './harness/large-files.js';
import { peakMegabytes } from './harness/memory.js';
import { withRig } from './harness/rig.js';

const repeat = (count, item) => Array.from({ length: count }, (_, n) => item(n)).join('');
const row = (label, value, unit, target) => ({ label, value, unit, target });
const LATENCY_MS = 150;

/** Runs in the page: shows markup, and waits until its first tag has drawn and then the page has been quiet for a while. */
async function show(markup) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const start = performance.now();
  document.body.innerHTML = markup;
  const tag = document.querySelector('body *:defined:not(h1, div)');
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (!tag.shadowRoot.querySelector('canvas') && performance.now() - start < 60_000) await sleep(5);
  const firstMs = performance.now() - start;
  for (let seen = -1; seen < tasks.length; await sleep(1500)) seen = tasks.length;
  return { firstMs, longest: Math.max(0, ...tasks.map(({ duration }) => duration)) };
}

/** Runs in the page: after a while, the frames a second and the resolution of the first tag, and the uploads a frame. */
async function steady(markup, settleMs) {
  document.body.innerHTML = markup;
  const video = document.querySelector('video');
  if (video) {
    const canvas = document.createElement('canvas');
    video.srcObject = canvas.captureStream();
    canvas.getContext('2d').fillRect(0, 0, 99, 99);
    await video.play();
    video.pause();
  }
  await new Promise((resolve) => setTimeout(resolve, settleMs));
  const calls = { texImage2D: 0, texSubImage2D: 0 };
  for (const name in calls) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      calls[name]++;
      return real.apply(this, args);
    };
  }
  let frames = 0;
  for (const end = performance.now() + 3000; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  const tag = document.body.firstElementChild;
  const canvas = tag.shadowRoot.querySelector('canvas');
  const width = canvas.style.getPropertyValue('object-view-box').match(/[\d.]+(?=px)/g)?.[2] ?? canvas.width;
  const uploads = calls.texImage2D + calls.texSubImage2D;
  return {
    fps: frames / 3,
    scale: width / tag.offsetWidth,
    uploads: uploads / frames,
  };
}

/** Runs in the page: how many requests in a row a tag waits for, after the script. */
async function roundTrips(markup) {
  performance.clearResourceTimings();
  document.body.innerHTML = markup;
  await document.body.firstElementChild.whenRendered();
  const depths = new Map();
  for (const entry of performance.getEntriesByType('resource')) {
    const before = [...depths].filter(([earlier]) => earlier.responseEnd <= entry.startTime);
    depths.set(entry, 1 + Math.max(0, ...before.map(([, depth]) => depth)));
  }
  return Math.max(0, ...depths.values());
}

const SLOW_SHADER =
  'void mainImage(out vec4 c, vec2 p) { for (int i = 0; i < 600; i++) p = sin(p.yx * 1.1 + iTime) + p * .5; c = vec4(p, 0, 1); }';
const STACKABLE = [
  'rim-light',
  'snow-cover',
  'toon-shade',
  'uv-transform',
  'pixel-art',
  'emissive-waves',
  'color-grade',
];
const stackOf = (n) => STACKABLE.flatMap((name, bit) => (((n + 1) >> bit) & 1 ? `<${name}></${name}>` : [])).join('');

export default async function measure() {
  const photo = image(4000, 3000);
  const server = await serveFolder(projectRoot, {
    '/': '<link rel="icon" href="data:,"><body><script type="module" src="/dist/shader-elements.js"></script><orbit-ring paused></orbit-ring>',
    ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`/photo${n}.png`, photo])),
    '/8k.png': image(7680, 4320),
    '/shapes.svg': svg(20000),
    '/nodes.glb': model(1, 20000),
  });
  const rows = [];
  async function inNewBrowser(rig, task, ...args) {
    await rig.restart();
    await rig.page.goto(server.url);
    await rig.page.evaluate(() => document.querySelector('orbit-ring').whenRendered());
    // A browser is busy for its first seconds.
    await pause(1500);
    if (task === roundTrips) await rig.page.emulateNetworkConditions({ latency: LATENCY_MS, download: -1, upload: -1 });
    const before = peakMegabytes(rig.browser.process().pid);
    const result = await rig.page.evaluate(task, ...args);
    if (rig.pageError) throw new Error(rig.pageError);
    return typeof result === 'number'
      ? result
      : { ...result, megabytes: peakMegabytes(rig.browser.process().pid) - before };
  }

  try {
    await withRig('chromium at pixel ratio 2', server.url, async (rig) => {
      for (const count of [50, 200]) {
        const headline = (n) =>
          `<h1 style="font:800 56px sans-serif;margin:0 0 500px"><rim-light>Headline number ${n} of the page</rim-light></h1>`;
        const { longest, megabytes, firstMs } = await inNewBrowser(rig, show, repeat(count, headline));
        const label = `${count} headlines at pixel ratio 2`;
        rows.push(
          row(`${label}: longest task over 50 ms`, longest, 'ms', 50),
          row(`${label}: memory`, megabytes, 'MB', 60),
          row(`${label}: the first shows after`, firstMs, 'ms'),
        );
      }
    });
    await withRig('chromium', server.url, async (rig) => {
      const run = (...args) => inNewBrowser(rig, ...args);
      const photos = await run(
        show,
        repeat(12, (n) => `<uv-transform width="200" src="/photo${n}.png"></uv-transform>`),
      );
      rows.push(row('twelve photos of 12 megapixels at 200 px: memory', photos.megabytes, 'MB', 100));
      const large = {
        'a 1 MB path': `path="${path(2 ** 20)}"`,
        '20,000 shapes': 'src="/shapes.svg"',
        'an 8K image': 'src="/8k.png"',
        'a model of 20,000 nodes': 'src="/nodes.glb"',
      };
      for (const [label, subject] of Object.entries(large))
        rows.push(
          row(
            `${label}: longest task over 50 ms`,
            (await run(show, `<emissive-waves paused ${subject}></emissive-waves>`)).longest,
            'ms',
            100,
          ),
        );
      rows.push(
        row(
          'round trips for an SVG',
          await run(roundTrips, '<emissive-waves preset="comet" src="/docs/media/logo.svg"></emissive-waves>'),
          '',
          2,
        ),
        row('round trips for text', await run(roundTrips, '<rim-light>Headline</rim-light>'), '', 1),
        row(
          'a paused video child: uploads a frame',
          (await run(steady, '<retro-screen><video muted></video></retro-screen>', 500)).uploads,
          '',
          0,
        ),
      );
      const neighbours = {
        'a tag of 20,000 px': '<orbit-ring style="position:absolute;width:20000px"></orbit-ring>',
        'a slow shader': `<shader-effect width="800" code="${SLOW_SHADER}"></shader-effect>`,
        'a million particles': '<pixel-particles width="600" count="1000000"></pixel-particles>',
      };
      for (const [label, markup] of Object.entries(neighbours)) {
        const { fps, scale } = await run(steady, `<orbit-ring></orbit-ring>${markup}`, 6000);
        rows.push(
          { ...row(`beside ${label}: resolution`, scale), atLeast: 1 },
          row(`beside ${label}: frame rate`, fps, 'fps'),
        );
      }
      const stacks = await run(
        show,
        repeat(
          100,
          (n) => `<uv-transform paused width="90" src="/docs/media/picture.png">${stackOf(n)}</uv-transform>`,
        ),
      );
      rows.push(
        row('100 different stacks: the first shows after', stacks.firstMs, 'ms'),
        row('100 different stacks: longest task', stacks.longest, 'ms'),
      );
    });
    return rows;
  } finally {
    server.close();
  }
}
