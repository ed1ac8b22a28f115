import { once } from '../core/once.js';

/** Between this many samples a curve is straight to a small part of a pixel or a colour's level. */
const SAMPLES = 512;

/** A CSS easing as a function from 0..1. The browser works it out, so every easing that CSS has is there. */
export const easingOf = /* @__PURE__ */ once((easing: string): ((progress: number) => number) => {
  if (easing === 'linear') return (progress) => progress;
  const effect = new KeyframeEffect(null, null, { duration: 1000, easing, fill: 'both' });
  const animation = new Animation(effect, null);
  const exact = (progress: number): number => {
    animation.currentTime = 1000 * progress;
    return effect.getComputedTiming().progress!;
  };
  // These can jump.
  if (/^(step|linear)/i.test(easing)) return exact;
  const samples = Float64Array.from({ length: SAMPLES + 1 }, (_, i) => exact(i / SAMPLES));
  return (progress) => {
    const along = SAMPLES * Math.min(1, Math.max(0, progress));
    const before = Math.min(SAMPLES - 1, Math.floor(along));
    return samples[before] + (along - before) * (samples[before + 1] - samples[before]);
  };
});
