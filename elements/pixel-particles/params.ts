import { choice, coarsenParams, flag, fraction, integer, map, number, text, vector } from '../../src/index.js';
import type { Values } from '../../src/index.js';
import { curve, ramp } from './param-types.js';

export const MAX_COUNT = 1e6;

export const params = {
  /** How many particles are alive, or are in one volley. With 0 only bursts show. @group Emitter @slider 0 1000 */
  count: integer(56, { min: 0, max: MAX_COUNT }),
  /** Picks another set of random numbers. @group Emitter @slider 0 100 */
  seed: integer(0),
  /** Where particles are born: at a point, on a line, in a circle, on its ring, in a box, or on the `subject` that the tag wraps or is a layer of. @group Emitter */
  emitter: choice('point', ['point', 'line', 'circle', 'ring', 'box', 'subject']),
  /** `page` draws over the whole viewport, above dialogs, and leaves the tag with no box of its own. @group Emitter */
  area: choice('box', ['box', 'page']),
  /** The events that start a burst, such as `click`, on the tag's content or else its parent. Only bursts then show. @group Emitter */
  burstOn: text(),
  /** The emitter's centre, as fractions of the box from its top left. @group Emitter @slider 0 1 */
  position: vector([0.5, 0.8]),
  /** The emitter's width and height: fractions of the box for a line or a box, and of its shorter side otherwise. @group Emitter @slider 0 1.5 */
  emitterSize: vector([0.5, 0.5]),
  /** Moves the emitter to the pointer while that is over the box. Particles already born stay behind. @group Emitter */
  followPointer: flag(),
  /** Emits one particle each time a pointer has moved this far over the box, and none otherwise. `count` is then the most that are alive. 0 is off. @group Emitter @slider 0 40 */
  spacing: number(0, { min: 0, max: 1e4, unit: 'px' }),
  /** The time from one volley to the next. With 0, particles come in a steady stream. @group Emitter @slider 0 5 */
  interval: number(0, { min: 0, unit: 's' }),
  /** How long a volley or a burst takes to release its particles. @group Emitter @slider 0 2 */
  duration: number(0, { min: 0, max: 3600, unit: 's' }),
  /** Whether a preset has its small extras, such as the embers of `fire`. @group Emitter */
  accents: flag(true),
  /** How long a particle lives. @group Motion @slider 0.1 6 */
  lifetime: number(1.9, { min: 0.01, max: 3600, unit: 's' }),
  /** The most that chance takes off a particle's lifetime. @group Motion */
  lifetimeVariation: fraction(0),
  /** The speed at birth, in shorter sides of the box each second. @group Motion @slider 0 4 */
  speed: number(1.36),
  /** The heading at birth, counter-clockwise from the right. @group Motion @slider 0 360 */
  direction: number(90, { unit: 'deg' }),
  /** The width of the fan of headings. @group Motion */
  spread: number(30, { min: 0, max: 360, unit: 'deg' }),
  /** The most that chance takes off a particle's speed, size and spin. @group Motion */
  variation: fraction(0.45),
  /** Acceleration to the right and downwards, in shorter sides a second squared. @group Motion @slider -4 4 */
  gravity: vector([0, 1.35]),
  /** Air resistance: speed falls by a factor of e this many times a second. @group Motion @slider 0 10 */
  drag: number(0, { min: 0, max: 1000 }),
  /** How far particles wander from their paths, in shorter sides. @group Motion @slider 0 0.3 */
  turbulence: number(0, { min: 0 }),
  /** Carries particles counter-clockwise around the emitter's centre. @group Motion @slider -10 10 */
  swirl: number(0, { unit: 'rad/s' }),
  /** How much of the way to the emitter's centre a particle is drawn in its life. Below 0 it is pushed out. @group Motion @slider -2 1 */
  taper: number(0),
  /** How fast sprites turn, each one way or the other and from a random angle. @group Motion @slider 0 20 */
  spin: number(0, { unit: 'rad/s' }),
  /** How fast sprites flip over, as scraps of paper do. @group Motion @slider 0 20 */
  tumble: number(0, { unit: 'rad/s' }),
  /** Points each sprite's right side along its path, and lengthens it by this much of its travel. @group Motion @slider 0 0.2 */
  stretch: number(0, { min: 0, unit: 's' }),
  /** Your own sprite or sprite sheet: any image, SVG or video. @group Sprite */
  src: map(),
  /** Emoji or letters, each of which becomes a sprite. Letters have the tag's font, and take `colors`. @group Sprite */
  spriteText: text(),
  /** The built-in sprite that shows without `src`. @group Sprite */
  sprite: choice('star', ['star', 'disc', 'glow', 'square', 'ring', 'flake', 'puff', 'arc']),
  /** The columns and rows of frames in `src`. @group Sprite @slider 1 16 */
  sheet: vector([1, 1], { min: 1, max: 256 }),
  /** How many frames a sheet has, if its last row is not full. @group Sprite @slider 1 64 */
  sheetFrames: integer(null, { min: 1 }),
  /** Frames a second, looping. With 0 each particle keeps a random frame. Unless set, the sheet plays once in a life. @group Sprite @slider 0 30 */
  sheetFps: number(null, { min: 0, unit: 'hz' }),
  /** A sprite's height, as a fraction of the box's shorter side. @group Sprite @slider 0 0.5 */
  size: number(0.15, { min: 0, max: 100 }),
  /** Factors on the size, spread evenly over a life. @group Sprite */
  sizeOverLife: curve([0.2, 0.55, 0.8, 1, 0.7, 0.4, 0]),
  /** Widens or narrows the sprite by this factor. @group Sprite @slider 0.2 4 */
  aspect: number(1, { min: 0, max: 100 }),
  /** Turns every sprite counter-clockwise. @group Sprite @slider -180 180 */
  angle: number(0, { unit: 'deg' }),
  /** Colours over a life, which multiply `src`: a list for hard steps, a `linear-gradient(…)` or an image's top row. @group Colours */
  colors: ramp(),
  /** Whether a particle passes through `colors` in its life, or keeps one of them. @group Colours */
  colorBy: choice('life', ['life', 'particle']),
  /** How much further along `colors` the edge or the shadow of a built-in sprite is. @group Colours */
  shading: fraction(0.3),
  /** The last part of a life, in which a particle fades out. @group Colours */
  fade: fraction(0),
  /** `add` sums light. `merge` melts sprites into one shape, with the first of `colors` where it is densest. @group Colours */
  blend: choice('normal', ['normal', 'add', 'merge']),
  ...coarsenParams(),
  /** Draws sprites with smooth edges and all their colours, instead of in cells. `sprite-text` turns it on. @group Grid */
  smooth: flag(),
  /** Cells across a sprite. @group Grid @slider 1 64 */
  columns: integer(32, { min: 1, max: 8192 }),
  /** Cells down a sprite. @group Grid @slider 1 64 */
  rows: integer(32, { min: 1, max: 8192 }),
  /** Snaps everything to one grid of this many CSS pixels; 0 is off. Unless set, it is 0 with `src` or `smooth`, and otherwise suits the box. @group Grid @slider 0 12 */
  pixelSize: number(null, { min: 0, max: 4096, unit: 'px' }),
};

/** The values of one kind of particle: the tag's own, or an accent. */
export interface EmitterValues extends Values<typeof params> {
  /** Its particles for each one of the tag's `count`. */
  readonly share: number;
  /** Seconds that it starts after each volley or burst. */
  readonly delay: number;
  /** The tag's count for a burst that names none. */
  readonly burstCount: number;
}
