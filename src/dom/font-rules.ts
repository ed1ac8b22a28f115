// The `@font-face` rule behind a face of the page, which alone says where its file is.
import { fetchBytes } from '../media/file.js';
import { parseRules } from '../media/svg/svg-style.js';

/** What tells one face of a family from another, as a property and as a descriptor. */
// prettier-ignore
const TRAITS = [
  ['weight', 'font-weight'], ['style', 'font-style'], ['stretch', 'font-stretch'], ['unicodeRange', 'unicode-range'],
] as const;

export interface Declared {
  style: CSSStyleDeclaration;
  /** The URL that its `src` is relative to. */
  base: string;
}

export const unquoted = (family: string): string => family.replace(/^["']|["']$/g, '').toLowerCase();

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

export async function findFontRule(face: FontFace, page: Document): Promise<Declared | undefined> {
  for (const sheet of [...page.styleSheets, ...page.adoptedStyleSheets])
    for await (const rule of declaredBy(sheet, page.baseURI)) if (declares(rule, face)) return rule;
}

/** The rule's `src`, which then holds from anywhere. */
export const absoluteSources = ({ style, base }: Declared): string =>
  style.getPropertyValue('src').replace(/url\("(.*?)"\)/g, (_, url: string) => `url("${new URL(url, base).href}")`);
