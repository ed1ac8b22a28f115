import { vec3 } from 'gl-matrix';
import type { Mesh, Model } from '../model.js';
import * as kit from './mesh-kit.js';

/** The tools for building a model in code. */
export type MeshKit = typeof kit;

/** A value for the `shape` property. The kit is handed over so that it stays out of the caller's own bundle. */
export type ModelBuilder = (kit: MeshKit) => Model;

export type ShapeName = 'sphere' | 'box' | 'torus' | 'knot' | 'plane';

const TURN = 2 * Math.PI;

/** A tube round a closed curve. u runs along it and v round it. */
function tube(length: number, sides: number, radius: number, curve: (angle: number) => kit.Point): Mesh {
  return kit.sheet(length, sides, (u, v) => {
    const [behind, centre, ahead] = [-0.01, 0, 0.01].map((step) => curve(TURN * u + step));
    // The curve never points at the origin, so this frame turns smoothly and meets itself.
    const along = vec3.sub([], ahead, behind);
    const side = vec3.normalize([], vec3.cross([], centre, along));
    const out = vec3.normalize([], vec3.cross([], along, side));
    const cos = radius * Math.cos(TURN * v);
    const sin = radius * Math.sin(TURN * v);
    const axis = (i: number) => centre[i] - cos * out[i] + sin * side[i];
    return [axis(0), axis(1), axis(2)];
  });
}

const SHAPES: Record<ShapeName, () => Mesh> = {
  sphere: () => kit.sphere(96),
  box: () => kit.box(8),
  plane: () => kit.square(8),
  torus: () => tube(96, 40, 0.4, (angle) => [Math.sin(angle), Math.cos(angle), 0]),
  knot: () =>
    tube(224, 24, 0.36, (angle) => {
      const reach = 1 + 0.48 * Math.cos(3 * angle);
      return [reach * Math.sin(2 * angle), reach * Math.cos(2 * angle), 0.52 * Math.sin(3 * angle)];
    }),
};

/** A built-in shape, white and in a material named after it; or what a builder makes. */
export const shapeModel = (shape: ShapeName | ModelBuilder): Model =>
  typeof shape === 'function'
    ? shape(kit)
    : { parts: [{ mesh: SHAPES[shape](), material: { name: shape, doubleSided: shape === 'plane' } }] };
