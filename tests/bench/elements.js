// What it costs to dissolve a whole element: the wait for its first frame, each frame, and what 200 of them leave behind.
import { treeCpuMs } from './harness/cpu.js';
import { withPage } from './harness/rig.js';
import { median } from './report.js';

const FONT = '/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const PAGE = `<!doctype html><style>
@font-face { font-family: Card; src: url(${FONT}); font-weight: 100 900 }
.card { width: 320px; padding: 20px; border-radius: 12px; background: #fff3d6; font: 16px Card }
</style><div class="card"><img src="/docs/media/peaks.webp" width="320" height="180"><h3>Mountain pass</h3>
<ul><li>Two nights<li>A guide</ul><input value="Ada"> <input type="checkbox" checked> <button>Book</button></div>`;
const FRAMES = 120;
const DISSOLVES = 200;

/** Runs in the page: the milliseconds until a second card has a picture, from SnapDOM alone or from `dissolve()`. */
async function timeToPicture(ours) {
  const { dissolve } = await import('/dist/shader-elements.js');
  const { snapdom } = await import('/node_modules/@zumer/snapdom/dist/snapdom.mjs');
  const original = document.querySelector('.card');
  const isMasked = (card) => getComputedStyle(card).maskImage !== 'none';
  const times = [];
  for (const card of [original.cloneNode(true), original.cloneNode(true)]) {
    document.body.replaceChildren(card);
    await Promise.all([card.querySelector('img').decode(), document.fonts.ready]);
    // The browser is still drawing the end of the first card's dissolve, on the same cores.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    const done = ours ? dissolve(card, { duration: 0.3 }) : snapdom.toCanvas(card, { reconcile: true });
    let ended = false;
    void done.then(() => Object.assign(card.dataset, { ended: true }));
    while (!ended && !isMasked(card)) {
      await new Promise((resolve) => setTimeout(resolve));
      ended = 'ended' in card.dataset;
    }
    // The first card also waits for the code and the shader.
    if (ours && ended && times.length) throw new Error('The card faded by CSS, with no picture.');
    times.push(performance.now() - start);
    await done;
  }
  return times[1];
}

/** Runs in the page: puts a tag round the card, or round an image of its size. */
async function mountTag(whole) {
  await import('/dist/shader-elements.js');
  const card = document.querySelector('.card');
  const { offsetWidth: width, offsetHeight: height } = card;
  const tag = Object.assign(document.createElement('dissolve-reveal'), { progress: 0.5, quality: 'fixed' });
  card.replaceWith(tag);
  tag.append(whole ? card : Object.assign(new Image(width, height), { src: '/docs/media/peaks.webp' }));
  await tag.whenRendered();
}

async function playFrames(count) {
  const tag = document.querySelector('dissolve-reveal');
  for (let frame = 0; frame < count; frame++) {
    tag.progress = (frame + 1) / (count + 1);
    await new Promise(requestAnimationFrame);
  }
}

async function dissolveCopies(count) {
  const { dissolve } = await import('/dist/shader-elements.js');
  const original = document.querySelector('.card');
  for (let n = 0; n < count; n++) {
    const card = document.body.insertBefore(original.cloneNode(true), original);
    await dissolve(card, { duration: 0.01 });
    card.remove();
  }
  // What no tag holds is kept for a second.
  await new Promise((resolve) => setTimeout(resolve, 2000));
}

async function rowsOf({ browser, page, url }, rounds) {
  async function inPage(work) {
    await page.goto(url);
    return work(page);
  }

  /** The median over the rounds of what `work` gives for ours, divided by what it gives for the other. */
  async function ratioOf(work) {
    const ratios = [];
    for (let round = 0; round < rounds; round++)
      ratios.push((await inPage((page) => work(page, true))) / (await inPage((page) => work(page, false))));
    return median(ratios);
  }

  async function cpuOfFrames(page, whole) {
    await page.evaluate(mountTag, whole);
    const before = treeCpuMs(browser.process().pid);
    await page.evaluate(playFrames, FRAMES);
    return treeCpuMs(browser.process().pid) - before;
  }

  async function growth(page) {
    const session = await page.createCDPSession();
    async function after(count) {
      await page.evaluate(dissolveCopies, count);
      await session.send('HeapProfiler.collectGarbage');
      return page.metrics();
    }
    const before = await after(10);
    const now = await after(DISSOLVES);
    return { nodes: now.Nodes - before.Nodes, megabytes: (now.JSHeapUsedSize - before.JSHeapUsedSize) / 2 ** 20 };
  }

  const start = await ratioOf((page, ours) => page.evaluate(timeToPicture, ours));
  const frame = await ratioOf(cpuOfFrames);
  const { nodes, megabytes } = await inPage(growth);
  return [
    { label: "until a card starts to dissolve ÷ SnapDOM's own time", value: start, unit: '×', target: 1.3 },
    { label: 'CPU per frame: the card ÷ an image of its size', value: frame, unit: '×', target: 1 },
    { label: `nodes left by ${DISSOLVES} dissolves`, value: nodes, unit: '', target: 0 },
    { label: `heap added by ${DISSOLVES} dissolves`, value: megabytes, unit: 'MB' },
  ];
}

export default ({ rounds = 3 } = {}) => withPage(PAGE, (rig) => rowsOf(rig, rounds));
