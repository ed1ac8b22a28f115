// Font features and variations, which the `font` of a canvas cannot express.
import { once } from '../../core/once.js';
import { createContext } from '../../media/vector.js';
import type { Type } from '../../subjects/text/lettering.js';
import type { FontSettings } from './font-copies.js';

/** The OpenType features behind the keywords of `font-variant-*`. */
// prettier-ignore
const VARIANTS: Record<string, string> = {
  'lining-nums': 'lnum', 'oldstyle-nums': 'onum', 'proportional-nums': 'pnum', 'tabular-nums': 'tnum',
  'diagonal-fractions': 'frac', 'stacked-fractions': 'afrc', ordinal: 'ordn', 'slashed-zero': 'zero',
  'discretionary-ligatures': 'dlig', 'historical-ligatures': 'hlig', 'no-common-ligatures': '-liga -clig',
  'no-contextual': '-calt', none: '-liga -clig -calt', 'all-small-caps': 'smcp c2sc', 'petite-caps': 'pcap',
  'all-petite-caps': 'pcap c2pc', unicase: 'unic', 'titling-caps': 'titl', sub: 'subs', super: 'sups',
  jis78: 'jp78', jis83: 'jp83', jis90: 'jp90', jis04: 'jp04', simplified: 'smpl', traditional: 'trad',
  'full-width': 'fwid', 'proportional-width': 'pwid', ruby: 'ruby',
};
const VARIANT_PROPERTIES = ['numeric', 'ligatures', 'caps', 'position', 'east-asian'];
/** Style sheets often switch on what is on anyway. */
const ON_BY_DEFAULT = /^"(kern|liga|clig|calt|rlig|ccmp|locl|mark|mkmk)"( 1)?$/;

function settingsOf(style: CSSStyleDeclaration): FontSettings | undefined {
  const keywords = VARIANT_PROPERTIES.flatMap((name) => style.getPropertyValue(`font-variant-${name}`).split(' '));
  const implied = keywords
    .flatMap((keyword) => VARIANTS[keyword]?.split(' ') ?? [])
    .map((tag) => (tag.startsWith('-') ? `"${tag.slice(1)}" 0` : `"${tag}"`));
  const stated = style.fontFeatureSettings.split(', ').filter((each) => each !== 'normal' && !ON_BY_DEFAULT.test(each));
  const features = [...implied, ...stated].join(', ') || 'normal';
  const variations = style.fontVariationSettings || 'normal';
  return features === 'normal' && variations === 'normal' ? undefined : { features, variations };
}

/** Chromium gives a canvas the settings of its own CSS, if it is in the page when its font is set. */
function setStyledFont(
  context: CanvasRenderingContext2D,
  font: string,
  settings: FontSettings,
  root: ShadowRoot,
): void {
  const { canvas } = context;
  canvas.style.cssText = `display:none;font:initial;font-feature-settings:${settings.features};font-variation-settings:${settings.variations}`;
  (root.isConnected ? root : canvas.ownerDocument.head).append(canvas);
  context.font = font;
  canvas.remove();
  canvas.style.cssText = '';
}

/** A context remembers each font by its text, so each set of settings adds a family name that no font has. */
const markOf = ({ features, variations }: FontSettings): string =>
  `"${`${features} ${variations}`.replaceAll('"', '')}"`;

let stylesApply: boolean | undefined;

function canvasTakesStyles(root: ShadowRoot): boolean {
  const widthWith = (features: string): number => {
    const context = createContext(1, 1, root.ownerDocument);
    const settings = { features, variations: 'normal' };
    setStyledFont(context, `99px serif,${markOf(settings)}`, settings, root);
    return context.measureText('AVATAR To Wa').width;
  };
  stylesApply ??= widthWith('"kern" 0') !== widthWith('normal');
  return stylesApply;
}

/** For each document, the family names of the copies, by the family and settings that they stand for. */
const copiesIn = once<Document, Map<string, string | undefined>>(() => new Map(), new WeakMap());

/** The family name of a copy with these settings, once that is ready. */
function copyOf(page: Document, family: string, settings: FontSettings): string | undefined {
  const names = copiesIn(page);
  const key = family + markOf(settings);
  if (names.has(key)) return names.get(key);
  names.set(key, undefined);
  // Its faces change the page's fonts, which has the text measured again. After a failure the browser keeps the text.
  void import('./font-copies.js')
    .then(({ copyFamily }) => copyFamily(page, family, settings, (name) => names.set(key, name)))
    .catch(() => names.delete(key));
}

/** A type with the features and variations of a style. `undefined` if a canvas cannot have them, or not yet. */
export function withFontSettings(
  type: Type,
  style: CSSStyleDeclaration,
  text: string,
  root: ShadowRoot,
): Type | undefined {
  const settings = settingsOf(style);
  if (!settings) return type;
  if (canvasTakesStyles(root)) {
    const font = `${type.font},${markOf(settings)}`;
    const setFont = (context: CanvasRenderingContext2D): void => {
      // A change of language afterwards would have the canvas work the font out again.
      Object.assign(context, { lang: type.lang });
      setStyledFont(context, font, settings, root);
    };
    return { ...type, font, setFont };
  }
  const { fontFamily } = style;
  const { fonts } = root.ownerDocument;
  const copy = copyOf(root.ownerDocument, fontFamily.split(',')[0], settings);
  if (!copy) return;
  const font = `${type.font.slice(0, -fontFamily.length)}"${copy}",${fontFamily}`;
  if (fonts.check(font, text)) return { ...type, font };
  fonts.load(font, text).catch(() => {});
}
