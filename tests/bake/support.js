// Reading baked maps in tests.
import { bakeTrace } from '../../src/bake/trace.js';
import { svgVector } from '../../src/media/svg/svg.js';

export const svg = (content, attributes = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

/** A map whose `at(x, y)` gives one texel. */
export const readable = (map) => ({
  ...map,
  at(x, y) {
    const start = 4 * (Math.floor(y) * map.width + Math.floor(x));
    return [...map.data.subarray(start, start + 4)];
  },
});

/** The trace map of some markup or vector, 100 texels high unless `height` is given. */
export async function traceOf(source, { height = 100, ...options } = {}) {
  const vector = await (source.rasterize || source.then ? source : svgVector(source));
  const picture = await vector.rasterize(Math.round((height * vector.width) / vector.height), height);
  return { ...readable(await bakeTrace(vector, picture, options)), picture };
}

/** The distance between two positions on a cycle. */
export const apart = (a, b) => Math.abs(a - b - Math.round(a - b));

/** The largest difference between two equally long lists of numbers. */
export const largestDifference = (a, b) =>
  a.length === b.length ? a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0) : Infinity;

export const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    (error) => error.message,
  );
