import { once } from '../core/once.js';

/** A CSS easing as a function from 0..1. The browser works it out, so every easing that CSS has is there. */
export const easingOf = /* @__PURE__ */ once((easing: string): ((progress: number) => number) => {
  if (easing === 'linear') return (progress) => progress;
  const effect = new KeyframeEffect(null, null, { duration: 1000, easing, fill: 'both' });
  const animation = new Animation(effect, null);
  // Tags that move in step ask for the same value.
  let [asked, answer] = [NaN, 0];
  return (progress) => {
    if (progress !== asked) {
      animation.currentTime = 1000 * (asked = progress);
      answer = effect.getComputedTiming().progress!;
    }
    return answer;
  };
});
