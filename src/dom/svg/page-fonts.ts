// An SVG image cannot see the page's web fonts, so their files are written into it.
import { fetchBytes } from '../../media/file.js';
import { dataUrl } from '../../media/data-urls.js';
import { findFontRule } from '../font-rules.js';

async function embed(face: FontFace, page: Document): Promise<string> {
  const rule = await findFontRule(face, page);
  if (!rule) {
    console.warn(`The font ${face.family} has no @font-face rule that can be read, so an <svg> is drawn without it.`);
    return '';
  }
  const sources = [...rule.style.getPropertyValue('src').matchAll(/url\("(.*?)"\)( format\("?([\w-]+))?/g)];
  const [, file] = sources.find(([, , , format]) => !/^(embedded-opentype|svg)$/.test(format)) ?? [];
  const bytes = file && (await fetchBytes(new URL(file, rule.base).href).catch(() => {}));
  // With no file to be had, the page took the font from a `local()` source, which the image can see too.
  const source = bytes ? `;src:url(${await dataUrl(bytes, 'font/woff2')})` : '';
  return `@font-face{${rule.style.cssText}${source}}`;
}

/** `@font-face` rules for the web fonts that draw the text in these elements. It waits for them to load. */
export async function pageFontRules(elements: Element[]): Promise<string> {
  const texts = new Map<string, string>();
  for (const element of elements) {
    if (!element.firstChild) continue;
    const text = [...element.childNodes].map((child) => (child.nodeType === Node.TEXT_NODE ? child.nodeValue : ''));
    if (!text.join('').trim() || /^(style|title|desc)$/.test(element.localName)) continue;
    const { fontStyle, fontWeight, fontFamily } = getComputedStyle(element);
    const font = `${fontStyle} ${fontWeight} 16px ${fontFamily}`;
    texts.set(font, (texts.get(font) ?? '') + text.join(''));
  }
  const page = elements[0].ownerDocument;
  // Where a font fails to load, the page does without it too.
  const faces = await Promise.all([...texts].map(([font, text]) => page.fonts.load(font, text).catch(() => [])));
  return (await Promise.all([...new Set(faces.flat())].map((face) => embed(face, page)))).join('');
}
