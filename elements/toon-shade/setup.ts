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
const widestInk = ({ silhouette, unit }: Subject): number => unit / (silhouette ? 72 : 32);

/** On a dark page, a preset's shadow is at least this light. A darker one would take a bite out of a flat subject. */
const DARKEST_SHADOW = 0.36;

/** `pale` then takes it towards white. */
function lifted([red, green, blue, alpha]: Rgba, pale: number): Rgba {
  const gain = Math.max(1, DARKEST_SHADOW / ((red + green + blue) / 3));
  const lift = (channel: number): number => channel * gain * (1 - pale) + pale;
  return [lift(red), lift(green), lift(blue), alpha];
}

export function setup(
  v: Values<typeof params & SurfaceParams>,
  { scope: { size }, subject, isSet }: LayerContext,
): LayerSetup {
  const lamp = !!v.lightPosition;
  // Text on a light page is ink already, and more of it would close its counters. Round small letters it is ragged.
  const inked = subject.lettering && (pageTone(subject) > 0 || subject.unit < 28) && !isSet('outline');
  const outline = isSet('outline') ? v.outline : Math.min(v.outline, widestInk(subject));
  // On a light page, a logo's dark shadow would merge with its ink.
  const inkedLogo = subject.silhouette && !subject.lettering && v.outline > 0 && pageTone(subject) > 0;
  const lifts = !subject.solid && (pageTone(subject) < 0 || inkedLogo) && !isSet('shadowColor');
  // On small letters a highlight is a speck on every stroke, and so is the deep shadow that goes with ink.
  const roomy = subject.lettering ? Math.min(1, Math.max(0, (subject.unit - 44) / 20)) : 1;
  const pale = inkedLogo ? 0.2 : v.outline > 0 ? 0.55 * (1 - roomy) : 0;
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
      shadowColor: lifts ? lifted(v.shadowColor, pale) : v.shadowColor,
      exposure: v.exposure,
      highlights: roomy,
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
