import {
  frac,
  srgbGlsl,
  usePass,
  type Picture,
  type EffectNode,
  type Frame,
  type Pass,
  type Scope,
} from '../../src/index.js';
import glsl from './orbit-ring.glsl';
import type { params } from './params.js';

type Node = EffectNode<typeof params>;

const TURN = 2 * Math.PI;
const DEGREE = TURN / 360;
/** The parts that one draw can hold, as the shader's `uParts` bits. */
const [RING, SUN, PLANET] = [1, 2, 4];

interface Orbit {
  /** The centre's x and y, then the planet's, in shorter sides from the middle of the box, y up. */
  readonly places: Float32Array;
  /** How near the viewer the centre and the planet are. */
  readonly depths: Float32Array;
  move(time: number): void;
  pass(parts: number): Pass;
}

/** Solves Kepler's equation by Newton's method. Starting from half a turn converges for every ellipse. */
function eccentricAnomaly(mean: number, eccentricity: number): number {
  let angle = eccentricity ? Math.PI : mean;
  for (let i = 0; eccentricity && i < 12; i++)
    angle -= (angle - eccentricity * Math.sin(angle) - mean) / (1 - eccentricity * Math.cos(angle));
  return angle;
}

/** An orbit and all those inside it, parents first. */
function orbitsOf({ values: v, children }: Node, scope: Scope, parent?: Orbit): Orbit[] {
  const major = v.radius / (1 + v.eccentricity);
  const minor = major * Math.sqrt(1 - v.eccentricity ** 2);
  const [cos, sin, squash, lean] = [
    Math.cos(v.roll * DEGREE),
    Math.sin(v.roll * DEGREE),
    Math.cos(v.tilt * DEGREE),
    Math.sin(v.tilt * DEGREE),
  ];
  const [places, depths, mean] = [new Float32Array(4), new Float32Array(2), new Float32Array(1)];
  const planetColor = v.planetColor ?? v.color;
  const uniforms = {
    ...{
      uPlaces: places,
      uMean: mean,
      uRingColor: v.color,
      uPlanetColor: planetColor,
      uSunColor: v.sunColor ?? planetColor,
    },
    uEllipse: [major, minor * squash, cos, sin],
    uSizes: [v.thickness, v.planetRadius, v.sunRadius, v.eccentricity],
    uLooks: [v.speed < 0 ? -v.trail : v.trail, v.shading, v.glow, Math.sign(v.tilt)],
  };
  const orbit: Orbit = {
    places,
    depths,
    move(time) {
      const anchor = v.moon ? 1 : 0;
      const turns = (mean[0] = frac(v.phase / 360 + (v.speed * time) / TURN));
      const angle = eccentricAnomaly(turns * TURN, v.eccentricity);
      const x = major * (Math.cos(angle) - v.eccentricity);
      const y = minor * Math.sin(angle);
      places[2] = (places[0] = parent ? parent.places[2 * anchor] : 0) + x * cos - y * squash * sin;
      places[3] = (places[1] = parent ? parent.places[2 * anchor + 1] : 0) + x * sin + y * squash * cos;
      depths[1] = (depths[0] = parent ? parent.depths[anchor] : 0) - y * lean;
    },
    pass: (parts) =>
      usePass(scope, {
        fragment: srgbGlsl + glsl,
        uniforms: { ...uniforms, uParts: v.disabled ? 0 : parts },
        blend: parts & RING && !parent ? 'replace' : 'over',
      }),
  };
  return [orbit, ...children.flatMap((child) => orbitsOf(child, scope, orbit))];
}

const moves = ({ values, children }: Node): boolean => (!values.disabled && values.speed !== 0) || children.some(moves);

export function plan(root: Node, scope: Scope): Picture {
  const orbits = orbitsOf(root, scope);
  const alone = orbits.length === 1 && !root.values.sunRadius;
  const rings = orbits.map((orbit) => orbit.pass(alone ? RING | PLANET : RING));
  const bodies = alone
    ? []
    : orbits.flatMap(({ depths, pass }) => [SUN, PLANET].map((part, at) => ({ pass: pass(part), depths, at })));
  const order = bodies.slice();
  return {
    animated: moves(root),
    draw(frame: Frame) {
      for (let i = 0; i < orbits.length; i++) {
        orbits[i].move(frame.time);
        rings[i](frame);
      }
      // An insertion sort from far to near: it allocates nothing, and keeps equals in document order.
      for (let i = 0, j; i < bodies.length; order[j] = bodies[i++]) {
        const { depths, at } = bodies[i];
        for (j = i; j && order[j - 1].depths[order[j - 1].at] > depths[at]; j--) order[j] = order[j - 1];
      }
      for (let i = 0; i < order.length; i++) order[i].pass(frame);
    },
  };
}
