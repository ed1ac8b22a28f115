// One run: one contender on one workload, in a freshly loaded page.
import { setTimeout as sleep } from 'node:timers/promises';
import { visibleBoxesOf } from '../page/workloads.js';
import { treeCpuMs } from './cpu.js';
import { isLit, pointsOf, ringError, sample, showsRing } from './probes.js';

/** The contenders that draw ring.glsl, whose pixels are known. */
const DRAW_THE_RING = ['ours', 'paper', 'doodle', 'vfx'];

/** The contenders that are measured while the mouse moves. */
const ANSWER_THE_POINTER = ['our-hand', 'fluid'];

/** In milliseconds. A frame takes at least 16, so two changes closer than this are one frame, read half-written. */
const SAME_FRAME = 7;

/** Script is about a hundredth of a frame's CPU, and takes this many milliseconds of watching to show above the noise. */
const SCRIPT_MS = 6000;

async function until(test, ms, every = 3) {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(every)) if (test()) return true;
  return false;
}

/** Waits for `frames` changes on the screen and for `ms`, or gives up. It ends on a frame. Resolves to the count. */
async function countFrames(read, ms, frames) {
  const start = performance.now();
  let [shown, count, last] = [read(), 0, -Infinity];
  await until(
    () => {
      const [pixels, now] = [read(), performance.now()];
      if (pixels.equals(shown)) return false;
      if (now - last > SAME_FRAME) count++;
      [shown, last] = [pixels, now];
      return count >= frames && now - start >= ms;
    },
    ms * 2 + 10_000,
  );
  return count;
}

/** Main-thread CPU milliseconds spent in script so far. */
async function scriptMs(devtools) {
  const metrics = (await devtools?.send('Performance.getMetrics'))?.metrics;
  return metrics?.find(({ name }) => name === 'ScriptDuration').value * 1000;
}

async function steadyState({ browser, devtools }, read, ms) {
  const script = await scriptMs(devtools);
  const scriptStart = performance.now();
  await countFrames(read, 0, 1);
  const [cpu, start] = [treeCpuMs(browser.process().pid), performance.now()];
  const frames = await countFrames(read, ms, 4);
  const frameMs = (performance.now() - start) / frames;
  const cpuMs = (treeCpuMs(browser.process().pid) - cpu) / frames;
  if (!frames) throw new Error('the picture never moved');
  const scriptShare = ((await scriptMs(devtools)) - script) / (performance.now() - scriptStart);
  return {
    cpuMs,
    cpuMsPerSecond: (1000 * cpuMs) / frameMs,
    frameMs,
    fps: 1000 / frameMs,
    scriptMs: scriptShare * frameMs,
  };
}

/** How many times in five seconds the page's whole heap is collected. */
async function majorCollections(page) {
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await sleep(5000);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  if (!traceEvents.some(({ name }) => name === 'FireAnimationFrame')) throw new Error('the trace holds no frames');
  return traceEvents.filter(({ name }) => name === 'MajorGC').length;
}

/** Runs `body` while the mouse draws a figure of eight over a box. */
async function whileStirring(page, { x, y, width, height }, body) {
  let stirring = true;
  async function stir() {
    while (stirring) {
      const angle = performance.now() / 400;
      await page.mouse.move(
        x + width * (0.5 + 0.25 * Math.sin(angle)),
        y + height * (0.5 + 0.25 * Math.sin(2 * angle)),
      );
      await sleep(16);
    }
  }
  const hand = (async () => {
    // A move fails while the page loads, and is then tried again.
    while (stirring) await stir().catch(() => sleep(50));
  })();
  try {
    return await body();
  } finally {
    stirring = false;
    await hand;
  }
}

/** `rig` is from rig.js. `metrics` names the figures that are wanted, since some take extra time. */
export function measure(rig, run, ms) {
  const body = () => measureRun(rig, run, ms);
  const stirred = ANSWER_THE_POINTER.includes(run.contender.split(':')[0]);
  return stirred ? whileStirring(rig.page, visibleBoxesOf(run.workload)[0], body) : body();
}

async function measureRun(rig, { contender, workload, metrics }, ms) {
  const { page, screen, url } = rig;
  if (metrics.has('scriptMs')) ms = Math.max(ms, SCRIPT_MS);
  const boxes = visibleBoxesOf(workload);
  const probe = boxes.at(-1);
  const ring = DRAW_THE_RING.includes(contender);
  const shows = (box) => (ring ? showsRing : isLit)(screen, box);
  const read = () => sample(screen, probe, ring ? 1 : undefined);

  await page.goto(`${url}/?${new URLSearchParams({ contender, workload })}`);
  if (!(await until(() => screen.findPage() && !boxes.some((box) => isLit(screen, box)), 20_000, 40)))
    throw new Error('the blank page never reached the screen');

  rig.pageError = undefined;
  const started = await page.evaluate(() => window.bench.start());
  if (!(await until(() => shows(probe) || rig.pageError, 90_000)) || !shows(probe))
    throw new Error(rig.pageError ?? 'nothing reached the screen');
  const allShown = await until(() => boxes.every(shows), metrics.has('cpuMs') ? 10_000 : 2000);
  const result = { firstFrameMs: allShown ? Date.now() - started : undefined, visible: boxes.length };

  await countFrames(read, ms * 0.4, 3);
  const before = boxes.map((box) => sample(screen, box));
  Object.assign(result, await steadyState(rig, read, ms));

  // An information bar may have moved the page since it loaded.
  screen.findPage();
  const at = screen.grab();
  const alive = boxes.filter((box, i) => (!ring || shows(box)) && !sample(screen, box).equals(before[i]));
  result.alive = alive.length;
  if (ring) result.pixelError = Math.max(...alive.map((box) => ringError(at, box, screen.pixelRatio)));

  if (metrics.has('majorCollections')) result.majorCollections = await majorCollections(page);
  if (metrics.has('still')) {
    await page.evaluate(() => window.bench.freeze(1));
    // A screenshot waits for the frames that are still on their way to the screen.
    await page.screenshot();
    await sleep(1000);
    const still = screen.grab();
    result.still = pointsOf(probe).flatMap(([x, y]) => still(x, y));
  }
  return { ...result, ...(await page.evaluate(() => window.bench.faults())) };
}
