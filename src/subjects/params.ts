import { map } from '../params/map.js';
import { integer, number } from '../params/number.js';
import { choice, text } from '../params/keywords.js';
import { shared } from '../params/shared.js';
import { vector } from '../params/vector.js';
import { keyColor } from './image/key-color.js';
import { modelParams, solidParams } from './model/params.js';

const subjectParams = {
  /** The subject: an image, an SVG, a video, a glTF or GLB model, or `#id` of a tag, an image, a video or a canvas. @group Subject */
  src: map({ space: 'picture' }),
  /** Text as the subject, in the element's CSS font and colour. @group Subject */
  text: text(),
  /** SVG path data as the subject. @group Subject */
  path: text(),
  /** The width of the line that draws `path`, in its units: a sixteenth of its size unless set. 0 fills it instead. @group Subject @slider 0 20 */
  strokeWidth: number(null, { min: 0, unit: 'px' }),
  /** How a flat subject fills the box. @group Subject */
  fit: choice('contain', ['contain', 'cover', 'fill']),
  /** Room left around a flat subject, as a fraction of the box's shorter side. @group Subject */
  inset: number(0, { min: 0, max: 0.45 }),
  /** How far emitted light spills beyond its shape; 0 is off. The largest in a stack counts. @group Subject @slider 0 3 */
  bloom: number(0, { min: 0, max: 16 }),
  /** What this layer's maps show outside 0 to 1. @group Subject */
  wrap: choice('repeat', ['repeat', 'clamp', 'mirror']),
};

const sheetParams = {
  /** The columns and rows of an image that is a sprite sheet. Its cells play in reading order. @group Subject @slider 1 16 */
  sheet: vector([1, 1], { min: 1, max: 256 }),
  /** How many frames a sheet has, if its last row is not full. @group Subject @slider 1 64 */
  sheetFrames: integer(null, { min: 1 }),
  /** A sheet's frames a second. 0 holds the first. @group Subject @slider 0 30 */
  sheetFps: number(12, { min: 0, unit: 'hz' }),
};

/** What surface tags and backgrounds have. */
export const contentParams = shared('content', {
  /** Whether the effect goes on the text of what the tag wraps, on its box, or on the whole `element`. Unless set, on a box that is painted. @group Subject */
  subject: choice(null, ['text', 'box', 'element']),
});

const keyParams = {
  /** The plain ground of an opaque logo, which effects leave alone. `auto` finds it in a still image, and `none` never does. @group Subject */
  keyColor: keyColor(),
};

/** What every surface tag has. Only one tag of a stack gives the subject; `wrap`, `materials` and `bloom` work on any. */
export const surfaceParams = {
  ...shared('surface', { ...subjectParams, ...modelParams }, false),
  ...shared('surface', keyParams),
  ...shared('surface', sheetParams),
  ...shared('surface', solidParams),
  ...contentParams,
};

export type SurfaceParams = typeof surfaceParams;
