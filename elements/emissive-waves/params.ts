import { choice, color, flag, fraction, gradient, integer, map, number } from '../../src/index.js';

const EASINGS = ['smooth', 'linear'] as const;
const hertz = { unit: 'hz' } as const;
const turns = { unit: 'turn' } as const;
const nearest = { nearest: true };

export const params = {
  /** The colours and the shape of the light. Without it the shape is the trace map's blue channel, or the subject. @group Glow */
  glowMap: map({ space: 'color' }),
  /** The light's colour, multiplied with the glow map. Without maps it starts as azure, or as white on a photo. @group Glow */
  color: color('white'),
  /** The light's strength. @group Glow @slider 0 6 */
  intensity: number(1, { min: 0, max: 1000 }),
  /** How far the light hides the subject's own colour instead of adding to it. Without maps it starts as 1, or less on a photo or a model. @group Glow */
  cover: fraction(0),
  /** How far the subject fades where it is not lit. @group Glow */
  dim: fraction(0),
  /** How far the light takes its hue from coloured art. Unless set it is 1, or 0 with a `color`, a tint, a hue shift or a glow or trace map. @group Glow @slider 0 1 */
  artHue: number(null, { min: 0, max: 1 }),
  /** How far the light keeps to the edges of artwork, a photo's edges and highlights, or a model's emissive parts. It starts as 1 on an automatic route. @group Glow */
  gather: fraction(0),
  /** How white the middle of the light burns, as in a glass tube. @group Glow */
  core: fraction(0),
  /** The colour that a pulse fades through. A preset's gives way to a `color` of your own. @group Glow */
  tailColor: color(null),

  /** The thickness of the light round a box, and of arcs. @group Line @slider 0.5 8 */
  lineWidth: number(2, { min: 0, max: 100, unit: 'px' }),
  /** How far that line glows. It needs no `bloom`. @group Line @slider 0 60 */
  halo: number(14, { min: 0, max: 200, unit: 'px' }),
  /** How far electric arcs stray from the subject's outline; 0 is off. @group Line @slider 0 16 */
  crackle: number(0, { min: 0, max: 100, unit: 'px' }),

  /** The route of the pulse. R is the position along it, G a second position at crossings, and B marks the route. @group Trace */
  traceMap: map({ lookup: true, nearest: true }),
  /** A ready-made route across any subject, when there is no trace map. On a photo or a model it starts as `linear`. @group Route */
  traceSweep: choice('none', ['none', 'linear', 'radial', 'conic']),
  /** Where a linear sweep heads, and where a conic one starts: clockwise from the top, as in CSS gradients. @group Route @slider 0 360 */
  traceAngle: number(90, { unit: 'deg' }),
  /** Whether the strokes and letters of an automatic trace light all at once, or one after another. On text it starts as `sequence`. @group Route */
  traceOrder: choice('together', ['together', 'sequence']),
  /** `outline` sends an automatic trace around every filled shape, and `round` around those that are not narrow, as an S is. `auto` is `round`, except in a sequence, where it runs through all from tip to tip. @group Route */
  traceFill: choice('auto', ['auto', 'round', 'outline']),
  /** How dark the route is between pulses: 0 leaves it fully lit. @group Trace */
  traceAmount: fraction(1),
  /** Runs along the route each second. A negative number runs backwards, and 0 lights the whole route. @group Trace @slider -2 2 */
  traceFrequency: number(0.5, hertz),
  /** Where on the route the pulse is at time 0. @group Trace @slider 0 1 */
  traceOffset: number(0, turns),
  /** Multiplies the amount (R), the frequency (G) and the offset (B). @group Trace */
  traceMask: map(),
  /** Follows the trace map's G channel as well, so that a crossing lights up both times. It is on for an automatic trace. @group Trace */
  traceSecond: flag(),
  /** Shares the pulse between head and tail: 0 is all head and 1 is all tail. @group Trace */
  traceRatio: fraction(0.5),
  /** Replaces the ratio with its R channel. @group Trace */
  traceRatioMap: map(),
  /** The length of the head. @group Trace head */
  traceInWidth: fraction(0.5),
  /** How much of the head is a fade; 0 is a hard edge. @group Trace head */
  traceInSoftness: fraction(0.5),
  /** Bends the head's fade: 0.5 is even, and less is darker. @group Trace head */
  traceInBias: fraction(0.25),
  /** Multiplies the head's width (R), softness (G) and bias (B). @group Trace head */
  traceInMask: map(),
  /** The curve of the head's fade. @group Trace head */
  traceInEasing: choice('smooth', EASINGS),
  /** Makes the head smooth where R is above 0, and linear elsewhere. @group Trace head */
  traceInEasingMap: map(nearest),
  /** The length of the tail. @group Trace tail */
  traceOutWidth: fraction(0.5),
  /** How much of the tail is a fade; 0 is a hard edge. @group Trace tail */
  traceOutSoftness: fraction(0.5),
  /** Bends the tail's fade: 0.5 is even, and less is darker. @group Trace tail */
  traceOutBias: fraction(0.25),
  /** Multiplies the tail's width (R), softness (G) and bias (B). @group Trace tail */
  traceOutMask: map(),
  /** The curve of the tail's fade. @group Trace tail */
  traceOutEasing: choice('smooth', EASINGS),
  /** Makes the tail smooth where R is above 0, and linear elsewhere. @group Trace tail */
  traceOutEasingMap: map(nearest),
  /** The number of pulses. @group Trace unison */
  traceUnison: integer(1, { min: 1, max: 5 }),
  /** Picks 1 to 5 pulses with its R channel. @group Trace unison */
  traceUnisonMap: map(nearest),
  /** How many times faster each pulse is than the one before. @group Trace unison @slider 0 4 */
  traceUnisonMultiplier: number(1.8, { min: -100, max: 100 }),
  /** How much dimmer each pulse is than the one before. @group Trace unison */
  traceUnisonDecay: fraction(0.2),
  /** How far each pulse starts behind the one before. @group Trace unison @slider 0 1 */
  traceUnisonOffset: number(0.35, turns),
  /** Multiplies the multiplier (R), the decay (G) and the offset (B) of the pulses. @group Trace unison */
  traceUnisonMask: map(),

  /** The wave that the brightness follows. @group Blink */
  blinkWave: choice('none', ['none', 'cosine', 'triangle', 'square', 'sawtooth', 'custom']),
  /** Picks one of the five waves, from cosine to custom, with its R channel. @group Blink */
  blinkWaveMap: map(nearest),
  /** One cycle of the custom wave, in R. @group Blink */
  blinkCustomMap: gradient(),
  /** How dark the wave's troughs are. @group Blink */
  blinkAmount: fraction(1),
  /** Cycles each second. @group Blink @slider 0 3 */
  blinkFrequency: number(0.5, hertz),
  /** Where in its cycle the wave is at time 0. @group Blink @slider 0 1 */
  blinkOffset: number(0, turns),
  /** Multiplies the amount (R), the frequency (G) and the offset (B). @group Blink */
  blinkMask: map(),
  /** Swaps bright and dark. @group Blink */
  blinkInvert: flag(),
  /** Inverts where R is above 0. @group Blink */
  blinkInvertMap: map(nearest),
  /** Squeezes the wave towards the end of its cycle. @group Blink */
  blinkPower: number(1, { min: 1, max: 20 }),
  /** Multiplies the power with its R channel. @group Blink */
  blinkPowerMask: map(),
  /** Squeezes the wave towards the start instead. @group Blink */
  blinkPowerInvert: flag(),
  /** Squeezes towards the start where R is above 0. @group Blink */
  blinkPowerInvertMap: map(nearest),
  /** The number of waves that are summed. @group Blink unison */
  blinkUnison: integer(1, { min: 1, max: 5 }),
  /** Picks 1 to 5 waves with its R channel. @group Blink unison */
  blinkUnisonMap: map(nearest),
  /** How many times faster each wave is than the one before. @group Blink unison @slider 0 4 */
  blinkUnisonMultiplier: number(1.8, { min: -100, max: 100 }),
  /** How much weaker each wave is than the one before. @group Blink unison */
  blinkUnisonDecay: fraction(0.2),
  /** How far each wave starts ahead of the one before. @group Blink unison @slider 0 1 */
  blinkUnisonOffset: number(0.35, turns),
  /** Multiplies the multiplier (R), the decay (G) and the offset (B) of the waves. @group Blink unison */
  blinkUnisonMask: map(),
  /** Keeps the sum in range by dividing it, or by cutting it off. @group Blink unison */
  blinkUnisonMix: choice('normalize', ['normalize', 'clip']),
  /** Divides where R is above 0, and cuts off elsewhere. @group Blink unison */
  blinkUnisonMixMap: map(nearest),

  /** The first cycle of colours. Setting any of the three turns tinting on. @group Tint */
  tintAMap: gradient({ space: 'color' }),
  /** The second cycle of colours. @group Tint */
  tintBMap: gradient({ space: 'color' }),
  /** The third cycle of colours. @group Tint */
  tintCMap: gradient({ space: 'color' }),
  /** Multiplies the first cycle. @group Tint */
  tintAColor: color('white'),
  /** Multiplies the second cycle. @group Tint */
  tintBColor: color('white'),
  /** Multiplies the third cycle. @group Tint */
  tintCColor: color('white'),
  /** The cycle in use. @group Tint */
  tintType: choice('a', ['a', 'b', 'c']),
  /** Picks one of the three cycles with its R channel. @group Tint */
  tintTypeMap: map(nearest),
  /** How far the tint replaces the light's own colour. @group Tint */
  tintAmount: fraction(1),
  /** Cycles each second. @group Tint @slider -2 2 */
  tintFrequency: number(0.5, hertz),
  /** Where in its cycle the tint is at time 0. @group Tint @slider 0 1 */
  tintOffset: number(0, turns),
  /** Multiplies the amount (R), the frequency (G) and the offset (B). @group Tint */
  tintMask: map(),
  /** Turns of the colour wheel each second. @group Tint @slider -1 1 */
  hueShift: number(0, hertz),
  /** Multiplies the hue shift with its R channel. @group Tint */
  hueShiftMask: map(),
};
