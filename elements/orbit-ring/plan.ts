import {
  cyclesAt,
  frac,
  phaseOffset,
  srgbGlsl,
  usePass,
  withGetters,
  type Picture,
  type EffectNode,
  type Frame,
  type Pass,
  type Scope,
} from '../../src/index.js';
import glsl from './orbit-ring.glsl';
import type { params } from './params.js';

type Node = EffectNode<typeof params>;

const FRAGMENT = srgbGlsl + glsl;
const TURN = 2 * Math.PI;
const DEGREE = TURN / 360;
/** The parts that one draw can hold, as the shader's `uParts` bits. */
const RING = 1;
const SUN = 2;
const PLANET = 4;

interface Orbit {
  /** The centre's x and y, then the planet's, in shorter sides from the middle of the box, y up. */
  readonly places: Float32Array;
  /** How near the viewer the centre and the planet are. */
  readonly depths: Float32Array;
  move(frame: Frame): void;
  pass(parts: number): Pass;
}

/** Solves Kepler's equation by Newton's method. Starting from half a turn converges for every ellipse. */
function eccentricAnomaly(mean: number, eccentricity: number): number {
  let angle = eccentricity ? Math.PI : mean;
  for (let i = 0; eccentricity && i < 12; i++)
    angle -= (angle - eccentricity * Math.sin(angle) - mean) / (1 - eccentricity * Math.cos(angle));
  return angle;
}

/** An orbit's ellipse, and how it is turned. */
function ellipseOf({ radius, eccentricity, roll, tilt }: Node['values']) {
  const major = radius / (1 + eccentricity);
  const cos = Math.cos(roll * DEGREE);
  const sin = Math.sin(roll * DEGREE);
  const squash = Math.cos(tilt * DEGREE);
  const lean = Math.sin(tilt * DEGREE);
  return { major, minor: major * Math.sqrt(1 - eccentricity ** 2), cos, sin, squash, lean, eccentricity };
}

/** An orbit and all those inside it, parents first. */
function orbitsOf({ values, children }: Node, scope: Scope, parent?: Orbit): Orbit[] {
  const path = scope.follow(() => ({
    ...ellipseOf(values),
    start: values.phase / 360,
    rate: values.speed / TURN,
    anchor: values.moon ? 1 : 0,
  }));
  const places = new Float32Array(4);
  const depths = new Float32Array(2);
  const mean = new Float32Array(1);
  const uniforms = {
    uPlaces: places,
    uMean: mean,
    uRingColor: scope.follow(() => values.color),
    uPlanetColor: scope.follow(() => values.planetColor ?? values.color),
    uSunColor: scope.follow(() => values.sunColor ?? values.planetColor ?? values.color),
    uEllipse: scope.follow(() => {
      const { major, minor, squash, cos, sin } = ellipseOf(values);
      return [major, minor * squash, cos, sin];
    }),
    uSizes: scope.follow(() => [values.thickness, values.planetRadius, values.sunRadius, values.eccentricity]),
    uLooks: scope.follow(() => [
      values.speed < 0 ? -values.trail : values.trail,
      values.shading,
      values.glow,
      Math.sign(values.tilt),
    ]),
  };
  const orbit: Orbit = {
    places,
    depths,
    move(frame) {
      const { major, minor, cos, sin, squash, lean, eccentricity, start, rate, anchor } = path.current;
      const turns = frac(start + cyclesAt(frame, rate) + phaseOffset(values) / TURN);
      mean[0] = turns;
      const angle = eccentricAnomaly(turns * TURN, eccentricity);
      const x = major * (Math.cos(angle) - eccentricity);
      const y = minor * Math.sin(angle);
      if (parent) {
        places[0] = parent.places[2 * anchor];
        places[1] = parent.places[2 * anchor + 1];
        depths[0] = parent.depths[anchor];
      }
      places[2] = places[0] + x * cos - y * squash * sin;
      places[3] = places[1] + x * sin + y * squash * cos;
      depths[1] = depths[0] - y * lean;
    },
    pass: (parts) =>
      usePass(scope, {
        fragment: FRAGMENT,
        uniforms: { ...uniforms, uParts: values.disabled ? 0 : parts },
        blend: parts & RING && !parent ? 'replace' : 'over',
      }),
  };
  return [orbit, ...children.flatMap((child) => orbitsOf(child, scope, orbit))];
}

/** A sun or a planet. Its depth is `depths[at]`. */
interface Body {
  pass: Pass;
  depths: Float32Array;
  at: number;
}

const farthestFirst = (a: Body, b: Body): number => a.depths[a.at] - b.depths[b.at];

const moves = ({ values, children }: Node): boolean => (!values.disabled && values.speed !== 0) || children.some(moves);

export function plan(root: Node, scope: Scope): Picture {
  const orbits = orbitsOf(root, scope);
  const alone = orbits.length === 1 && scope.derive(() => !root.values.sunRadius);
  const animated = scope.follow(() => moves(root));
  const rings = orbits.map((orbit) => orbit.pass(alone ? RING | PLANET : RING));
  const bodies = alone
    ? []
    : orbits.flatMap(({ depths, pass }) => [SUN, PLANET].map((part, at) => ({ pass: pass(part), depths, at })));
  return withGetters(
    {
      periodic: true,
      draw(frame: Frame) {
        for (let i = 0; i < orbits.length; i++) {
          orbits[i].move(frame);
          rings[i](frame);
        }
        for (const body of bodies.toSorted(farthestFirst)) body.pass(frame);
      },
    },
    { animated: () => animated.current },
  );
}
