// Particles that are simple enough to predict.
import { markup, mount } from './tags.js';

/** One white square of 4 px that stays in the middle of a box of 100 px, born at time 0. */
// prettier-ignore
export const ONE = {
  width: 100, paused: true, 'current-time': 0.5, count: 1, position: '0.5 0.5', lifetime: 2, variation: 0,
  speed: 0, spread: 0, gravity: '0 0', sprite: 'square', size: 0.04, 'size-over-life': 1, colors: 'white',
  'pixel-size': 0, levels: 0, bleed: 0,
};

/** Mounts `ONE` with changes. `null` takes an attribute away. */
export const particles = (changes) =>
  mount(
    markup(
      'pixel-particles',
      Object.fromEntries(Object.entries({ ...ONE, ...changes }).filter(([, value]) => value !== null)),
    ),
  );

/** The area of what is drawn, in pixels, with its centre and its bounds. */
export function blob({ width, data }) {
  const [xs, ys] = [[], []];
  for (let i = 0; i < data.length / 4; i++) {
    if (!data[i * 4 + 3]) continue;
    xs.push((i % width) + 0.5);
    ys.push(Math.floor(i / width) + 0.5);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const span = (values) => Math.max(...values) - Math.min(...values) + 1;
  return { area: xs.length, x: mean(xs), y: mean(ys), width: span(xs), height: span(ys) };
}
