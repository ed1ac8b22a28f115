// From samples to the level that a motion follows.
import { springTowards, type SpringState } from '../../time/spring.js';
import { approach, type Pace } from '../../time/transition.js';
import type { Band } from './source.js';

/** Loudness is measured once in each step of this many seconds. */
export const STEP = 0.01;
/** The seconds of samples before a first step that its measurement depends on. */
export const LEAD = 0.05;

/** The RMS amplitude of each band, in a row of steps. */
export type Loudness = Record<Band, Float32Array>;

/** The steps that one measurement spans: enough for a whole wave of the lowest notes. */
const WINDOW = 3;
/** In hertz. */
const BASS_BELOW = 200;
const TREBLE_ABOVE = 3000;
/** The seconds that a level takes to rise. */
const ATTACK = 0.05;

/**
 * "Loud" is the source's own recent peak, so that quiet speech and mastered music both use the whole range. The peak
 * fades by 5 dB a second, and never counts as less than -26 dBFS, so that a room's noise stays near 0.
 */
const PEAK_FADE = 10 ** ((-5 * STEP) / 20);
const LEAST_PEAK = 0.05;
/** A band is never held to less than this share of the whole sound's peak. */
const LEAST_SHARE: Record<Band, number> = { all: 1, bass: 0.5, treble: 0.15 };
/** Anything under this share of the peak is silence. */
const GATE = 0.06;

/** A second-order Butterworth filter, in place. The coefficients are those of Robert Bristow-Johnson's EQ cookbook. */
function filter(samples: Float32Array, rate: number, cutoff: number, passes: 'low' | 'high'): void {
  const angle = 2 * Math.PI * Math.min(cutoff / rate, 0.45);
  const damping = Math.sin(angle) / Math.SQRT2;
  const sign = passes === 'low' ? 1 : -1;
  const gain = (1 - sign * Math.cos(angle)) / 2 / (1 + damping);
  const feedback1 = (-2 * Math.cos(angle)) / (1 + damping);
  const feedback2 = (1 - damping) / (1 + damping);
  let state1 = 0;
  let state2 = 0;
  for (let i = 0; i < samples.length; i++) {
    const input = gain * samples[i];
    const output = input + state1;
    state1 = 2 * sign * input - feedback1 * output + state2;
    state2 = input - feedback2 * output;
    samples[i] = output;
  }
}

function bandOf(samples: Float32Array, rate: number, cutoff: number, passes: 'low' | 'high'): Float32Array {
  const band = samples.slice();
  filter(band, rate, cutoff, passes);
  filter(band, rate, cutoff, passes);
  return band;
}

function amplitudes(samples: Float32Array, rate: number, steps: number): Float32Array {
  return Float32Array.from({ length: steps }, (_, step) => {
    const end = samples.length - Math.round((steps - 1 - step) * STEP * rate);
    const start = Math.max(0, end - Math.round(WINDOW * STEP * rate));
    let sum = 0;
    for (let i = start; i < end; i++) sum += samples[i] * samples[i];
    // A broken file's NaN would otherwise stay in every later level.
    return Math.sqrt(sum / (end - start)) || 0;
  });
}

/** The loudness of the last `steps` steps of some samples. Each is that of the moment at which its step ends. */
export const measureLoudness = (samples: Float32Array, rate: number, steps: number): Loudness => ({
  all: amplitudes(samples, rate, steps),
  bass: amplitudes(bandOf(samples, rate, BASS_BELOW, 'low'), rate, steps),
  treble: amplitudes(bandOf(samples, rate, TREBLE_ABOVE, 'high'), rate, steps),
});

/** The seconds of the past that a level depends on. A longer release is cut short. */
export const MEMORY = 6;

/**
 * The level at a time, from the loudness of the `MEMORY` seconds before it. Nothing is carried over from an earlier
 * call, so it does not matter how that time was reached. `loudnessAt` takes the time at which a step ends, in steps.
 */
export function levelAt(
  loudnessAt: (band: Band, step: number) => number,
  band: Band,
  time: number,
  { duration, delay, bounce, ease }: Pace,
): number {
  const position = (time - delay) / STEP;
  const last = Math.ceil(position - 1e-6);
  let wholePeak = 0;
  let bandPeak = 0;
  let envelope = 0;
  let before = 0;
  let state: SpringState = { value: 0, velocity: 0 };
  for (let step = last - MEMORY / STEP; step <= last; step++) {
    const amplitude = loudnessAt(band, step);
    wholePeak = Math.max(loudnessAt('all', step), wholePeak * PEAK_FADE, LEAST_PEAK);
    bandPeak = Math.max(amplitude, bandPeak * PEAK_FADE, wholePeak * LEAST_SHARE[band]);
    const target = Math.max(0, (amplitude / bandPeak - GATE) / (1 - GATE));
    const quick = bounce !== undefined || target > envelope;
    envelope = approach(envelope, target, STEP, quick ? Math.min(ATTACK, duration) : duration);
    before = state.value;
    state =
      bounce === undefined
        ? { value: envelope, velocity: 0 }
        : springTowards(state, envelope, STEP, { duration, bounce });
  }
  const level = state.value + (last - position) * (before - state.value);
  return bounce === undefined ? ease(Math.min(1, Math.max(0, level))) : level;
}
