// A CSS background as pixels. The browser draws it, so every gradient that CSS has is there.
import type { KeyPart } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { useLatest } from '../core/use-latest.js';
import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';
import { dataUrl, fetchImageAsUrl, loadImage } from './data-urls.js';
import { createContext } from './vector.js';

/** As a computed style writes one. */
const FILE = /url\("((?!data:)[^"]+)"\)/g;

async function withFiles(css: string): Promise<string> {
  const embedded = await Promise.all([...css.matchAll(FILE)].map(([, url]) => fetchImageAsUrl(url)));
  return css.replace(FILE, () => `url("${embedded.shift()}")`);
}

/** WebKit leaves out a large background while it decodes that, but waits for an <image> of the same file. */
const decodedFirst = (css: string): string =>
  [...css.matchAll(/"data:[\w/+]+;base64,[\w+/=]+"/g)]
    .map(([url]) => `<image href=${url} width="1" height="1" opacity=".003"/>`)
    .join('');

/** `css` paints a box of `size` CSS pixels. */
async function drawBackground(css: string, size: number[], [width, height]: number[]): Promise<Pixels> {
  const style = `width:${size[0]}px;height:${size[1]}px;box-sizing:border-box;${await withFiles(css)}`;
  const box = `<div xmlns="http://www.w3.org/1999/xhtml" style="${style.replace(/["&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"/>`;
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" width="${size[0]}" height="${size[1]}">${decodedFirst(style)}<foreignObject width="100%" height="100%">${box}</foreignObject></svg>`;
  const image = await loadImage(await dataUrl(markup, 'image/svg+xml')).catch(() => {
    throw new Error("the background image cannot be drawn again: the page's policy lacks img-src data:");
  });
  const context = createContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  return { width, height, source: context.canvas };
}

/** What `css` paints on a box of `size` CSS pixels. While that is drawn, the last one under `slot` stands in. */
export function useBackground(scope: Scope, slot: KeyPart, css: string, size: number[]): Pixels | undefined {
  const sides = size.map((side) => sideLimit(Math.ceil(side * scope.size.pixelRatio)) || 1);
  return useLatest(scope, ['background', slot], ['background', css, size, sides], () =>
    drawBackground(css, size, sides),
  );
}
