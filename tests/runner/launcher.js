// Joins the test runner to browsers of one engine, and runs the commands of tests/support/commands.js in them.
import { decode } from 'fast-png';
import { VIEWPORT } from './settings.js';

/** Cuts a rectangle, in device pixels, from a PNG. Returns RGBA bytes as base64. */
function crop(png, { x, y, width, height }) {
  const image = decode(png);
  if (x < 0 || y < 0 || x + width > image.width || y + height > image.height)
    throw new Error(`The rectangle leaves the viewport, which is ${image.width}×${image.height} device pixels.`);
  const { data, channels } = image;
  const rgba = Buffer.alloc(width * height * 4, 255);
  for (let i = 0; i < width * height; i++) {
    const from = ((y + Math.floor(i / width)) * image.width + x + (i % width)) * channels;
    for (let channel = 0; channel < 3; channel++) rgba[i * 4 + channel] = data[from + channel];
  }
  return rgba.toString('base64');
}

/**
 * `openDriver` resolves to a driver: `goto`, `url`, `close`, `screenshot`, and a method for each other command.
 * Test files that run together each get a browser, because a page in a background tab has no animation frames.
 * `onSession` runs before each test file, and the function that it returns runs after it.
 */
export function createLauncher(name, openDriver, onSession) {
  const idle = [];
  const sessions = new Map();

  const launcher = {
    name,
    type: 'driver',
    async startSession(id, url) {
      const session = { end: onSession(id), driver: idle.pop() ?? (await openDriver()), changed: false };
      sessions.set(id, session);
      await session.driver.goto(url);
    },
    isActive: (id) => sessions.has(id),
    getBrowserUrl: (id) => sessions.get(id).driver.url(),
    async stopSession(id) {
      const { driver, changed, touched, end } = sessions.get(id);
      sessions.delete(id);
      try {
        await driver.goto('about:blank');
        if (changed) {
          await driver.setMedia({ reducedMotion: false, colorScheme: 'light' });
          await driver.setViewport(VIEWPORT);
          await driver.input([{ type: 'move', x: VIEWPORT.width - 1, y: VIEWPORT.height - 1 }]);
        }
        // Once it has been touched, Chromium sends no touches to the pages that follow.
        if (touched) await driver.close();
        else idle.push(driver);
      } catch {
        // A test file that hangs or crashes its browser must not take the later files with it.
        await driver.close();
      }
      end();
      return {};
    },
    startDebugSession: () => Promise.reject(new Error('To debug, run wtr --manual and open its address.')),
    stop: () => Promise.all([...idle, ...[...sessions.values()].map(({ driver }) => driver)].map((one) => one.close())),
  };

  const plugin = {
    name: 'driver-commands',
    async executeCommand({ command, payload, session: { id } }) {
      const session = sessions.get(id);
      const { driver } = session;
      if (command === 'screenshot') return crop(await driver.screenshot(), payload);
      if (!driver[command]) return;
      session.changed = true;
      session.touched ||= command === 'input' && payload.some(({ type }) => type === 'touchStart');
      return (await driver[command](payload)) ?? true;
    },
  };

  return { launcher, plugin };
}
