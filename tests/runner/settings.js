// The environment settings of a browser test run. docs/guides/testing.md describes them.
import { spawnSync } from 'node:child_process';

export const ENGINES = ['chromium', 'firefox', 'webkit'];

const read = (name) => process.env[name]?.trim().toLowerCase() || undefined;

// Desktops set BROWSER too, to a path or a command. Such a value is not meant for us.
const browser = read('BROWSER');
export const engine = ENGINES.includes(browser) ? browser : 'chromium';
if (browser && browser !== engine)
  console.warn(`BROWSER="${browser}" is none of ${ENGINES.join(', ')}: using chromium.`);

export const pixelRatio = Number(read('PIXEL_RATIO') ?? 1);
if (!(pixelRatio >= 0.5 && pixelRatio <= 4))
  throw new Error(`PIXEL_RATIO="${read('PIXEL_RATIO')}" is not a number from 0.5 to 4.`);

const limits = read('GL_LIMITS') ?? 'device';
if (!['device', 'minimum'].includes(limits)) throw new Error(`GL_LIMITS="${limits}" is neither device nor minimum.`);
export const minimumLimits = limits === 'minimum';

export const presenter = read('PRESENTER') ?? 'copy';
if (!['copy', 'share'].includes(presenter)) throw new Error(`PRESENTER="${presenter}" is neither copy nor share.`);
if (presenter === 'share' && engine !== 'chromium') throw new Error('PRESENTER=share needs Chromium.');

/** Which third of the shared contract rows `SLOW=1` runs: 0, 1 or 2. Unless it is given, the commit's hash picks it. */
export function contractThird() {
  const given = read('THIRD');
  if (given && !/^[012]$/.test(given)) throw new Error(`THIRD="${given}" is not 0, 1 or 2.`);
  if (given) return Number(given);
  const hash = spawnSync('git', ['rev-parse', '--short=8', 'HEAD'], { encoding: 'utf8' }).stdout;
  return hash ? parseInt(hash, 16) % 3 : 0;
}

/** In CSS pixels. Every test file starts at this size. */
export const VIEWPORT = { width: 800, height: 600 };

/** In CSS pixels: room for the largest viewport that a test may ask for, and a browser's toolbars. */
export const SCREEN = { width: 2000, height: 1400 };
