import { stepped, type LayerContext, type LayerSetup, type Values } from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import art from './art.glsl';
import blink from './blink.glsl';
import { familyOf, isEmpty, type Table } from './defaults.js';
import line from './line.glsl';
import { counter, oscillator } from './oscillator.js';
import shine from './shine.glsl';
import sweep from './sweep.glsl';
import tint from './tint.glsl';

/** All GLSL but that of a plain pulse, which compiles sooner without it. */
const SHINE_GLSL = [sweep, art, blink, tint, line, shine].join('\n');

/** The features that need it. */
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

export function setup(v: Values<Table> & { preset?: unknown }, { subject, isSet }: LayerContext): LayerSetup {
  const family = familyOf(v, subject);
  const { solid } = subject;
  const onLine = family === 'box';
  const swept = !v.traceMap && v.traceSweep !== 'none';
  const automatic = family === 'art' && !swept;
  const textSize = subject.lettering ? subject.unit : 0;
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
    onArt: family === 'art',
    onLight: (family === 'art' || onLine) && pageTone(subject) > 0 && !isSet('intensity') && !isSet('core'),
    photo: family === 'photo',
    // With `materials`, the user has chosen the parts.
    emissive: !!subject.emissive && !v.materials && v.gather > 0,
    onSubject: !isEmpty(subject),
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
  // A preset's line is sized for a card, and would swamp small letters or a button.
  const room = onLine && v.preset ? 0.4 + subject.unit / 160 : textSize / 110;
  const scale = (name: string): number => (room && !isSet(name) ? Math.min(room, 1) : 1);
  const stray = v.crackle * scale('crackle');
  // On a light page, neon's steady halo would be a stain round a button.
  const stains = onLine && features.onLight && v.preset === 'neon';
  const halo = v.halo * scale('halo') ** (stains ? 5 : 1);
  const innerHalo = onLine && !isSet('halo') ? 0.35 : 0.6;
  const lineWidth = v.lineWidth * Math.max(scale('lineWidth'), 0.6);
  const reach = features.lined && !solid ? stepped(stray + halo + lineWidth, 4) : undefined;
  const moves =
    (features.traced && v.traceFrequency) ||
    (features.blinking && v.blinkFrequency) ||
    (tinted && v.tintFrequency) ||
    features.hueShifted ||
    features.crackling;
  // Asking for the relief also lifts a logo off its ground, so that the light keeps to the logo.
  const lifted = family === 'art' && !!subject.ground;
  const shines = SHINING.some((name) => features[name]);
  return {
    features,
    glsl: shines ? SHINE_GLSL : undefined,
    maps: automatic ? { traceMap: subject.traceMap?.({ order: v.traceOrder, fill: v.traceFill }) } : {},
    uniforms: Object.assign(
      { artHue, textSize, stray, halo, innerHalo, lineWidth },
      ...oscillators.map((each) => each.uniforms),
    ),
    relief: !onLine && (lifted || features.crackling || (features.cored && family !== 'photo')),
    // Only a map of the user's can put light beside the subject's own shape and its line.
    margin: reach ?? (v.glowMap || v.traceMap ? undefined : 0),
    rim: onLine && !swept && !features.dimmed ? stepped(stray + innerHalo * halo + lineWidth, 4) : undefined,
    animate: moves
      ? (frame) => {
          for (const each of oscillators) each.advance(frame);
        }
      : undefined,
  };
}
