/** The sheet of glyphs has 256 cells, and the first is blank. */
export const MOST_CHARACTERS = 255;

/** The different characters of a text, as a reader counts them. It stops at one more than the sheet holds. */
export function charactersOf(text: string): string[] {
  const found = new Set<string>();
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (segment.trim() && found.add(segment).size > MOST_CHARACTERS) break;
  }
  return [...found];
}
