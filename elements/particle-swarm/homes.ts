// Where the particles belong and which colours they have, and their flight from one subject to the next.
import { noiseGlsl, usePass, type Frame, type Picture, type Scope, type Uniforms } from '../../src/index.js';
import { FloatBuffers, useOffscreen } from '../../src/kit.js';
import colorsGlsl from './colors.glsl';
import coverageGlsl from './coverage.glsl';
import flightGlsl from './flight.glsl';
import homesGlsl from './homes.glsl';
import rememberGlsl from './remember.glsl';
import subjectGlsl from './subject.glsl';

/** Particles in a row of a buffer. */
const COLUMNS = 256;
/** The box is surveyed in at most 2 to the power of this many cells each way. */
const MOST_LEVELS = 9;
const HOMES = 0;
const COLORS = 1;
const NEAREST = { nearest: true, wrap: 'clamp' } as const;

/** Defines `fly()` and `texelOf()`. */
export const FLIGHT = `\n#define COLUMNS ${COLUMNS}\n${noiseGlsl}${flightGlsl}`;

/** A buffer with one texel for each particle. */
export const bufferFor = (count: number) => ({ size: [COLUMNS, Math.ceil(count / COLUMNS)], half: true }) as const;

/** What lasts from one plan to the next. */
class Flock {
  readonly present = new FloatBuffers([]);
  /** Where the last flight started, and room to note the start of the next. */
  old = new FloatBuffers([]);
  spare = new FloatBuffers([]);
  subject?: string;
  count = 0;
  oldCount = 0;
  /** The time at which the last flight started, and how much of it is done. */
  start = 0;
  flown = 1;

  dispose(): void {
    for (const buffers of [this.present, this.old, this.spare]) buffers.dispose();
  }
}

export interface HomeOptions {
  readonly tag: Element;
  /** Stands for the subject. When it changes, the particles fly. */
  readonly subject: string;
  /** The sRGB colour of a plain ground, which gets no particles. */
  readonly ground?: readonly number[];
  readonly count: number;
  /** The box in CSS pixels. */
  readonly size: readonly number[];
  readonly values: { readonly seed: number; readonly duration: number };
}

export interface Homes {
  /** Those that `FLIGHT` declares. */
  readonly uniforms: Uniforms;
  flying(): boolean;
  update(frame: Frame): void;
}

export function useHomes(scope: Scope, picture: Picture, options: HomeOptions): Homes {
  const { tag, subject, ground, count, size, values } = options;
  const flock = scope.own(['flock', tag], () => new Flock());
  const finest = Math.max(...size, 4 * Math.sqrt(count));
  const levels = Math.min(MOST_LEVELS, Math.ceil(Math.log2(finest)));
  const tree = { size: [2 ** levels, 2 ** levels], half: true, mipmaps: true } as const;
  // It is needed only for a moment, so swarms share it.
  const coverage = scope.use(['swarm coverage', levels], () => new FloatBuffers([tree]));
  scope.gates.push(coverage);
  const source = useOffscreen(scope, picture);
  const uEven = new Float32Array(1);
  const uFlown = new Float32Array(1);
  const uCount = new Float32Array(1);
  const uOldCount = new Float32Array(1);
  const uSeed = scope.follow(() => values.seed);
  const oldOrPresent = (n: number) => ({
    sample: () => (flock.old.intact ? flock.old : flock.present).sampler(n, NEAREST).sample(),
  });
  // prettier-ignore
  const flight = {
    uHomes: flock.present.sampler(HOMES, NEAREST), uColors: flock.present.sampler(COLORS, NEAREST),
    uOldHomes: oldOrPresent(HOMES), uOldColors: oldOrPresent(COLORS), uFlown, uCount, uOldCount, uSize: size,
  };
  // prettier-ignore
  const uniforms = {
    ...flight, uSubject: source.target, uSubjectBox: source.box, uEven, uSeed, uTallness: size[1] / size[0],
    uCoverage: coverage.sampler(0, { mipmaps: true, wrap: 'clamp' }),
  };
  const pass = (fragment: string) => usePass(scope, { fragment, uniforms });
  const reader = (ground ? `#define GROUND vec3(${ground.slice(0, 3)})\n` : '') + subjectGlsl;
  const survey = pass(reader + coverageGlsl);
  const place = pass(`#define LEVELS ${levels}\n${noiseGlsl}${homesGlsl}`);
  const color = pass(reader + colorsGlsl);
  const remember = ['home', 'color'].map((name) => pass(`#define REMEMBERED ${name}\n${FLIGHT}${rememberGlsl}`));
  let placed = false;

  function writeUniforms(): void {
    uFlown[0] = flock.flown;
    uCount[0] = flock.count;
    uOldCount[0] = flock.oldCount;
  }

  /** Starts a flight from wherever the particles are, also in the middle of another. */
  function takeOff(frame: Frame): void {
    const { spare, old, present } = flock;
    writeUniforms();
    spare.buffers = present.buffers;
    spare.reset(frame);
    remember.forEach((each, n) => spare.draw(n, each));
    old.dispose();
    Object.assign(flock, { old: spare, spare: old, oldCount: flock.count, start: frame.time });
  }

  function update(frame: Frame): void {
    const { present } = flock;
    if (subject !== flock.subject && present.intact && frame.rate > 0) takeOff(frame);
    Object.assign(flock, { subject, count });
    const flown = (frame.time - flock.start) / values.duration;
    flock.flown = flock.old.intact && flown >= 0 && flown < 1 ? flown : 1;
    if (flock.flown === 1) flock.old.dispose();
    writeUniforms();

    const changed = source.update(frame);
    const even = picture.animated || scope.moving ? 1 : 0;
    // New homes for each frame of a moving subject would make the particles boil.
    if (!placed || !present.intact || even !== uEven[0] || (changed && !even)) {
      uEven[0] = even;
      if (!coverage.intact) coverage.reset(frame);
      coverage.draw(0, survey);
      present.buffers = [bufferFor(count), bufferFor(count)];
      present.reset(frame);
      present.draw(HOMES, place);
      placed = true;
    } else if (!changed) return;
    present.draw(COLORS, color);
  }

  return { uniforms: flight, update, flying: () => flock.flown < 1 };
}
