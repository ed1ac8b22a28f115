import type { Followed, Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import type { Sampled } from '../gl/program.js';
import glsl from './mix.glsl';
import { useOffscreen } from './offscreen.js';
import { usePass } from './pass.js';
import { combine, withinBleed, type Picture } from './picture.js';

/** A part that asks for no frames while its strength is 0. */
const whileOn = (part: Omit<Picture, 'draw'>, strength: Followed<number>): Omit<Picture, 'draw'> =>
  withGetters(
    {
      periodic: part.periodic,
      exact: part.exact,
      sharp: part.sharp,
      stateBytes: part.stateBytes,
      bleed: part.bleed,
    },
    {
      animated: () => strength.current > 0 && part.animated,
      until: () => part.until,
    },
  );

/** Fades from a picture without an effect to the one with it, by `strength` times the mask's red and alpha. */
export function mixPictures(
  scope: Scope,
  without: Picture,
  withIt: Picture,
  strength: Followed<number>,
  mask?: Sampled,
): Picture {
  const [from, to] = [without, withIt].map(withinBleed);
  const [before, after] = [from, to].map((picture) => useOffscreen(scope, picture, { matched: true }));
  const pass = usePass(scope, {
    fragment: (mask ? '#define MASK\n' : '') + glsl,
    uniforms: { uWithout: before.target, uWith: after.target, uBox: after.box, uMask: mask!, uStrength: strength },
  });
  return combine([from, whileOn(to, strength)], {
    draw(frame) {
      if (!strength.current) return from.draw(frame);
      if (strength.current === 1 && !mask) return to.draw(frame);
      before.update(frame);
      after.update(frame);
      pass(frame);
    },
  });
}
