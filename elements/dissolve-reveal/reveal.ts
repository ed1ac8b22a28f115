// How much of the subject shows at a time, and the pattern that is no shader of the surface.
import {
  combine,
  cyclesAt,
  frac,
  withGetters,
  type EffectNode,
  type Frame,
  type Redraw,
  type Reveal,
  type Scope,
  type Values,
} from '../../src/index.js';
import { Gone, useDust } from '../../src/kit.js';
import { overlayOf } from './content.js';
import type { params } from './params.js';

type RevealValues = Values<typeof params>;

/** A loop rests at whole for this share of its time. */
const REST = 0.2;

/** How much each tag last showed by itself, which is where `gone` takes over. */
export const lastShown = new WeakMap<Element, number>();

const still = (presence: number): Reveal => ({ presence: () => presence, animated: false });

function byTime({ loop, duration }: RevealValues, element: HTMLElement): Reveal {
  function progressAt(frame: Frame): number {
    // Paper shows all that is only waiting to be seen.
    if (frame.urgent && !frame.exported) return 1;
    if (!loop) return Math.min(1, Math.max(0, frame.age / duration));
    const turn = frac(cyclesAt(frame, (1 - REST) / (2 * duration)));
    return Math.min(1, (1 - Math.abs(2 * turn - 1)) / (1 - REST));
  }
  function presence(frame: Frame): number {
    const progress = progressAt(frame);
    if (!frame.exported) lastShown.set(element, progress);
    return progress;
  }
  return { presence, animated: true, until: loop ? undefined : duration };
}

export function reveal(values: RevealValues, element: HTMLElement): Reveal {
  const { progress, loop } = values;
  const gone = Gone.of(element);
  if (gone?.playing) return { presence: () => gone.presence! * (progress ?? 1), animated: true };
  if (gone?.leaving) return still(0);
  if (progress !== null) return still(progress);
  // One that has been played in has appeared already, and a dialog plays as it opens.
  const appeared = (gone?.presence === 1 && !loop) || overlayOf(element);
  return appeared ? still(1) : byTime(values, element);
}

/** The pattern `dust`. Any other gives nothing here, and is drawn by the GLSL. */
export function redraw({ values, element }: EffectNode<typeof params>, scope: Scope): Redraw | undefined {
  if (values.pattern !== 'dust') return;
  const course = scope.follow(() => reveal(values, element));
  const progress = { current: 0 };
  const direction = scope.follow(() => values.rotation);
  const size = scope.follow(() => values.scale);
  const seed = scope.follow(() => values.seed);
  scope.steps.push((frame) => {
    progress.current = 1 - course.current.presence(frame);
  });
  const timing = withGetters({}, { animated: () => course.current.animated, until: () => course.current.until });
  return (picture) => {
    const dust = useDust(scope, picture, { progress, direction, size, seed });
    return combine([dust, timing], { draw: dust.draw });
  };
}
