import { mat3, mat4, quat, vec3 } from 'gl-matrix';
import type { Mesh } from '../model.js';

export type Point = readonly [x: number, y: number, z: number];

/** Where a mesh goes: scaled, then turned, then moved. */
export interface Placement {
  at?: Point;
  /** Degrees about X, then Y, then Z. */
  turn?: Point;
  scale?: number | Point;
  /** Linear RGB for every vertex, or from a vertex's new position. */
  color?: Point | ((position: Point) => Point);
}

/** In units of u and v: small enough to follow a tight curve, large enough not to drown in rounding. */
const STEP = 1e-4;

const indicesFor = (vertices: number, list: ArrayLike<number>) =>
  vertices > 65535 ? Uint32Array.from(list) : Uint16Array.from(list);

/** Normals come from the surface's own slopes, a hair inside its edges so that a pole has slopes too. */
function normalAt(point: (u: number, v: number) => Point, u: number, v: number): number[] {
  [u, v] = [u, v].map((each) => Math.min(Math.max(each, STEP), 1 - STEP));
  const right = vec3.sub([], point(u + STEP, v), point(u - STEP, v));
  const up = vec3.sub([], point(u, v - STEP), point(u, v + STEP));
  return vec3.normalize([], vec3.cross([], right, up)) as number[];
}

/** A grid of `columns` by `rows` quads over `point(u, v)`. Seen from the front, u runs right and v runs down. */
export function sheet(columns: number, rows: number, point: (u: number, v: number) => Point): Mesh {
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const u = column / columns;
      const v = row / rows;
      const here = uvs.length / 2;
      const below = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, below, here + 1, here + 1, below, below + 1);
      positions.push(...point(u, v));
      normals.push(...normalAt(point, u, v));
      uvs.push(u, v);
    }
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    uvs: Float32Array.from(uvs),
    indices: indicesFor(uvs.length / 2, indices),
  };
}

/** `profile(v)` gives a radius and a height, from the top down, and is swept round the Y axis. u = 0.5 faces +Z. */
export const lathe = (sides: number, rows: number, profile: (v: number) => readonly [number, number]): Mesh =>
  sheet(sides, rows, (u, v) => {
    const [radius, y] = profile(v);
    return [-radius * Math.sin(2 * Math.PI * u), y, -radius * Math.cos(2 * Math.PI * u)];
  });

/** A sphere of radius 1, with `sides` quads round its equator. */
export const sphere = (sides: number): Mesh =>
  lathe(sides, Math.ceil(sides / 2), (v) => [Math.sin(Math.PI * v), Math.cos(Math.PI * v)]);

/** A square of side 1 that faces +Z. */
export const square = (cells = 1): Mesh => sheet(cells, cells, (u, v) => [u - 0.5, 0.5 - v, 0]);

/** A cube of side 1, with the whole of UV space on each face. */
export function box(cells = 1): Mesh {
  const front = place(square(cells), { at: [0, 0, 0.5] });
  const turns = [0, 90, 180, 270].map((yaw): Point => [0, yaw, 0]);
  return merge([...turns, [90, 0, 0] as const, [-90, 0, 0] as const].map((turn) => place(front, { turn })));
}

/** A copy of a mesh made by this kit, moved and perhaps coloured. Scales are positive. */
export function place(mesh: Mesh, { at = [0, 0, 0], turn = [0, 0, 0], scale = 1, color }: Placement): Mesh {
  const size: Point = typeof scale === 'number' ? [scale, scale, scale] : scale;
  const matrix = mat4.fromRotationTranslationScale([], quat.fromEuler([], ...turn), at, size);
  const normalMatrix = mat3.normalFromMat4([], matrix)!;
  const positions = mesh.positions.slice();
  const normals = mesh.normals?.slice();
  const colors = color ? new Float32Array((positions.length / 3) * 4).fill(1) : mesh.colors;
  for (let i = 0; i < positions.length; i += 3) {
    const position = positions.subarray(i, i + 3);
    const normal = normals?.subarray(i, i + 3);
    vec3.transformMat4(position, position, matrix);
    if (normal) vec3.normalize(normal, vec3.transformMat3(normal, normal, normalMatrix));
    if (color)
      colors!.set(typeof color === 'function' ? color([position[0], position[1], position[2]]) : color, (i / 3) * 4);
  }
  return { ...mesh, positions, normals, colors };
}

/** Meshes made by this kit as one, which is one draw. Those without normals stay faceted, and without colours white. */
export function merge(meshes: Mesh[]): Mesh {
  let vertices = 0;
  const starts: number[] = [];
  for (const mesh of meshes) {
    starts.push(vertices);
    vertices += mesh.positions.length / 3;
  }
  const join = (name: 'positions' | 'normals' | 'uvs' | 'colors', size: number, blank: number) => {
    if (!meshes.some((mesh) => mesh[name])) return undefined;
    const joined = new Float32Array(vertices * size).fill(blank);
    meshes.forEach((mesh, i) => joined.set(mesh[name] ?? [], starts[i] * size));
    return joined;
  };
  return {
    positions: join('positions', 3, 0)!,
    normals: join('normals', 3, 0),
    uvs: join('uvs', 2, 0),
    colors: join('colors', 4, 1),
    indices: indicesFor(
      vertices,
      meshes.flatMap((mesh, i) => Array.from(mesh.indices, (index) => index + starts[i])),
    ),
  };
}
