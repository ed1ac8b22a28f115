// A damped spring, solved exactly, so that it moves the same at any frame rate.

export interface Spring {
  /** Seconds until it has all but settled. */
  readonly duration: number;
  /** How far it overshoots, as a share of the way. */
  readonly bounce: number;
}

export interface SpringState {
  readonly value: number;
  /** Per second. */
  readonly velocity: number;
}

/** After `duration`, its swing has shrunk to e^-6, which is a quarter of one percent. */
const DECAY = 6;
const CLOSE_ENOUGH = 5e-4;

function swing({ value, velocity }: SpringState, target: number, elapsed: number, spring: Spring): SpringState {
  const decay = DECAY / spring.duration;
  // Half a swing takes π / frequency, and leaves `bounce` of the distance.
  const frequency = (decay * Math.PI) / -Math.log(Math.max(spring.bounce, 1e-9));
  const cosPart = value - target;
  const sinPart = (velocity + decay * cosPart) / frequency;
  const fade = Math.exp(-decay * elapsed);
  const cos = Math.cos(frequency * elapsed);
  const sin = Math.sin(frequency * elapsed);
  const offset = fade * (cosPart * cos + sinPart * sin);
  return { value: target + offset, velocity: fade * frequency * (sinPart * cos - cosPart * sin) - decay * offset };
}

/** Where a value on a spring is `elapsed` seconds later. It comes to rest exactly on its target. */
export function springTowards(state: SpringState, target: number, elapsed: number, spring: Spring): SpringState {
  const atRest = { value: target, velocity: 0 };
  if (spring.duration === 0) return atRest;
  const next = swing(state, target, elapsed, spring);
  const left = Math.abs(next.value - target) + (Math.abs(next.velocity) * spring.duration) / DECAY;
  return left < CLOSE_ENOUGH ? atRest : next;
}

/** A spring that is let go at 0, as an easing that ends exactly on 1. */
export function springEasing(bounce: number): (progress: number) => number {
  const at = (progress: number): number => swing({ value: 0, velocity: 0 }, 1, progress, { duration: 1, bounce }).value;
  const shortfall = 1 - at(1);
  return (progress) => at(progress) + progress * shortfall;
}
