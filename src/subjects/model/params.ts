import type { ModelBuilder, ShapeName } from './shapes/shapes.js';
import { color } from '../../params/color.js';
import { map } from '../../params/map.js';
import { fraction, number } from '../../params/number.js';
import { vector } from '../../params/vector.js';
import type { Param } from '../../params/param.js';
import { choice, flag, text } from '../../params/keywords.js';

type Shape = ShapeName | ModelBuilder | null;

const shapeName = choice(null, ['sphere', 'box', 'torus', 'knot', 'plane']);
const shape: Param<Shape, Shape> = {
  ...shapeName,
  parse: (input) => (typeof input === 'function' ? (input as ModelBuilder) : shapeName.parse(input)),
};

/** Shapes, models, the camera and the light. */
export const modelParams = {
  /** A built-in 3D shape as the subject. As a property, also a function that builds a model. @group 3D */
  shape,
  /** A shape's colour; slate blue unless it has a `base-map`. It tints a model. @group 3D */
  baseColor: color(null),
  /** A picture wrapped round a shape. It replaces a model's own colour textures. @group 3D */
  baseMap: map({ space: 'color' }),
  /** Normals in tangent space, green up, for any subject. It replaces a model's own. @group 3D */
  normalMap: map(),
  /** The name of the model's clip to play, or `none`. The first clip plays unless it is set. @group 3D */
  animation: text(),
  /** Cut-out and blended materials keep what is at least this opaque, and lose the rest. @group 3D */
  alphaCutoff: number(null, { min: 0, max: 1 }),
  /** Names of materials, in the order in which to draw them. @group 3D */
  drawOrder: text(),
  /** Limits this layer to the model's materials with these names. @group 3D */
  materials: text(),
  /** Moves the camera round to the right. Unless set, 25 for a model or a box, 22 for an extrusion, and otherwise 0. @group Camera @slider -180 180 */
  yaw: number(null, { unit: 'deg' }),
  /** Raises the camera. Unless set, 15 for a model or a box, less for an extrusion or an avatar, and otherwise 0. @group Camera */
  pitch: number(null, { min: -90, max: 90, unit: 'deg' }),
  /** Magnifies the view. At 1 the whole subject just fits. @group Camera @slider 0.25 4 */
  zoom: number(1, { min: 0.05, max: 50 }),
  /** The angle across the box's shorter side; 0 is orthographic. @group Camera */
  fieldOfView: number(30, { min: 0, max: 120, unit: 'deg' }),
  /** Circles the camera round the subject. @group Camera */
  autoRotate: flag(),
  /** How far `auto-rotate` goes each second. @group Camera @slider -90 90 */
  autoRotateSpeed: number(20, { unit: 'deg' }),
  /** Lets pointer, touch and keyboard change `yaw`, `pitch` and `zoom`. @group Camera */
  cameraControls: flag(),
  /** Towards the light, in the subject's space. Unless set, it shines over the camera's left shoulder. @group Light @slider -1 1 */
  lightDirection: vector(null, { size: 3 }),
  /** The light's colour. @group Light */
  lightColor: color('white'),
  /** The light's strength. Physical lighting has this light only once its direction, colour or strength is set. @group Light @slider 0 3 */
  lightIntensity: number(1, { min: 0, max: 100 }),
  /** The light that reaches every side. Under physical lighting it tints the environment, once it is set. @group Light */
  ambientColor: color('#9299ab'),
};

/** The rows that give way to a tag's own parameter of the same name. */
export const solidParams = {
  /** Makes text, an SVG or a transparent picture a bevelled solid this deep, as a fraction of its longer side. @group 3D @slider 0 1 */
  extrude: number(0, { min: 0, max: 10 }),
  /** The name of one of the model's material variants. @group 3D */
  variant: text(),
  /** An avatar's expressions, each with an optional weight: `happy` or `angry 0.5, aa`. @group 3D */
  expression: text(),
  /** How a 3D subject is lit. `auto` is physical for a glTF file or an extrusion, MToon for an avatar, and matte for a shape. @group Light */
  lighting: choice('auto', ['auto', 'physical', 'matte']),
  /** What physical lighting comes from: an equirectangular image, `.hdr` or OpenEXR. A studio unless set. @group Light */
  environment: map({ space: 'color' }),
  /** Multiplies the light on a 3D subject. @group Light @slider 0 3 */
  exposure: number(1, { min: 0, max: 100 }),
  /** How dark a soft shadow under a 3D subject is; 0 is off. @group Light */
  groundShadow: fraction(0),
};

/** A layer takes these from the tag that has the subject, unless it sets its own. */
export const LIGHT = ['lightDirection', 'lightColor', 'lightIntensity', 'ambientColor', 'environment', 'exposure'];
