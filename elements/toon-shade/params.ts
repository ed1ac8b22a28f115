import { color, fraction, map, number, vector } from '../../src/index.js';

export const params = {
  /** What the base colour is multiplied by in shadow. @group Shadow */
  shadowColor: color('#a59ac9'),
  /** Where the shadow starts: at 0 nothing is in it, and at 1 everything. @group Shadow */
  threshold: fraction(0.5),
  /** The width of the shadow's edge; 0 is hard. @group Shadow */
  feather: fraction(0.02),
  /** Steepens the shading about its middle, before the threshold applies. @group Shadow @slider 0 4 */
  contrast: number(1, { min: 0, max: 100 }),
  /** Makes the light a lamp at this point. The subject's centre is the origin and its radius is 1. @group Lamp @slider -4 4 */
  lightPosition: vector(null, { size: 3 }),
  /** The distance at which the lamp's light has faded to nothing. @group Lamp @slider 0.5 12 */
  lightRange: number(8, { min: 0.001 }),
  /** Narrows the lamp to a spot of this full angle. It shines against `light-direction`, or else at the centre. @group Lamp */
  lightCone: number(null, { min: 0, max: 180, unit: 'deg' }),
  /** Scales the saturation of the light received. @group Lamp @slider 0 2 */
  lightSaturation: number(1, { min: 0, max: 100 }),
  /** R multiplies `light-saturation`. @group Lamp */
  lightSaturationMask: map(),
  /** The highlight's colour; white unless set. Setting this, `gloss-map`, `smoothness` or `metallic` turns gloss on. @group Gloss */
  glossColor: color(null),
  /** Multiplies the highlight's colour. @group Gloss */
  glossMap: map({ space: 'color' }),
  /** A smoother surface has a smaller, brighter highlight and a sharper reflection; 0.6 unless set. @group Gloss */
  smoothness: number(null, { min: 0, max: 1 }),
  /** R multiplies `smoothness`. @group Gloss */
  smoothnessMask: map(),
  /** Metal tints its highlight and its reflection with its base colour, and reflects from every angle. @group Gloss */
  metallic: fraction(0),
  /** R multiplies `metallic`. @group Gloss */
  metallicMask: map(),
  /** How much of the surroundings shows; 0 is off. @group Reflection */
  reflection: fraction(0),
  /** Tints the reflection. @group Reflection */
  reflectionColor: color('white'),
  /** Multiplies the reflection's colour. @group Reflection */
  reflectionMap: map({ space: 'color' }),
  /** The surroundings, as an equirectangular image, `.hdr` or OpenEXR. Unless set, those of the tag with the subject, or a plain sky. @group Reflection */
  environment: map({ space: 'color', lookup: true }),
  /** The width of an ink line round the subject, in CSS pixels; 0 is off. @group Outline @slider 0 8 */
  outline: number(0, { min: 0, max: 64, unit: 'px' }),
  /** The ink's colour. @group Outline */
  outlineColor: color('#1d1633'),
};
