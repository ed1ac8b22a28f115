import { readGlide } from '../input/motions/grammar.js';
import { audio } from '../input/sound/source.js';
import { choice, flag, text } from '../params/keywords.js';
import { number, readNumber } from '../params/number.js';
import type { Param } from '../params/param.js';
import { shared } from '../params/shared.js';

const side: Param<number | string | null, number | string | null> = {
  kind: 'size',
  default: null,
  expects: 'CSS pixels or a percentage',
  parse: (input) => (/^\d+(\.\d+)?%$/.test(`${input}`) ? `${input}` : readNumber(input, { min: 0, unit: 'px' })),
};

const glide: Param<string, string> = {
  ...text(),
  bare: '0.4s ease-out',
  expects: 'a duration and an easing, such as 0.4s ease-out, or spring',
  parse(input) {
    const written = `${input}`.trim();
    if (/^(none|false)$/i.test(written)) return '';
    return readGlide(written) && written;
  },
};

const frameRate: Param<number | 'auto', number | 'auto'> = {
  ...number(0, { min: 0, unit: 'hz' }),
  default: 'auto',
  expects: 'auto, or a number such as 30',
  parse: (input) => (`${input}`.toLowerCase() === 'auto' ? 'auto' : readNumber(input, { min: 0, unit: 'hz' })),
};

export const playbackParams = {
  /** Holds time still. Tags play unless it is set. @group Time */
  paused: flag(),
  /** The time in seconds. Setting it seeks, also while paused. @group Time */
  currentTime: number(0, { unit: 's' }),
  /** How fast time passes. Zero and negative rates work, and a change never makes time jump. @group Time @slider -4 4 */
  playbackRate: number(1, { min: -1e6, max: 1e6 }),
};

const fixedParams = {
  /** The box's width, as on an image. CSS wins over it. @group Box */
  width: side,
  /** The box's height, as on an image. CSS wins over it. @group Box */
  height: side,
  /** Makes the tag an image with this name for screen readers. Without it the picture is decoration. @group Box */
  alt: text(),
  /** Switches this tag's effect off, and leaves the subject and the other layers as they are. @group Box */
  disabled: flag(),
  /** `use-credentials` sends cookies with requests to other origins. @group Box */
  crossOrigin: { ...choice('anonymous', ['anonymous', 'use-credentials']), attribute: 'crossorigin' },
  ...playbackParams,
  /** The id of the `<effect-clock>` to follow, instead of the one around the tag. @group Time */
  clock: text(),
  /** Seconds added to the clock's time, to stagger tags. @group Time @slider -5 5 */
  timeOffset: number(0, { unit: 's' }),
  /** `fixed` keeps the full resolution, and keeps the effect on, even when the page cannot keep up. @group Quality */
  quality: choice('auto', ['auto', 'fixed']),
  /** The most frames to draw each second; 0 draws every frame. With `auto`, a slow background draws only as often as it visibly changes, and anything else draws every frame. @group Quality */
  fps: frameRate,
  /** The most device pixels per CSS pixel while moving. A tag at rest uses them all, and so do the page's own content, text and logos unless this is set. @group Quality @slider 0.5 4 */
  maxPixelRatio: number(3, { min: 0.1 }),
};

const overridableParams = {
  /** The picture repeats exactly after this many seconds; 0 is off. @group Time @slider 0 20 */
  period: number(0, { min: 0, unit: 's' }),
  /** What `hover()`, `press()` and the pointer motions answer: a selector for an ancestor, or `#id`. Unless set, the nearest link, button, label or summary, or else the outermost tag. @group Box */
  trigger: text(),
  /** Turns the picture, with what the tag wraps, towards the pointer by up to this angle, or with no value by 12°. `focal-point` follows too, unless it is set. @group Motion @slider 0 30 */
  pointerTilt: { ...number(0, { min: -60, max: 60, unit: 'deg' }), bare: 12 },
  /** Makes the tag's numbers, vectors and colours glide to a new value: a duration and an easing, or `spring`. @group Motion */
  glide,
  /** What `sound()`, `bass()` and `treble()` listen to: `#id` of an `<audio>` or a `<video>`, or as a property also a `MediaStream` or an `AudioNode`. Unless set, that of the tag or the clock around it. @group Motion */
  audio: audio(),
  /** A selector. The effect goes on every element that matches it, and the tag itself takes no room. @group Box */
  applyTo: text(),
  /** `lazy` fetches nothing until the tag is near the screen. @group Box */
  loading: choice('eager', ['eager', 'lazy']),
  /** How far the effect may draw past the box, as a shadow does; 0 clips. Unless set, as far as it needs. @group Box @slider 0 120 */
  bleed: number(null, { min: 0, max: 2000, unit: 'px' }),
};

export type CommonParams = typeof fixedParams;
export type OverridableParams = typeof overridableParams;

/** What every tag that draws has. */
export const commonParams = { ...shared('common', fixedParams, false), ...shared('common', overridableParams) };
