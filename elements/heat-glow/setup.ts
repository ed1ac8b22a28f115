import {
  shorterSide,
  stepped,
  turning,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import { inputsOf } from './inputs.js';
import type { params } from './params.js';

/** The colours of each preset that has two sets. The coldest fades into the page, so on a light one it must be pale. */
// prettier-ignore
const COLORS: Record<string, { dark?: string; light: string }> = {
  thermal:  { light: '#ffedb0, #ffc44d, #ff7a2e, #f5264f, #b0179b, #4a1fc4' },
  ember:    { light: '#ffeab8, #ffb52e, #ff5a0a, #d61a0b, #7a0810', dark: '#4a0508, #b3130b, #ff5a0a, #ffb52e, #fff6d6' },
  infrared: { light: '#ffe6c2, #ff9d5c, #e8337c, #7a1fb8, #2a1180', dark: '#1a0b5e, #7a1fb8, #e8337c, #ff8f2e, #fff0a6' },
  smoke:    { light: '#f0dcff, #ff9fdc, #c04dff, #6a2be8, #2c1290', dark: '#3214a8, #7b3dff, #ff5fc1, #ffc9a3, #fff' },
};

export function defaults(
  { preset }: Values<typeof params> & { preset?: string | null },
  subject: Subject,
): Preset<typeof params> {
  const rectangular = subject.fillsBox && !subject.silhouette;
  // A photo is a heat map of its own, whatever the page is.
  const light = pageTone(subject) > 0 && (!rectangular || subject.label);
  return { colors: COLORS[preset ?? 'thermal']?.[light ? 'light' : 'dark'], detail: rectangular ? undefined : 0.15 };
}

/** The part of the colours that the subject itself shows. A figure keeps clear of the cold end, which fades into the page. */
function heatsOf(subject: Subject): number[] {
  const light = pageTone(subject) > 0;
  if (subject.label) return light ? [0.1, 0.62] : [0, 1];
  if (!subject.lettering) return [subject.silhouette ? 0.22 : 0, 1];
  if (light) return [0.48, 1];
  const small = Math.min(1, Math.max(0, (84 - subject.unit) / 44));
  return [0.22 + 0.28 * small, 1 - 0.26 * small];
}

/** How far smoke curls. Round a box or a small figure, curls would be as fine as hair, so there it billows. */
function curlOf({ label, solid, unit }: Subject): number {
  if (solid) return 1;
  return label ? 0 : Math.min(1, Math.max(0, (unit - 80) / 120));
}

export function setup(
  values: Values<typeof params & SurfaceParams> & { preset?: unknown },
  { scope, subject, isSet }: LayerContext,
): LayerSetup {
  const side = shorterSide(scope.size);
  const reach = (): number => values.reach ?? 3 * Math.sqrt(subject.unit);
  const smoke = values.pattern === 'smoke';
  const { solid, ground } = subject;
  const needed = reach() * (smoke ? 1.5 : 1) - (solid ? 0 : values.inset * side);
  const margin = Math.max(0, stepped(needed, 16));
  // A full glow would fill the gaps between small letters.
  const air = subject.lettering ? Math.min(1, 0.12 + subject.unit / 90) : 1;
  // On a light page it would be a stain.
  const faint = pageTone(subject) > 0 && (subject.silhouette || subject.label) && !smoke ? 0.7 : 1;
  // The thermal blue is as bright as the strokes of a small logo, and would drown them.
  const blue = pageTone(subject) < 0 && (values.preset ?? 'thermal') === 'thermal' && !isSet('colors') && !smoke;
  const clear = blue && subject.silhouette && !subject.lettering ? Math.min(1, Math.max(0.55, subject.unit / 160)) : 1;
  const outerGlow = values.outerGlow * (isSet('outerGlow') ? 1 : air * faint * clear);
  const curl = curlOf(subject);
  const leastDrift = subject.lettering ? 0.15 : 0.6;
  return {
    ...turning(values, [0.11, 0.08, -0.13, 0.21], {
      reach: reach(),
      curl,
      drift: reach() * (subject.label ? 0.3 : leastDrift + (1 - leastDrift) * curl),
      margin,
      outerGlow,
      heats: heatsOf(subject),
      ground: ground ?? [0, 0, 0],
    }),
    features: { smoke, solid, figure: subject.silhouette, grainy: values.grain > 0, grounded: !!ground },
    margin,
    skip: solid ? [] : ['emit'],
    inputs: inputsOf(scope, values, reach, ground),
  };
}
