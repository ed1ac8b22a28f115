import type { Mesh, MeshKit } from '../../src/index.js';
import { blend, groundAt, scatter } from './island.js';

/** Where each tree stands, and how tall it is. */
export const FIRS = [
  { x: -0.36, z: -0.2, height: 1.42 },
  { x: 0.2, z: -0.6, height: 1.02 },
  { x: -0.6, z: 0.42, height: 0.66 },
  { x: 0.72, z: -0.26, height: 0.56 },
];

/** A tree's widest boughs reach this share of its height. */
export const FIR_SPREAD = 0.33;

/** One bough, from the trunk at the top to its tip at the bottom: pale needles on a transparent ground. */
export function boughPicture(): ImageData {
  const size = 128;
  const picture = new ImageData(size, size);
  for (let i = 0; i < size * size; i++) {
    const across = Math.abs(((i % size) + 0.5) / size - 0.5) * 2;
    const along = (Math.floor(i / size) + 0.5) / size;
    // Twigs sweep towards the tip, and each ends in a point.
    const twig = 1 - Math.abs((((along - 0.3 * across + 1) * 8) % 1) * 2 - 1);
    const outline = Math.min(0.35 + 1.5 * along, 1, 2.3 * (1 - along)) * (0.6 + 0.38 * twig);
    const shade = 255 * (0.8 + 0.2 * twig);
    picture.data.set([shade, shade, shade, 128 + 3000 * (outline - across)], 4 * i);
  }
  return picture;
}

/** An arched card that droops along +Z. Its normals lean out more than it does, so that snow leaves a green fringe. */
function bough(kit: MeshKit): Mesh {
  const mesh = kit.sheet(4, 4, (u, v) => {
    const across = 2 * u - 1;
    return [0.4 * across, -0.95 * v + 0.28 * v * v - 0.16 * across * across, v];
  });
  for (let i = 0; i < mesh.uvs!.length / 2; i++) {
    const across = 2 * mesh.uvs![2 * i] - 1;
    const along = mesh.uvs![2 * i + 1];
    const normal = [1.7 * across, 1 - across * across - 0.9 * along ** 3, 0.55 + 0.7 * along ** 3];
    mesh.normals!.set(
      normal.map((axis) => axis / Math.hypot(...normal)),
      3 * i,
    );
  }
  return mesh;
}

/** All the foliage: whorls of boughs, which are darker towards the trunk. */
export function foliage(kit: MeshKit): Mesh {
  const card = bough(kit);
  const boughs = FIRS.flatMap(({ x, z, height }) => {
    const tiers = Math.round(3 + 3 * height);
    return Array.from({ length: tiers }, (_, tier) => {
      const down = tier / (tiers - 1);
      const count = Math.round(5 + 3 * down);
      const y = groundAt(x, z) + height * (1 - 0.62 * down ** 1.15);
      return Array.from({ length: count }, (_, i) => {
        const reach = height * FIR_SPREAD * (0.3 + 0.7 * down) * (0.9 + 0.2 * scatter(i + x, tier));
        return kit.place(card, {
          at: [x, y, z],
          scale: [reach, reach * (1.5 - 0.5 * down), reach],
          turn: [0, (360 * (i + 0.3 * scatter(i, tier + z))) / count + 137 * tier, 0],
          color: (at) => blend([0.004, 0.035, 0.03], [0.025, 0.22, 0.11], Math.hypot(at[0] - x, at[2] - z) / reach),
        });
      });
    }).flat();
  });
  return kit.merge(boughs);
}

export const trunks = (kit: MeshKit): Mesh[] =>
  FIRS.map(({ x, z, height }) =>
    kit.place(
      kit.lathe(7, 1, (v) => [0.04 * v, 0.95 - v]),
      { at: [x, groundAt(x, z), z], scale: height, color: [0.11, 0.05, 0.025] },
    ),
  );
