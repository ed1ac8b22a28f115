// Compares two sheets cell by cell. A sheet is RGBA pixels, with `cells` giving each cell's box by its name.
import pixelmatch from 'pixelmatch';

/** Two pixels differ past this distance in OKLab, where black to white is 1: about eight levels of 255 in a grey. */
const THRESHOLD = 0.03;

/** A cell fails when more than this share of its pixels differ. Antialiased edges are not counted. */
export const MOST_DIFFERING = 0.005;

export function cut(sheet, { x, y, width, height }) {
  const pixels = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * sheet.width + x) * 4;
    pixels.set(sheet.data.subarray(start, start + width * 4), row * width * 4);
  }
  return pixels;
}

/** The share of a cell's pixels that differ between two sheets. */
export function differingShare(actual, expected, name) {
  const { width, height } = actual.cells[name];
  const first = cut(actual, actual.cells[name]);
  const second = cut(expected, expected.cells[name]);
  return pixelmatch(first, second, null, width, height, { threshold: THRESHOLD }) / (width * height);
}

/** A line for each cell that differs, or that only one of the sheets has. */
export function differences(actual, expected) {
  return Object.keys({ ...actual.cells, ...expected.cells }).flatMap((name) => {
    if (!expected.cells[name]) return `${name}: has no reference`;
    if (!actual.cells[name]) return `${name}: is no longer drawn`;
    const share = differingShare(actual, expected, name);
    return share > MOST_DIFFERING ? `${name}: ${(share * 100).toFixed(1)}% of its pixels differ` : [];
  });
}
