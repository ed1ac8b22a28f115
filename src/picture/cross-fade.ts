// A loop for a picture that does not repeat by itself.
import { blankFrame, copyFrame, type Frame } from '../core/frame.js';
import type { Gate, Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { Program } from '../gl/program.js';
import { frac } from '../time/cycles.js';
import { mixPictures } from './mix.js';
import { combine, type Picture } from './picture.js';

/** The share of a period over which its start fades in from the time just after its end. */
const FADE = 0.25;

/**
 * Draws the picture at its time within the period. Near the start it also draws it one period later, which is where it
 * was going at the end, and fades across. Parts that are periodic are the same in both. One-offs keep their age.
 */
export function closeLoop(
  scope: Scope,
  picture: Picture,
  plan: (scope: Scope) => Picture | undefined,
): Picture | undefined {
  // A video, or a shader with feedback, cannot be at two times at once, so the later time gets a plan of its own.
  const child = scope.gates.some((gate) => !(gate instanceof Program)) ? scope.child('later') : undefined;
  const later = child ? plan(child) : picture;
  scope.loading ||= !!child?.loading;
  if (!later) return;
  const steps = scope.steps.splice(0);
  const gates = scope.gates.splice(0);
  const shifted = blankFrame();
  const shift = (frame: Frame, periods: number): Frame => {
    const { time, period } = frame;
    copyFrame(shifted, frame).time = period ? period * (frac(time / period) + periods) : time;
    return shifted;
  };
  const shareOfLater = ({ time, period }: Frame): number => {
    const repeats = !period || (picture.periodic && !scope.moving);
    const left = repeats ? 0 : Math.max(0, 1 - frac(time / period) / FADE);
    return left * left * (3 - 2 * left);
  };
  const shiftGate = (gate: Gate, periods: number): Gate =>
    withGetters(
      {
        ready(frame) {
          if (!periods || shareOfLater(frame)) return gate.ready(shift(frame, periods));
          gate.idle?.();
          return true;
        },
        idle: () => gate.idle?.(),
      },
      { moving: () => gate.moving },
    );
  scope.gates.push(
    ...gates.map((gate) => shiftGate(gate, 0)),
    ...(child?.gates ?? []).map((gate) => shiftGate(gate, 1)),
  );

  const at = (part: Picture, before: typeof steps, periods: number): Picture =>
    combine([part], {
      draw(frame) {
        const moment = shift(frame, periods);
        for (const step of before) step(moment);
        part.draw(moment);
      },
    });
  const share = { current: 0 };
  const mixed = mixPictures(scope, at(picture, steps, 0), at(later, child?.steps ?? steps, 1), share);
  return combine([picture], {
    maxPixelRatio: picture.maxPixelRatio,
    draw(frame) {
      share.current = shareOfLater(frame);
      mixed.draw(frame);
    },
  });
}
