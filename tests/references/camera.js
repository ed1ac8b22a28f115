// Takes screenshots of reference sheets in Chromium, and keeps them as PNG files whose text lists the cells.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode, encode } from 'fast-png';
import { launchChromium } from '../runner/browser.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';
import { differences, withChannels } from './compare.js';

const PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0"></body>';

/** `<half-tone>` draws characters in the first of some system fonts. This web font stands in under one of their names. */
const MONOSPACE = '/node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';

const LOUD_GLSL = '<script src="/tests/runner/loud-glsl.js"></script>';

/** Hinting and coloured antialiasing follow the machine's font settings. */
const PLAIN_TEXT = ['--font-render-hinting=none', '--disable-lcd-text', '--force-color-profile=srgb'];

export const referencePath = (tag) => join(projectRoot, 'tests/references/sheets', `${tag}.png`);

/** A tag's committed sheet, or one without cells if it has none. */
export function readReference(tag) {
  if (!existsSync(referencePath(tag))) return { cells: {} };
  const image = decode(readFileSync(referencePath(tag)));
  return { ...withChannels(image, 4), cells: JSON.parse(image.text.cells) };
}

export function writeSheet(path, sheet) {
  const text = { cells: JSON.stringify(sheet.cells) };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, encode({ ...withChannels(sheet, 3), text }, { zlib: { level: 9 } }));
}

/** Says how a sheet differs from its reference, and if it does, keeps it in `.cache` to be looked at. */
export function check(tag, sheet) {
  const lines = differences(sheet, readReference(tag));
  if (!lines.length) return undefined;
  const path = join(projectRoot, '.cache/references', `${tag}.png`);
  writeSheet(path, sheet);
  return `<${tag}> differs from ${referencePath(tag)}. It drew ${path}\n  ${lines.join('\n  ')}`;
}

/**
 * Opens a page with the bundle in `dist`. Resolves to the names of its `tags`, `shoot` and `close`.
 * With `loud`, undefined GLSL gives infinity.
 */
export async function openCamera({ dist = join(projectRoot, 'dist'), loud = false } = {}) {
  const project = await serveFolder(projectRoot, { '/': loud ? PAGE + LOUD_GLSL : PAGE }, { '/dist/': dist });
  const browser = await launchChromium({ args: PLAIN_TEXT, defaultViewport: { width: 600, height: 1000 } });
  const [page] = await browser.pages();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(project.url);
  const tags = await page.evaluate(async (monospace) => {
    document.fonts.add(await new FontFace('Menlo', `url(${monospace})`, { weight: '100 800' }).load());
    const { tagsOf } = await import('/tests/references/sheet.js');
    return tagsOf(await import('/dist/shader-elements.js'));
  }, MONOSPACE);

  async function shoot(tag, changes) {
    const { width, height, cells } = await page.evaluate(
      async (...args) => (await import('/tests/references/sheet.js')).drawSheet(document.body, ...args),
      tag,
      changes ?? {},
    );
    if (errors.length) throw new Error(`<${tag}> logged errors:\n${errors.splice(0).join('\n')}`);
    const clip = { x: 0, y: 0, width, height };
    const png = await page.screenshot({ clip, captureBeyondViewport: false, optimizeForSpeed: true });
    return { ...withChannels(decode(png), 4), cells };
  }

  async function close() {
    await browser.close();
    project.close();
  }

  return { tags, shoot, close };
}
