import type { Mesh, MeshKit, Model, ModelBuilder, Point, Track } from '../../src/index.js';

const CREAM: Point = [0.95, 0.88, 0.74];
const RED: Point = [0.9, 0.075, 0.05];
const STEEL: Point = [0.12, 0.17, 0.3];
const SECONDS = 4;

/** The hull's radius and height, from its nose at 0 to its tail at 1. */
const hull = (along: number) => [0.46 * Math.sin(0.8 * Math.PI * along ** 0.72), 1.1 - 1.8 * along] as const;

function body(kit: MeshKit): Mesh {
  const band = (from: number, to: number, rows: number, color: Point) =>
    kit.place(
      kit.lathe(48, rows, (v) => hull(from + (to - from) * (from ? v : v * v))),
      { color },
    );
  const ring = (radius: number, thickness: number) =>
    kit.lathe(32, 12, (v) => [radius + thickness * Math.sin(2 * Math.PI * v), thickness * Math.cos(2 * Math.PI * v)]);
  // A flattened horn, which sweeps out and back from the tail.
  const fin = kit.sheet(16, 16, (u, v) => {
    const girth = Math.sin(Math.PI * (0.25 + 0.75 * v)) ** 0.7;
    const angle = 2 * Math.PI * u;
    const bend = 0.5 + 1.25 * v;
    const reach = 0.72 - 0.2 * girth * Math.cos(angle);
    return [-0.06 * girth * Math.sin(angle), -0.88 + reach * Math.cos(bend), reach * Math.sin(bend)];
  });
  const porthole = kit.merge([
    kit.place(ring(0.19, 0.045), { color: STEEL }),
    kit.place(kit.sphere(24), { scale: [0.19, 0.08, 0.19], color: [0.12, 0.62, 0.95] }),
  ]);
  const front = kit.place(porthole, { at: [0, 0.22, 0.435], turn: [88, 0, 0] });
  return kit.merge([
    band(0, 0.24, 12, RED),
    band(0.24, 0.8, 16, CREAM),
    band(0.8, 0.87, 2, RED),
    band(0.87, 1, 4, CREAM),
    kit.place(kit.sphere(32), { at: [0, -0.7, 0], scale: [0.27, 0.06, 0.27], color: STEEL }),
    kit.place(ring(0.17, 0.07), { at: [0, -0.78, 0], color: STEEL }),
    ...[0, 180].map((yaw) => kit.place(front, { turn: [0, yaw, 0] })),
    ...[45, 135, 225, 315].map((yaw) => kit.place(fin, { turn: [0, yaw, 0], color: RED })),
  ]);
}

/** A track through `value(angle)`, as the angle goes once round in the clip. */
function loop(node: number, path: Track['path'], value: (angle: number) => number[]): Track {
  const times = Float32Array.from({ length: 65 }, (_, key) => (key / 64) * SECONDS);
  const values = Float32Array.from([...times].flatMap((time) => value((2 * Math.PI * time) / SECONDS)));
  return { node, path, times, values };
}

/** What a bare `<toon-shade>` shows: a toy rocket that rolls as it climbs. */
const rocket: ModelBuilder = (kit): Model => {
  const flame = kit.lathe(24, 16, (v) => [0.19 * Math.sin(Math.PI * v ** 0.55) ** 1.2, -0.72 * v]);
  const heat = ([, y]: Point): Point => [1, Math.max(0.16, 0.9 + 1.5 * y), Math.max(0.01, 0.25 + y)];
  return {
    parts: [
      { mesh: body(kit), material: { name: 'hull' }, node: 1 },
      { mesh: kit.place(flame, { color: heat }), material: { name: 'flame', unlit: true }, node: 2 },
    ],
    nodes: [
      { rotation: [0, 0, -Math.sin(0.3), Math.cos(0.3)] },
      { parent: 0 },
      { parent: 1, translation: [0, -0.78, 0] },
    ],
    clips: [
      {
        name: 'climb',
        duration: SECONDS,
        tracks: [
          loop(0, 'translation', (angle) => [0, 0.05 * Math.sin(angle), 0]),
          // The rocket looks the same after half a turn.
          loop(1, 'rotation', (angle) => [0, Math.sin(angle / 4), 0, Math.cos(angle / 4)]),
          loop(2, 'scale', (angle) => [1, 1 + 0.1 * Math.sin(7 * angle) + 0.06 * Math.sin(11 * angle), 1]),
        ],
      },
    ],
  };
};

export default rocket;
