import type { Mesh, MeshKit, Point } from '../../src/index.js';

const TURN = 2 * Math.PI;

/** A number in 0..1 that looks random and depends only on its arguments. */
export function scatter(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}

export const blend = (from: Point, to: Point, share: number): Point => {
  const mix = (i: number) => from[i] + (to[i] - from[i]) * Math.min(Math.max(share, 0), 1);
  return [mix(0), mix(1), mix(2)];
};

/** The island's radius is about 1, and its rim is at about height 0. */
export const groundAt = (x: number, z: number): number =>
  0.06 * (1 - x * x - z * z) -
  0.035 * z +
  0.022 * Math.sin(5 * x + 1) * Math.cos(4 * z) +
  0.01 * Math.sin(9 * z - 3 * x);

function onRim(u: number, share: number, drop: number): Point {
  const angle = TURN * u;
  const radius = share * (1 + 0.035 * Math.sin(3 * angle + 1) + 0.02 * Math.sin(7 * angle));
  const x = -radius * Math.sin(angle);
  const z = -radius * Math.cos(angle);
  return [x, groundAt(x, z) - drop, z];
}

/** Late-autumn turf, which rolls over the rim. It is dense enough to carry baked shadows. */
export function turf(kit: MeshKit): Mesh {
  const mesh = kit.sheet(72, 28, (u, v) => {
    const roll = Math.max(0, (v - 0.82) / 0.18) * 0.8 * Math.PI;
    return onRim(u, Math.min(v / 0.82, 1) * 0.95 + 0.055 * Math.sin(roll), 0.05 * (1 - Math.cos(roll)));
  });
  const mottle = ([x, , z]: Point) => 0.5 + 0.5 * Math.sin(7 * x + 3 * Math.sin(5 * z)) * Math.cos(6 * z);
  return kit.place(mesh, { color: (at) => blend([0.13, 0.2, 0.05], [0.3, 0.25, 0.07], mottle(at)) });
}

/** The faceted rock under the turf, and the boulders on it. */
export function rock(kit: MeshKit): Mesh {
  const sides = 18;
  const rows = 4;
  const underside = kit.sheet(sides, rows, (u, v) => {
    const column = Math.round(u * sides) % sides;
    const row = Math.round(v * rows);
    const jitter = (salt: number) => (row ? scatter(column + salt, row) - 0.5 : 0);
    const share = [0.97, 0.9, 0.68, 0.36, 0][row] * (1 + 0.12 * jitter(0));
    const drop = [0.06, 0.22, 0.38, 0.5, 0.6][row] + (row < rows ? 0.09 * jitter(40) : 0);
    return onRim(u + (0.5 * row + 0.4 * jitter(80)) / sides, share, drop);
  });
  const boulder = (x: number, z: number, size: number) =>
    kit.place(kit.sphere(6), {
      at: [x, groundAt(x, z) + 0.2 * size, z],
      scale: [1.25 * size, 0.85 * size, size],
      turn: [12, 360 * scatter(x), 14],
      color: [0.17, 0.18, 0.23],
    });
  const meshes = [
    kit.place(underside, { color: ([, y]) => blend([0.2, 0.125, 0.1], [0.1, 0.11, 0.2], -2 * y - 0.1) }),
    boulder(0.74, 0.36, 0.085),
    boulder(0.64, 0.5, 0.05),
    boulder(-0.8, -0.02, 0.07),
    boulder(-0.3, -0.78, 0.08),
  ];
  return { ...kit.merge(meshes), normals: undefined };
}

export function icicles(kit: MeshKit): Mesh {
  const spike = kit.lathe(5, 1, (v) => [1 - v, -v]);
  const each = Array.from({ length: 46 }, (_, i) => {
    const length = 0.05 + 0.2 * scatter(i, 1) ** 2.5;
    const width = 0.012 + 0.06 * length;
    return kit.place(spike, { at: onRim((i + scatter(i)) / 46, 0.975, 0.075), scale: [width, length, width] });
  });
  return kit.merge(each);
}
