import type { Preset, Subject, SurfaceParams, Values } from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

export type Table = typeof params & SurfaceParams;

/** `mapped` follows the plain formulas. `art` has a silhouette to route light along, and a `photo` has none. */
export type Family = 'mapped' | 'box' | 'solid' | 'art' | 'photo';

/** There is no subject, and the maps alone make the picture. */
export const isEmpty = (subject: Subject): boolean => !subject.solid && !subject.fillsBox && !subject.silhouette;

export function familyOf(v: Values<Table>, subject: Subject): Family {
  if (v.glowMap || v.traceMap || isEmpty(subject)) return 'mapped';
  if (subject.label) return 'box';
  if (subject.solid) return 'solid';
  return subject.silhouette ? 'art' : 'photo';
}

/** Each preset's `dim` and `bloom`. Unlit text stays legible, and a box keeps its content and has a halo instead. */
// prettier-ignore
const AMBIENCE: Record<string, [dim: number, bloom: number]> = {
  neon:      [0.4,  1.2],
  circuit:   [0.35, 1.2],
  heartbeat: [0.3,  1.2],
  scanner:   [0.3,  1],
  comet:     [0.35, 1.1],
  beam:      [0,    0.8],
  electric:  [0,    0],
};

type PresetValues = Values<Table> & { preset?: string | null };

function defaultsOf(family: Family, v: PresetValues, subject: Subject): Preset<Table> {
  const [dim, bloom] = AMBIENCE[v.preset!] ?? [];
  // White light added to black or white artwork would erase it or not show, so there it is a colour that covers.
  const azure = { color: '#0af', cover: 1 };
  if (family === 'mapped') return { dim, bloom, ...(!subject.fillsBox && subject.silhouette && !v.glowMap && azure) };

  // A pulse that has been shaped by hand is drawn as it is.
  const shaped = !v.preset && (v.traceInWidth !== 0.5 || v.traceOutWidth !== 0.5);
  const soft = !shaped && { traceInSoftness: 1, traceOutSoftness: 1 };
  if (family === 'box') return { ...azure, ...soft, traceFrequency: 0.25, traceInWidth: 0.2, traceOutWidth: 0.8 };
  const lit = { ...azure, ...soft, dim, bloom, gather: +(!shaped && v.traceAmount > 0 && v.traceSweep === 'none') };
  if (family === 'art') {
    const text = subject.lettering && { traceOrder: 'sequence', traceFrequency: 0.35 };
    // A bare tag's pulse on a logo is longer, and glows where the page is dark enough to show that.
    const logo = !subject.lettering &&
      !v.preset &&
      !shaped && { traceOutWidth: 0.85, bloom: pageTone(subject) < 0 ? 0.7 : 0 };
    // On a light page, bloom only blurs a figure's outline. White letters that were dimmed far would be grey.
    const ambience =
      pageTone(subject) > 0 ? { bloom: bloom && bloom / 6 } : subject.lettering && { dim: dim && dim / 3 };
    return { ...lit, ...ambience, ...text, ...logo, traceSecond: true };
  }
  // A blink that has been asked for by itself needs no pulse, and nor does a sweep need another.
  const plain = !v.preset && (v.traceSweep !== 'none' || v.blinkWave !== 'none' || !!v.blinkWaveMap);
  const sweep = !plain && {
    gather: 1,
    traceSweep: 'linear',
    traceAngle: family === 'solid' ? 20 : 115,
    traceFrequency: 0.3,
    traceInWidth: 0.25,
    traceOutWidth: 0.9,
  };
  // Bloom from a whole photo or model would veil it.
  const broad = { ...lit, ...sweep, bloom: bloom && bloom / 2 };
  return family === 'solid' ? { ...broad, cover: 0.8 } : { ...broad, color: 'white', cover: 0.5 };
}

export function defaults(v: PresetValues, subject: Subject): Preset<Table> {
  const family = familyOf(v, subject);
  // Across the wide strokes of a figure, a short head would be a seam.
  const head = v.preset === 'comet' && { traceInWidth: family === 'art' ? 0.4 : 0.06 };
  return { ...defaultsOf(family, v, subject), ...head };
}
