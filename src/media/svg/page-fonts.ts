// An SVG image cannot see the page's web fonts, so their files are written into it.
import { fetchBytes } from '../file.js';
import { parseRules } from './svg-style.js';
import { dataUrl } from '../data-urls.js';

/** What tells one face of a family from another, as a property and as a descriptor. */
// prettier-ignore
const TRAITS = [
  ['weight', 'font-weight'], ['style', 'font-style'], ['stretch', 'font-stretch'], ['unicodeRange', 'unicode-range'],
] as const;

interface Declared {
  style: CSSStyleDeclaration;
  /** The URL that its `src` is relative to. */
  base: string;
}

const unquoted = (family: string): string => family.replace(/^["']|["']$/g, '').toLowerCase();

/** A sheet from another origin hides its rules. Font services allow it to be fetched. */
async function rulesOf(sheet: CSSStyleSheet): Promise<CSSRuleList> {
  try {
    return sheet.cssRules;
  } catch {
    const bytes = await fetchBytes(sheet.href!).catch(() => new Uint8Array());
    return parseRules(new TextDecoder().decode(bytes));
  }
}

async function* declaredIn(rules: CSSRuleList, base: string): AsyncGenerator<Declared> {
  for (const rule of rules) {
    if ('cssRules' in rule) yield* declaredIn(rule.cssRules as CSSRuleList, base);
    else if ('styleSheet' in rule && rule.styleSheet) yield* declaredBy(rule.styleSheet as CSSStyleSheet, base);
    else if (rule.type === rule.FONT_FACE_RULE) yield { style: (rule as CSSFontFaceRule).style, base };
  }
}

async function* declaredBy(sheet: CSSStyleSheet, base: string): AsyncGenerator<Declared> {
  yield* declaredIn(await rulesOf(sheet), sheet.href ?? base);
}

function declares({ style }: Declared, face: FontFace): boolean {
  if (unquoted(style.getPropertyValue('font-family')) !== unquoted(face.family)) return false;
  // A face that is never loaded spells the rule's descriptors as the page's own face does.
  const given = TRAITS.map(([trait, name]) => [trait, style.getPropertyValue(name) || undefined]);
  const twin = new FontFace('twin', 'local(twin)', Object.fromEntries(given));
  const spelled = (text: string) => text.toLowerCase().replace('auto', 'normal');
  return TRAITS.every(([trait]) => spelled(twin[trait]) === spelled(face[trait]));
}

async function findRule(face: FontFace, page: Document): Promise<Declared | undefined> {
  for (const sheet of [...page.styleSheets, ...page.adoptedStyleSheets])
    for await (const rule of declaredBy(sheet, page.baseURI)) if (declares(rule, face)) return rule;
}

async function embed(face: FontFace, page: Document): Promise<string> {
  const rule = await findRule(face, page);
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
