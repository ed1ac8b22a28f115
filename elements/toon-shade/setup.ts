import { stepped, type LayerContext, type LayerSetup, type SurfaceParams, type Values } from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

/** A preset's ink would swamp a small subject, so it is at most this share of the subject's unit. */
const WIDEST_INK = 1 / 32;

export function setup(
  v: Values<typeof params & SurfaceParams>,
  { scope: { size }, subject, isSet }: LayerContext,
): LayerSetup {
  const lamp = !!v.lightPosition;
  // Text on a light page is ink already, and more of it would close its counters.
  const inked = subject.lettering && pageTone(subject) > 0 && !isSet('outline');
  const outline = isSet('outline') ? v.outline : Math.min(v.outline, WIDEST_INK * subject.unit);
  return {
    features: {
      lamp,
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
      exposure: v.exposure,
      // On small letters a highlight is a speck on every stroke.
      highlights: subject.lettering ? Math.min(1, Math.max(0, (subject.unit - 32) / 48)) : 1,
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
