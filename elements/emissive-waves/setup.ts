import { stepped, type LayerContext, type LayerSetup, type Values } from '../../src/index.js';
import { familyOf, type Table } from './defaults.js';
import { counter, oscillator } from './oscillator.js';

/** The features that shine.ts has the GLSL for. */
const SHINING = [
  'swept',
  'blinking',
  'tinted',
  'hueShifted',
  'tailed',
  'borrows',
  'gathered',
  'cored',
  'lined',
] as const;

export function setup(v: Values<Table>, { scope, subject, isSet }: LayerContext): LayerSetup {
  const family = familyOf(v, subject);
  const solid = subject.kind === 'solid';
  const onLine = family === 'box';
  const swept = !v.traceMap && v.traceSweep !== 'none';
  const automatic = family === 'art' && !swept;
  const textSize = (subject.content === 'text' && subject.unit) || 0;
  // What a preset does to the colour gives way to one that the user has chosen.
  const kept = (name: string): boolean => isSet(name) || !isSet('color');
  const tinted = !!(v.tintAMap || v.tintBMap || v.tintCMap);
  const artHue = v.artHue ?? +!(family === 'mapped' || onLine || tinted || isSet('color') || isSet('hueShift'));
  const features = {
    traced: !!v.traceMap || swept || automatic || onLine,
    swept,
    automatic,
    // Across text, a level sweep runs through the lines in reading order.
    along: swept ? !!textSize && v.traceSweep === 'linear' && v.traceAngle === 90 : onLine,
    solid,
    photo: family === 'photo',
    // With `materials`, the user has chosen the parts.
    emissive: !!subject.emissive && !v.materials && v.gather > 0,
    onSubject: subject.kind !== 'none',
    onLine,
    lined: onLine || v.crackle > 0,
    crackling: v.crackle > 0,
    blinking: v.blinkWave !== 'none' || !!v.blinkWaveMap,
    tinted,
    tailed: !!v.tailColor && kept('tailColor'),
    hueShifted: v.hueShift !== 0 && kept('hueShift'),
    borrows: artHue > 0,
    gathered: v.gather > 0,
    cored: v.core > 0 && !v.crackle,
    lettered: !!textSize,
    tintsDarkText: family === 'art' && !isSet('color') && !isSet('intensity'),
    keepsColors: !isSet('dim'),
    dimmed: v.dim > 0,
    // A preset darkens a photo, so that its light shows on a white page too.
    fades: !solid && (family !== 'photo' || isSet('dim')),
    crossing: v.traceSecond,
    manyVoices: v.traceUnison > 1,
  };
  const oscillators = [
    oscillator('trace', v.traceFrequency, v.traceOffset, v.traceUnisonMultiplier),
    oscillator('blink', v.blinkFrequency, v.blinkOffset, v.blinkUnisonMultiplier),
    oscillator('arc', 0.7, 0, -1.6),
    counter('tint', v.tintFrequency),
    counter('hue', v.hueShift),
  ];
  // A preset's line is sized for a card, and would swamp small letters.
  const scale = (name: string): number => (textSize && !isSet(name) ? Math.min(textSize / 110, 1) : 1);
  const stray = v.crackle * scale('crackle');
  const halo = v.halo * scale('halo');
  const lineWidth = v.lineWidth * Math.max(scale('lineWidth'), 0.6);
  const reach = features.lined && !solid ? stepped(stray + halo + lineWidth, 4) : undefined;
  const moves =
    (features.traced && v.traceFrequency) ||
    (features.blinking && v.blinkFrequency) ||
    (tinted && v.tintFrequency) ||
    features.hueShifted ||
    features.crackling;
  const shines = SHINING.some((name) => features[name]);
  return {
    features,
    glsl: shines ? scope.use('emissive-waves shine', () => import('./shine.js'))?.glsl : undefined,
    maps: automatic ? { traceMap: subject.traceMap!({ order: v.traceOrder, fill: v.traceFill }) } : {},
    uniforms: Object.assign({ artHue, textSize, stray, halo, lineWidth }, ...oscillators.map((each) => each.uniforms)),
    relief: !onLine && (features.crackling || (features.cored && family !== 'photo')),
    margin: reach,
    rim: onLine && !swept && !features.dimmed ? stepped(stray + 0.6 * halo + lineWidth, 4) : undefined,
    animate: moves
      ? (frame) => {
          for (const each of oscillators) each.advance(frame);
        }
      : undefined,
  };
}
