// A photographer's studio, with the camera towards +Z. It has no colour, and gives a surface that faces the camera
// about as much light as shows its base colour unchanged.
import type { Cube } from '../../../gl/environment-texture.js';
import { paintCube } from './cube.js';

const SIDE = 128;
const RADIANS = Math.PI / 180;

/** Degrees to the camera's right and up; half the width and height, at unit distance; and the light added there. */
// prettier-ignore
const PANELS = [
  [-42, 36, 0.3, 0.24, 6],    // the key light
  [72, 14, 0.07, 0.36, 5],    // a strip that fills
  [-128, 16, 0.1, 0.4, 7],    // a strip behind, for edges
  [165, 42, 0.24, 0.16, 5],
  [10, 84, 0.34, 0.34, 0.8],  // overhead
  [8, -4, 0.6, 0.34, 0.42],    // a card round the camera, so that flat metal is bright
  [-88, -6, 0.2, 0.5, -0.3],  // two dark flags, which give metal its contrast
  [112, 0, 0.42, 0.6, -0.4],
].map(([turn, rise, width, height, light]) => ({
  sin: Math.sin(turn * RADIANS), cos: Math.cos(turn * RADIANS),
  up: Math.sin(rise * RADIANS), out: Math.cos(rise * RADIANS), width, height, light,
}));

function smoothstep(from: number, to: number, value: number): number {
  const t = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return t * t * (3 - 2 * t);
}

export const paintStudio = (): Promise<Cube> =>
  paintCube(SIDE, (rgb, x, y, z) => {
    // A floor that darkens towards the wall, which brightens towards the ceiling.
    let sum =
      0.24 + 0.24 * smoothstep(-0.2, -0.8, y) + 0.3 * smoothstep(-0.24, -0.16, y) + 0.08 * smoothstep(0, 0.9, y);
    for (const { sin, cos, up, out, width, height, light } of PANELS) {
      const ahead = x * sin + z * cos;
      const depth = ahead * out + y * up;
      if (depth < 0.65) continue;
      const across = Math.abs(x * cos - z * sin) / depth;
      const down = Math.abs(y * out - ahead * up) / depth;
      const soft = Math.abs(light) < 1 ? 0.12 : 0.025;
      const cover = smoothstep(soft, -soft, across - width) * smoothstep(soft, -soft, down - height);
      sum += light * cover * (light < 0 ? 2 * Math.min(sum, 0.5) : 1);
    }
    rgb.fill(sum);
  });
