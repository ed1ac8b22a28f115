// The command's flags. Everything that can be wrong with them is refused here, before a browser starts.
import { statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isInside } from './serve.js';

export const HELP = `Usage: shader-elements render PAGE.html --out FILE [flags]

Saves a part of a page as a still (.png, .jpg, .webp) or a clip (.gif, .apng, .mp4, .webm).

  --out FILE          the file to write; its extension picks the format
  --select SELECTOR   the element to save (default: the page's first effect tag)
  --width PIXELS      the file's width; with one side given, the other keeps the shape
  --height PIXELS     the file's height
  --background COLOR  a CSS colour behind the picture (default: none, and white for JPEG)
  --format FORMAT     a format other than the extension's, such as apng in a .png file

Stills show the element as the page does, with its text. An empty tag gives its picture alone.
  --time SECONDS      the tags' time (default: 2)
  --quality NUMBER    0 to 1, for JPEG and WebP (default: 0.92)
  --picture-only      a tag's picture without its content, at any --width

Clips show only the tags' pictures.
  --duration SECONDS  the length (default: that of the tag's clock, or 4)
  --start SECONDS     the tags' time in the first frame (default: 0)
  --fps NUMBER        frames a second (default: 25 for a GIF, otherwise 30)
  --loop              leave no seam between the last frame and the first
  --bitrate NUMBER    bits a second, for a video
  --no-audio          leave out the sound that the tags listen to

The page
  --viewport WxH      the window's size in CSS pixels (default: 1280x720)
  --scale NUMBER      the screen's pixel ratio (default: 1)
  --root FOLDER       the folder to serve (default: the page's own)
  --browser PATH      the Chrome to use (default: CHROME_PATH, or one that is installed)
  --timeout SECONDS   how long the page may take to load and draw (default: 60)`;

const STILLS = ['png', 'jpeg', 'webp'];
const CLIPS = ['gif', 'apng', 'mp4', 'webm'];

/** The flags that take a number: the least and the most of it, and a unit that may follow it. */
const NUMBERS = {
  width: [1, 32768, 'px'],
  height: [1, 32768, 'px'],
  time: [-1e9, 1e9, 's'],
  quality: [0, 1],
  duration: [0.001, 1e9, 's'],
  start: [-1e9, 1e9, 's'],
  fps: [0.01, 240],
  bitrate: [1, 1e10],
  scale: [0.25, 8, 'x'],
  timeout: [1, 86400, 's'],
};
const TEXTS = ['out', 'select', 'background', 'format', 'viewport', 'root', 'browser'];
const SWITCHES = ['picture-only', 'loop', 'no-audio'];
const ONLY_STILLS = ['time', 'quality'];
const ONLY_CLIPS = ['duration', 'start', 'fps', 'loop', 'bitrate', 'no-audio'];

const OPTIONS = Object.fromEntries([
  ...[...Object.keys(NUMBERS), ...TEXTS].map((name) => [name, { type: 'string' }]),
  ...SWITCHES.map((name) => [name, { type: 'boolean' }]),
  ['help', { type: 'boolean', short: 'h' }],
]);

function readNumbers(values) {
  const numbers = {};
  for (const [name, [least, most, unit = '']] of Object.entries(NUMBERS)) {
    if (values[name] === undefined) continue;
    const number = Number(values[name].replace(new RegExp(`${unit}$`), '').trim() || NaN);
    if (!(number >= least && number <= most))
      throw new Error(`--${name} is "${values[name]}", which is not a number from ${least} to ${most}.`);
    numbers[name] = number;
  }
  return numbers;
}

function readFormat(values) {
  const written = values.format ?? extname(values.out).slice(1);
  const format = written.toLowerCase().replace(/^jpg$/, 'jpeg');
  if (![...STILLS, ...CLIPS].includes(format))
    throw new Error(
      `"${written}" is not a format. Give --out one of png, jpg, webp, ${CLIPS.join(', ')} as its extension.`,
    );
  const isClip = CLIPS.includes(format);
  const stray = (isClip ? ONLY_STILLS : ONLY_CLIPS).find((name) => name in values);
  if (stray) throw new Error(`--${stray} is not for ${format}, which is a ${isClip ? 'clip' : 'still'}.`);
  return { format, isClip };
}

function readViewport(text = '1280x720') {
  const [, width, height] = /^([1-9]\d{0,3})\s*[x×,]\s*([1-9]\d{0,3})$/i.exec(text.trim()) ?? [];
  if (!width) throw new Error(`--viewport is "${text}", which is not a size such as 1200x630.`);
  return { width: Number(width), height: Number(height) };
}

const statOf = (path) => statSync(path, { throwIfNoEntry: false });

function readPaths(file, values) {
  const page = resolve(file);
  const root = resolve(values.root ?? dirname(page));
  const out = resolve(values.out);
  if (!statOf(page)?.isFile()) throw new Error(`${file} is not a file. Give the path of an HTML file.`);
  if (!isInside(root, page)) throw new Error(`${file} is not inside --root ${values.root}.`);
  if (statOf(out)?.isDirectory() || out === page)
    throw new Error(`--out ${values.out} is a folder, or the page itself.`);
  return { page, root, out };
}

/** What to render, or `undefined` if the arguments ask for help. */
export function readArguments(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || !args.length) return undefined;
  if (positionals[0] !== 'render' || positionals.length !== 2 || !values.out)
    throw new Error('expected render PAGE.html --out FILE. Run it with --help to see the flags.');
  return {
    time: 2,
    quality: 0.92,
    scale: 1,
    timeout: 60,
    ...readNumbers(values),
    ...readFormat(values),
    ...readPaths(positionals[1], values),
    viewport: readViewport(values.viewport),
    select: values.select,
    background: values.background,
    browser: values.browser,
    pictureOnly: values['picture-only'],
    loop: values.loop,
    audio: !values['no-audio'],
  };
}
