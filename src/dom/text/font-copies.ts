// A lazy chunk, for browsers whose canvases take font settings only from a face that was made with them.
import { absoluteSources, findFontRule, unquoted } from '../font-rules.js';

/** As the values of `font-feature-settings` and `font-variation-settings`. */
export interface FontSettings {
  readonly features: string;
  readonly variations: string;
}

let count = 0;

/** Adds a copy of each face of a web font to the page, and calls back with their family name. A system font has none. */
export async function copyFamily(
  page: Document,
  family: string,
  { features, variations }: FontSettings,
  ready: (name: string) => void,
): Promise<void> {
  if (variations !== 'normal' && !('variationSettings' in FontFace.prototype)) return;
  const faces = [...page.fonts].filter((face) => unquoted(face.family) === unquoted(family));
  const rules = await Promise.all(faces.map((face) => findFontRule(face, page)));
  if (!faces.length || rules.includes(undefined)) return;
  count++;
  const name = `shader-elements ${count}`;
  for (const [n, { weight, style, stretch, unicodeRange }] of faces.entries()) {
    const descriptors = {
      weight,
      style,
      stretch,
      unicodeRange,
      featureSettings: features,
      variationSettings: variations,
    };
    page.fonts.add(new page.defaultView!.FontFace(name, absoluteSources(rules[n]!), descriptors));
  }
  ready(name);
}
