// Measuring and drawing text with its spacing. Before 18.4, Safari's canvas has no `letterSpacing` or `wordSpacing`.
// There, setting them only leaves plain properties on the context, and these functions place each letter by those.

type Context = CanvasRenderingContext2D;

export type Metrics = Pick<
  TextMetrics,
  'width' | `actualBoundingBox${'Left' | 'Right' | 'Ascent' | 'Descent'}` | `fontBoundingBox${'Ascent' | 'Descent'}`
>;

/** Letters of right-to-left text are not placed one by one, which would lose their order and their joins. */
function needsPlacing(context: Context): boolean {
  if (!Object.hasOwn(context, 'letterSpacing') || context.direction === 'rtl') return false;
  return Boolean(parseFloat(context.letterSpacing) || parseFloat(context.wordSpacing));
}

/** Each letter with its left edge, and the width of all. Like CSS, it also puts the spacing after the last letter. */
function placeLetters(context: Context, text: string): { letters: { letter: string; x: number }[]; width: number } {
  const letterSpacing = parseFloat(context.letterSpacing) || 0;
  const wordSpacing = parseFloat(context.wordSpacing) || 0;
  const widthOf = (part: string): number => context.measureText(part).width;
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const letters = [];
  let x = 0;
  for (const [index, letter] of graphemes.entries()) {
    letters.push({ letter, x });
    // Measuring it with the next letter keeps the kerning between the two.
    const next = graphemes[index + 1] ?? '';
    x += widthOf(letter + next) - widthOf(next) + letterSpacing;
    if (letter === ' ' || letter === '\u00a0') x += wordSpacing;
  }
  return { letters, width: x };
}

export function measureSpaced(context: Context, text: string): Metrics {
  const whole = context.measureText(text);
  if (!needsPlacing(context) || !text) return whole;
  const { letters, width } = placeLetters(context, text);
  const last = letters.at(-1)!;
  return {
    width,
    actualBoundingBoxLeft: whole.actualBoundingBoxLeft,
    actualBoundingBoxRight: last.x + context.measureText(last.letter).actualBoundingBoxRight,
    actualBoundingBoxAscent: whole.actualBoundingBoxAscent,
    actualBoundingBoxDescent: whole.actualBoundingBoxDescent,
    fontBoundingBoxAscent: whole.fontBoundingBoxAscent,
    fontBoundingBoxDescent: whole.fontBoundingBoxDescent,
  };
}

/** Draws text that starts at the origin. */
export function drawSpaced(context: Context, text: string, how: 'fillText' | 'strokeText' = 'fillText'): void {
  if (!needsPlacing(context)) return context[how](text, 0, 0);
  for (const { letter, x } of placeLetters(context, text).letters) context[how](letter, x, 0);
}
