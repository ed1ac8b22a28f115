// The sprite sheet of `sprite-text`.
import type { RawImage, Scope } from '../../src/index.js';

/** A frame's side in texels. */
const SIDE = 128;
const MOST_GLYPHS = 64;

export interface Glyphs {
  readonly image: RawImage;
  readonly sheet: readonly number[];
  readonly count: number;
  /** The first so many are white, and the rest have colours of their own. */
  readonly letters: number;
}

/** The characters of a text as a reader counts them. One that is there twice comes up twice as often. */
function charactersOf(text: string): string[] {
  const characters: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (segment.trim()) characters.push(segment);
    if (characters.length > MOST_GLYPHS) throw new Error(`sprite-text is past the limit of ${MOST_GLYPHS} characters`);
  }
  return characters;
}

function drawGlyphs(characters: string[], font: string, page: Document): Glyphs {
  const columns = Math.ceil(Math.sqrt(characters.length));
  const rows = Math.ceil(characters.length / columns);
  const canvas = Object.assign(page.createElement('canvas'), { width: columns * SIDE, height: rows * SIDE });
  const context = Object.assign(canvas.getContext('2d', { willReadFrequently: true })!, { font, fillStyle: '#fff' });
  const frames = characters.map((character) => {
    const ink = context.measureText(character);
    const left = ink.actualBoundingBoxLeft;
    const right = ink.actualBoundingBoxRight;
    const above = ink.actualBoundingBoxAscent;
    const below = ink.actualBoundingBoxDescent;
    // The margin keeps frames apart in the mipmaps.
    const zoom = Math.min(1, (0.88 * SIDE) / Math.max(left + right, above + below));
    context.setTransform(zoom, 0, 0, zoom, SIDE / 2, SIDE / 2);
    context.fillText(character, (left - right) / 2, (above - below) / 2);
    context.resetTransform();
    const image = context.getImageData(0, 0, SIDE, SIDE);
    context.clearRect(0, 0, canvas.width, canvas.height);
    const { data } = image;
    return { image, colored: data.some((value, i) => i % 4 < 3 && value < 240 && data[i | 3] > 128) };
  });
  frames.sort((a, b) => +a.colored - +b.colored);
  frames.forEach(({ image }, i) => context.putImageData(image, (i % columns) * SIDE, Math.floor(i / columns) * SIDE));
  return {
    image: context.getImageData(0, 0, canvas.width, canvas.height),
    sheet: [columns, rows],
    count: frames.length,
    letters: frames.filter(({ colored }) => !colored).length,
  };
}

/** `undefined` while the element's font loads. */
export function useGlyphs(scope: Scope, element: Element, text: string): Glyphs | undefined {
  const { fontStyle, fontWeight, fontFamily } = getComputedStyle(element);
  const font = `${fontStyle} ${fontWeight} ${SIDE}px ${fontFamily || 'sans-serif'}`;
  const page = element.ownerDocument;
  return scope.use(['glyphs', font, text], async () => {
    const characters = charactersOf(text);
    // A font that fails leaves the next one of the family, as it does on the page.
    await Promise.allSettled([page.fonts.load(font, text)]);
    return drawGlyphs(characters, font, page);
  });
}
