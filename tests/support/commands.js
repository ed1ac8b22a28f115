// What a test can ask of the browser from outside the page. Coordinates are CSS pixels in the viewport.
// The viewport (800×600), the media features and the mouse are put back after each test file.
import { executeServerCommand } from '@web/test-runner-commands';

export * from './server.js';

const { dataset } = document.documentElement;

/** `chromium`, `firefox` or `webkit`. */
export const engine = dataset.engine;

/** Whether contexts are held to WebGL2's minimum limits, with no optional extensions. */
export const minimumLimits = dataset.minimumLimits === 'true';

/** `copy` or `share`: how pictures reach the tags' canvases in this run. */
export const presenter = dataset.presenter;

const nextFrame = () => new Promise(requestAnimationFrame);

async function until(test) {
  while (!test()) await nextFrame();
}

/**
 * What the browser really shows in an element's box, in a `{ x, y, width, height }`, or in the whole viewport.
 * Resolves to an `ImageData` in device pixels, whose `at(x, y)` gives one pixel as `[r, g, b, a]`.
 */
export async function screenshot(target = { x: 0, y: 0, width: innerWidth, height: innerHeight }) {
  await nextFrame();
  const box = target.getBoundingClientRect?.() ?? target;
  const [x, y, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map((edge) =>
    Math.round(edge * devicePixelRatio),
  );
  const image = new ImageData(right - x, bottom - y);
  const { width, height, data } = image;
  data.set(Uint8Array.fromBase64(await executeServerCommand('screenshot', { x, y, width, height })));
  const at = (column, row) => {
    const start = (Math.floor(row) * width + Math.floor(column)) * 4;
    return [...data.subarray(start, start + 4)];
  };
  return Object.assign(image, { at });
}

const input = (...steps) => executeServerCommand('input', steps);
const moveTo = (x, y) => ({ type: 'move', x: Math.round(x), y: Math.round(y) });

/** Trusted mouse input, with the left button. */
export const mouse = {
  move: (x, y) => input(moveTo(x, y)),
  down: () => input({ type: 'down' }),
  up: () => input({ type: 'up' }),
  click: (x, y) => input(moveTo(x, y), { type: 'down' }, { type: 'up' }),
  async wheel(x, y, deltaY, deltaX = 0) {
    // WebKit sends the wheel only to listeners that were there when it last painted.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await input(moveTo(x, y), { ...moveTo(x, y), type: 'wheel', deltaX, deltaY });
  },
};

/** Trusted touch input, in Chromium only. Each number is another finger. */
export const touch = {
  start: (x, y, finger = 0) => input({ ...moveTo(x, y), type: 'touchStart', finger }),
  move: (x, y, finger = 0) => input({ ...moveTo(x, y), type: 'touchMove', finger }),
  end: (finger = 0) => input({ type: 'touchEnd', finger }),
};

/** Draws one finger along each of two rows, at the same time. */
export async function swipeTwoFingers([left, right], rows) {
  for (const [finger, y] of rows.entries()) await touch.start(left, y, finger);
  for (const [finger, y] of rows.entries()) await touch.move(right, y, finger);
  for (const finger of rows.keys()) await touch.end(finger);
}

/** Trusted key input. Keys are named as in `KeyboardEvent.key`. */
export const keyboard = {
  down: (key) => input({ type: 'keyDown', key }),
  up: (key) => input({ type: 'keyUp', key }),
  press: (key) => input({ type: 'keyDown', key }, { type: 'keyUp', key }),
};

async function setMedia(change, query, matches) {
  await executeServerCommand('setMedia', change);
  await until(() => matchMedia(query).matches === matches);
  // Listeners hear of the change in the next rendering update.
  await nextFrame();
}

export const setReducedMotion = (on) => setMedia({ reducedMotion: on }, '(prefers-reduced-motion: reduce)', on);

/** `light` or `dark`. */
export const setColorScheme = (scheme) => setMedia({ colorScheme: scheme }, `(prefers-color-scheme: ${scheme})`, true);

export async function setViewport(width, height) {
  await executeServerCommand('setViewport', { width, height });
  await until(() => Math.abs(innerWidth - width) <= 1 && Math.abs(innerHeight - height) <= 1);
}

/**
 * Gives the page in an iframe a real pixel ratio, a whole number: by zooming it or, in WebKit, where zoom leaves the
 * ratio alone, by changing the monitor's scale. Resolves to a function that changes it back.
 */
export async function setPixelRatio(frame, ratio) {
  const before = frame.contentWindow.devicePixelRatio;
  if (engine === 'webkit') await executeServerCommand('setMonitorScale', { scale: ratio });
  else frame.style.zoom = ratio / devicePixelRatio;
  await until(() => Math.abs(frame.contentWindow.devicePixelRatio - ratio) < 1e-3);
  return () => setPixelRatio(frame, before);
}

/** A full collection. A `WeakRef` that was read in this task keeps its target until the next. */
export const collectGarbage = () => executeServerCommand('collectGarbage');
