import { cyclesAt, frac, stepped } from '../../src/index.js';
import type { Frame, LayerContext, LayerSetup, Preset, Subject, Values } from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

/** The rows after which flakes repeat, when no `period` asks for fewer. */
const ROWS = 64;
/** A cap reaches this many depths above its edge, and as many below. */
const CAP_REACH = 2.4;

export const defaults = (_: unknown, { solid }: Subject): Preset<typeof params> | undefined =>
  solid ? undefined : { depth: 0.045 };

/** What `depth` is a fraction of, in CSS pixels, or 0 for a picture's height. A button is too low to go by alone. */
function unitOf({ lettering, label, unit }: Subject): number {
  if (lettering) return 1.5 * unit;
  return label ? 70 + 0.7 * unit : 0;
}

export function setup(v: Values<typeof params> & { preset?: unknown }, context: LayerContext): LayerSetup {
  const { scope, subject, isSet } = context;
  const length = Math.hypot(...v.direction);
  const up = length ? v.direction.map((axis) => axis / length) : [0, 1, 0];
  const [amount, twinkle, sway, fall, rows, stagger] = [v.amount, 0, 0, 0, ROWS, 0].map((value) =>
    Float32Array.of(value),
  );
  // Rows a second. Wind, which is a slanted direction, drives the flakes faster.
  const speed = 1 + 4 * Math.abs(up[0]);
  const endless = v.sparkle || v.snowfall;
  const animate = (frame: Frame): void => {
    const { time, age, period } = frame;
    if (v.accumulate) amount[0] = v.amount * Math.min(Math.max(age / v.accumulate, 0), 1);
    twinkle[0] = frac(cyclesAt(frame, 24 / 64));
    sway[0] = frac(cyclesAt(frame, 13 / 64));
    rows[0] = period ? Math.max(1, Math.round(speed * period)) : ROWS;
    stagger[0] = period ? 0.37 : 0;
    fall[0] = rows[0] * frac(time / (period || ROWS / speed));
  };

  const { solid } = subject;
  const unit = unitOf(subject);
  const capped = v.depth > 0 && !solid;
  const edgeOnly = capped && v.amount <= 0.7;
  const reach = stepped(CAP_REACH * v.depth * (unit || scope.size.height / scope.size.pixelRatio) + 1);
  const drifts = solid ? (v.drifts ?? (isSet('color') ? 0 : 0.75)) : 0;
  // The shade of moss or ash would not suit a colour that the user has chosen.
  const recolored = /moss|ash/.test(`${v.preset}`) && isSet('color') && !isSet('fresnelColor');
  const fresnelColor = recolored ? v.color.map((value, i) => (i < 3 ? value / 2 : value)) : [...v.fresnelColor];
  // The CSS pixels by which a cap may hang over a box, and stay clear of its label.
  const clearance = subject.unit / 6;
  return {
    features: {
      rough: v.noise > 0,
      deep: v.depth > 0,
      sparkles: v.sparkle > 0,
      drifted: drifts > 0,
      rimed: v.rime,
      stroked: subject.silhouette,
      cutOut: subject.silhouette && !subject.ground,
    },
    uniforms: {
      up,
      amount,
      twinkle,
      sway,
      fall,
      rows,
      stagger,
      unit,
      drifts,
      fresnelColor,
      clearance,
      // Caps that do not suit themselves to the strokes do not suit themselves to the page either.
      pageTone: v.proportional ? pageTone(subject) : 0,
    },
    skip: [...(v.depth ? [] : (['vertex'] as const)), ...(v.snowfall ? [] : (['finish'] as const))],
    relief: true,
    margin: capped ? reach : 0,
    rim: v.snowfall
      ? undefined
      : v.rime
        ? Math.max(reach, stepped(0.34 * v.amount * unit))
        : edgeOnly
          ? reach
          : undefined,
    animate: endless || v.accumulate ? animate : undefined,
    until: endless ? undefined : v.accumulate,
  };
}
