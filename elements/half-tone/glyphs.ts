import type { RawImage } from '../../src/index.js';

/** The sheet has this many cells each way. The first is blank. */
const COLUMNS = 16;
/** A cell in texels. The shader's cells have the same shape. */
const WIDTH = 32;
const HEIGHT = 52;

/** A sheet of characters in its alpha channel, from the one with the least ink to the one with the most. */
export function drawGlyphs(characters: string[]): RawImage {
  const canvas = new OffscreenCanvas(COLUMNS * WIDTH, COLUMNS * HEIGHT);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.font = 'bold 48px ui-monospace, Menlo, Consolas, monospace';
  context.textAlign = 'center';

  const weighed = characters.map((character) => {
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.fillText(character, WIDTH / 2, 0.8 * HEIGHT, WIDTH - 2);
    const image = context.getImageData(0, 0, WIDTH, HEIGHT);
    return { image, ink: image.data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value : sum), 0) };
  });
  context.clearRect(0, 0, canvas.width, canvas.height);
  weighed
    .sort((a, b) => a.ink - b.ink)
    .forEach(({ image }, i) =>
      context.putImageData(image, ((i + 1) % COLUMNS) * WIDTH, Math.floor((i + 1) / COLUMNS) * HEIGHT),
    );
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
