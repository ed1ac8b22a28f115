// Compares two sheets cell by cell. A sheet is RGBA pixels, with `cells` giving each cell's box by its name.
// The site's device check uses this too.
import pixelmatch from 'pixelmatch';

/** Two pixels differ past this distance in OKLab, where black to white is 1: about eight levels of 255 in a grey. */
const THRESHOLD = 0.03;

/** A cell fails when more than this share of its pixels differ. Antialiased edges are not counted. */
export const MOST_DIFFERING = 0.005;

/** The colours of a decoded PNG with so many channels. A fourth is opaque. */
export function withChannels(image, channels) {
  const { width, height } = image;
  const data = new Uint8Array(width * height * channels).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++)
    for (let channel = 0; channel < 3; channel++)
      data[pixel * channels + channel] = image.data[pixel * image.channels + channel];
  return { width, height, channels, data };
}

export function cut(sheet, { x, y, width, height }) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * sheet.width + x) * 4;
    data.set(sheet.data.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, data };
}

/** The share of the pixels that differ between two pictures of one size. */
export function differingShare({ width, height, data }, other, threshold = THRESHOLD) {
  return pixelmatch(data, other.data, undefined, width, height, { threshold }) / (width * height);
}

/** A line for each cell that differs, or that only one of the sheets has. */
export function differences(actual, expected) {
  return Object.keys({ ...actual.cells, ...expected.cells }).flatMap((name) => {
    if (!expected.cells[name]) return `${name}: has no reference`;
    if (!actual.cells[name]) return `${name}: is no longer drawn`;
    const share = differingShare(cut(actual, actual.cells[name]), cut(expected, expected.cells[name]));
    return share > MOST_DIFFERING ? `${name}: ${(share * 100).toFixed(1)}% of its pixels differ` : [];
  });
}
