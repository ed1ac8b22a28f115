import type { Mesh, MeshKit, Point } from '../../src/index.js';
import { groundAt } from './island.js';

const RED: Point = [0.52, 0.045, 0.03];
const TRIM: Point = [0.85, 0.78, 0.66];
const SLATE: Point = [0.06, 0.06, 0.085];
const WOOD: Point = [0.2, 0.095, 0.04];

const WIDTH = 0.46;
const DEPTH = 0.46;
const WALL = 0.28;
const GABLE = 0.19;
const X = 0.27;
const Z = 0.14;
const YAW = -18;

/** From the cabin's own space, where its door faces +Z, to the island's. */
export function fromCabin([x, y, z]: Point): Point {
  const cos = Math.cos((YAW * Math.PI) / 180);
  const sin = Math.sin((YAW * Math.PI) / 180);
  return [X + x * cos + z * sin, groundAt(X, Z) + y, Z - x * sin + z * cos];
}

export const CHIMNEY_TOP = fromCabin([0.12, 0.56, -0.08]);
const LANTERN = fromCabin([-0.3, 0.27, 0.52]);

/** Where lamplight falls on the ground, and how far it spreads. */
export const POOLS: [Point, number][] = [
  [fromCabin([0.11, 0, 0.36]), 0.17],
  [fromCabin([0.38, 0, 0]), 0.2],
  [fromCabin([-0.38, 0, 0]), 0.2],
  [fromCabin([0, 0, -0.36]), 0.17],
  [fromCabin([-0.3, 0, 0.52]), 0.24],
];

/** A red timber cabin with a lantern and a fence: what is painted or wooden, and the panes that shine. */
export function cabin(kit: MeshKit): { timber: Mesh[]; panes: Mesh } {
  const cube = kit.box();
  const block = (at: Point, scale: Point, color: Point, turn?: Point) => kit.place(cube, { at, scale, color, turn });
  const timber: Mesh[] = [];
  const panes: Mesh[] = [];

  // Each wall is built facing +Z, with a window at each of the given places, and then turned.
  const wall = (yaw: number, gabled: boolean, windows: [x: number, y: number, size: number][]) => {
    const face = DEPTH / 2;
    const boards = Array.from({ length: gabled ? 12 : 8 }, (_, i) => {
      const bottom = -0.04 + 0.04 * i;
      const height = i === 11 ? 0.07 : 0.04;
      const shade = i % 2 ? 1 : 0.8;
      const board = kit.sheet(1, 1, (u, v) => {
        const y = bottom + height * (1 - v);
        return [(u - 0.5) * WIDTH * Math.min(1, 1.001 - (y - WALL) / GABLE), y, face];
      });
      return kit.place(board, { color: [RED[0] * shade, RED[1] * shade, RED[2] * shade] });
    });
    const frames = windows.flatMap(([x, y, size]) => [
      block([x, y, face], [size + 0.024, size + 0.024, 0.01], TRIM),
      block([x, y, face], [0.008, size, 0.02], WOOD),
      block([x, y, face], [size, 0.008, 0.02], WOOD),
    ]);
    const corner = block([WIDTH / 2 - 0.008, WALL / 2 - 0.03, face - 0.008], [0.028, WALL + 0.04, 0.028], TRIM);
    const glass = windows.map(([x, y, size]) => kit.place(kit.square(), { at: [x, y, face + 0.007], scale: size }));
    timber.push(kit.place(kit.merge([...boards, ...frames, corner]), { turn: [0, yaw, 0] }));
    panes.push(kit.place(kit.merge(glass), { turn: [0, yaw, 0] }));
  };
  wall(0, true, [
    [0.1, 0.15, 0.1],
    [0, 0.335, 0.055],
  ]);
  wall(180, true, [[0, 0.16, 0.1]]);
  for (const yaw of [90, 270])
    wall(yaw, false, [
      [-0.1, 0.135, 0.09],
      [0.1, 0.135, 0.09],
    ]);

  const slope = (Math.atan2(GABLE, WIDTH / 2) * 180) / Math.PI;
  // The roof has vertices across it, for the snow to raise into a pillow.
  const slab = kit.place(kit.box(10), { scale: [0.385, 0.026, DEPTH + 0.11] });
  for (const side of [-1, 1]) {
    timber.push(kit.place(slab, { at: [side * 0.142, WALL + 0.088, 0], turn: [0, 0, -side * slope], color: SLATE }));
  }
  timber.push(
    block([-0.09, 0.085, DEPTH / 2], [0.13, 0.25, 0.01], TRIM),
    block([-0.09, 0.08, DEPTH / 2], [0.104, 0.235, 0.018], [0.02, 0.11, 0.1]),
    block([0.12, 0.45, -0.08], [0.07, 0.18, 0.07], [0.26, 0.12, 0.09]),
    block([0.12, 0.54, -0.08], [0.09, 0.022, 0.09], SLATE),
  );
  const home = (meshes: Mesh[]) => kit.place(kit.merge(meshes), { at: fromCabin([0, 0, 0]), turn: [0, YAW, 0] });

  const [x, y, z] = LANTERN;
  const lantern = [
    block([x, y - 0.2, z], [0.014, 0.36, 0.014], SLATE),
    kit.place(
      kit.lathe(6, 2, (v) => [v < 0.75 ? 0.1 * v : 0, 0.062 - 0.07 * Math.min(v, 0.5)]),
      { at: LANTERN, color: SLATE },
    ),
  ];
  const flame = kit.place(
    kit.lathe(6, 1, (v) => [0.033 - 0.013 * v, 0.03 - 0.06 * v]),
    { at: LANTERN },
  );

  const fence = [0, 1, 2, 3].flatMap((i) => {
    const post = (angle: number, rise: number): Point => {
      const x = 0.86 * Math.sin(angle);
      const z = 0.86 * Math.cos(angle);
      return [x, groundAt(x, z) + rise, z];
    };
    const angle = -0.72 + 0.17 * i;
    const between = -0.805 + 0.17 * i;
    const turn: Point = [0, (between * 180) / Math.PI, 0];
    const rails = i ? [0.055, 0.1].map((rise) => block(post(between, rise), [0.15, 0.014, 0.012], WOOD, turn)) : [];
    return [block(post(angle, 0.05), [0.024, 0.16, 0.024], WOOD, turn), ...rails];
  });
  return { timber: [home(timber), ...lantern, ...fence], panes: kit.merge([home(panes), flame]) };
}
