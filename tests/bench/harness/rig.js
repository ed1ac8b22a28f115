// A browser in a window on a screen of its own.
import { launchChromium, launchFirefox } from '../../runner/browser.js';
import { projectRoot, serveFolder } from '../../runner/static-server.js';
import { openScreen, WINDOW } from './screen.js';

/** Mesa's llvmpipe, which both browsers then share. It is several times as fast as Chromium's own software GL. */
const MESA = ['--use-angle=gl', '--ignore-gpu-blocklist'];

export const SETUPS = {
  chromium: { pixelRatio: 1, launch: chromium },
  'chromium at pixel ratio 2': { pixelRatio: 2, launch: chromium },
  firefox: { pixelRatio: 1, launch: firefox },
};

function chromium({ display, pixelRatio }) {
  return launchChromium({
    pixelRatio,
    gl: MESA,
    headless: false,
    defaultViewport: null,
    env: { ...process.env, DISPLAY: display },
    args: [
      `--window-size=${WINDOW.width},${WINDOW.height}`,
      '--window-position=0,0',
      '--ozone-platform=x11',
      // No warning bar over the page, and no peer's request to a content network.
      '--test-type',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

function firefox({ display }) {
  const args = ['--width', String(WINDOW.width), '--height', String(WINDOW.height)];
  return launchFirefox({ display, args, prefs: { 'privacy.reduceTimerPrecision': false } });
}

/** Runs `body` with `{ browser, page, devtools, screen, url, pageError, restart }`, and always closes what it opened. */
export async function withRig(setup, url, body) {
  const { pixelRatio, launch } = SETUPS[setup];
  const rig = { url, screen: await openScreen(pixelRatio), restart };

  async function stop() {
    if (!rig.browser) return;
    const { pid } = rig.browser.process();
    // A wedged browser never answers. Puppeteer made it the leader of its own process group.
    const timer = setTimeout(() => process.kill(-pid, 'SIGKILL'), 10_000);
    await rig.browser.close().catch(() => {});
    clearTimeout(timer);
  }

  async function restart() {
    await stop();
    rig.browser = await launch(rig.screen);
    [rig.page] = await rig.browser.pages();
    rig.page.on('pageerror', ({ message }) => (rig.pageError = message));
    rig.page.on('console', (entry) => entry.type() === 'error' && (rig.pageError = entry.text()));
    if (launch !== chromium) return;
    rig.devtools = await rig.page.createCDPSession();
    await rig.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  }

  try {
    await restart();
    return await body(rig);
  } finally {
    await stop();
    await rig.screen.close();
  }
}

/** Runs `body` with a rig in Chromium, whose `url` has this HTML beside the project's files. */
export async function withPage(html, body) {
  const server = await serveFolder(projectRoot, { '/': html });
  try {
    return await withRig('chromium', server.url, body);
  } finally {
    server.close();
  }
}
