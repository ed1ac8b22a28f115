import {
  stepped,
  type LayerContext,
  type LayerSetup,
  type Rgba,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

/** A preset's ink would swamp a small subject, and close the slots of a figure. This is its limit, in CSS pixels. */
const widestInk = ({ silhouette, unit }: Subject): number => unit / (silhouette ? 48 : 32);

/** On a dark page, a preset's shadow is at least this light. A darker one would take a bite out of a flat subject. */
const DARKEST_SHADOW = 0.36;

function lifted([red, green, blue, alpha]: Rgba): Rgba {
  const gain = Math.max(1, DARKEST_SHADOW / ((red + green + blue) / 3));
  return [red * gain, green * gain, blue * gain, alpha];
}

export function setup(
  v: Values<typeof params & SurfaceParams>,
  { scope: { size }, subject, isSet }: LayerContext,
): LayerSetup {
  const lamp = !!v.lightPosition;
  // Text on a light page is ink already, and more of it would close its counters.
  const inked = subject.lettering && pageTone(subject) > 0 && !isSet('outline');
  const outline = isSet('outline') ? v.outline : Math.min(v.outline, widestInk(subject));
  const lifts = !subject.solid && pageTone(subject) < 0 && !isSet('shadowColor');
  return {
    features: {
      lamp,
      presetLamp: lamp && !isSet('lightPosition'),
      spot: lamp && v.lightCone !== null,
      saturates: v.lightSaturation !== 1 || !!v.lightSaturationMask,
      glossy: !!(v.glossColor || v.glossMap || v.smoothness || v.metallic),
      reflects: v.reflection > 0,
      outlined: v.outline > 0 && !inked,
    },
    uniforms: {
      direction: v.lightDirection ?? [0, 0, 0],
      strength: v.lightColor.slice(0, 3).map((channel) => channel * v.lightIntensity),
      ambient: v.ambientColor.slice(0, 3),
      shadowColor: lifts ? lifted(v.shadowColor) : v.shadowColor,
      exposure: v.exposure,
      // On small letters a highlight is a speck on every stroke.
      highlights: subject.lettering ? Math.min(1, Math.max(0, (subject.unit - 44) / 20)) : 1,
      lip: Math.min(6, Math.max(2, subject.unit / 9)),
      glossColor: v.glossColor ?? [1, 1, 1, 1],
      smoothness: v.smoothness ?? 0.6,
      // As a share of the box's height, which holds at any render scale.
      outline: (outline * size.pixelRatio) / size.height,
    },
    skip: v.outline ? [] : ['vertex'],
    // On a flat subject the ink lies outside the shape.
    margin: subject.solid ? 0 : stepped(v.outline),
    shell: v.outline > 0,
    relief: true,
  };
}
