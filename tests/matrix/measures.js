// What the eye would say of one cell of a screenshot, beside the plain subject.

/** A square of a screenshot as a list of `[r, g, b]`, less `inset` pixels on each side. */
export function cut(image, left, top, side, inset = 0) {
  const size = side - 2 * inset;
  const colors = Array.from({ length: size * size }, (_, i) =>
    image.at(left + inset + (i % size), top + inset + Math.floor(i / size)).slice(0, 3),
  );
  return { size, colors };
}

const apart = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/** The pixels that differ by more than `least` in some channel. */
export const changed = (a, b, least) => a.colors.filter((color, i) => apart(color, b.colors[i]) > least).length;

/** A 3 by 3 mean, so that dots, cells and grain count as the tone that they make. */
function blur(values, size) {
  const at = (x, y) => values[Math.min(Math.max(y, 0), size - 1) * size + Math.min(Math.max(x, 0), size - 1)];
  return values.map((_, i) => {
    let sum = 0;
    for (let n = 0; n < 9; n++) sum += at((i % size) + (n % 3) - 1, Math.floor(i / size) + Math.floor(n / 3) - 1);
    return sum / 9;
  });
}

function correlation(a, b) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [meanA, meanB] = [mean(a), mean(b)];
  let [both, first, second] = [0, 0, 0];
  a.forEach((value, i) => {
    both += (value - meanA) * (b[i] - meanB);
    first += (value - meanA) ** 2;
    second += (b[i] - meanB) ** 2;
  });
  return both / Math.sqrt(first * second) || 0;
}

/** A cell's tones, where it differs from the page, and its edges. An effect may recolour it, but must keep one of them. */
function features({ size, colors }, page) {
  const planes = [0, 1, 2].map((c) =>
    blur(
      colors.map((color) => color[c]),
      size,
    ),
  );
  const soft = colors.map((_, i) => planes.map((plane) => plane[i]));
  const tones = soft.map(([r, g, b]) => 0.3 * r + 0.6 * g + 0.1 * b);
  const ink = soft.map((color) => Math.sqrt(apart(color, page)));
  const edges = soft.map((color, i) =>
    Math.sqrt(apart(color, (i + 1) % size ? soft[i + 1] : color) + apart(color, soft[i + size] ?? color)),
  );
  return [tones, ink, blur(edges, size)];
}

/** From 0 to 1: how much of the plain subject's layout a cell has. */
export function likeness(cell, plain, page) {
  const [own, wanted] = [features(cell, page), features(plain, page)];
  // A negative has the same layout.
  return Math.max(
    Math.abs(correlation(own[0], wanted[0])),
    correlation(own[1], wanted[1]),
    correlation(own[2], wanted[2]),
  );
}
