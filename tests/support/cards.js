// A card with the kinds of content that a snapshot must hold, and ways to compare screenshots of it.
import { screenshot } from './commands.js';
import { difference } from './tags.js';

const FONT = '/node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';

export const CARD_STYLE = `<style>
@font-face { font-family: Card; src: url(${FONT}); font-weight: 100 800 }
.card { width: 240px; padding: 16px; border-radius: 12px; background: #fff3d6; box-shadow: 0 4px 10px #0006; font: 14px/20px Card; color: #123 }
.card img { display: block; width: 240px; height: 90px; object-fit: cover }
.card h3 { margin: 8px 0 } .card h3::before { content: '# '; color: #c20 }
.card ul { margin: 8px 0; padding-left: 20px }
</style>`;

export const CARD = `<div class="card"><img src="/docs/media/peaks.webp" alt=""><h3>Mountain pass</h3>
<ul><li>Two nights</li><li>A <a href="#guide">guide</a></li></ul>
<input value="Ada" size="8"> <input type="checkbox" checked> <select><option>One<option selected>Two</select>
<button>Book</button></div>`;

/** A block of one colour with words in it. */
export const block = (color, more = '') =>
  `<div style="width:120px;height:60px;background:${color};color:${color}" ${more}>Words <button style="opacity:0">b</button></div>`;

/** Waits for the fonts and images under `root`. */
export async function loaded(root) {
  await Promise.all([...root.querySelectorAll('img')].map((image) => image.decode().catch(() => {})));
  root.getBoundingClientRect();
  await document.fonts.ready;
}

/** The share of pixels that are over 48 levels apart. */
export const shareApart = (a, b) => difference(a, b, 48).count / (a.width * a.height);

/** The share of an element's box in which the screen has about this colour. */
export async function shareOf(target, color) {
  const { data } = await screenshot(target);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) count += color.every((level, c) => Math.abs(data[i + c] - level) < 24);
  return count / (data.length / 4);
}
