import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { easingOf } from '../../src/time/easing.js';
import { frac } from '../../src/time/cycles.js';
import { cyclesAt } from '../../src/time/period.js';
import { approach, Transition } from '../../src/time/transition.js';

const check = (...args) => fc.assert(fc.property(...args), { seed: 15, numRuns: 200 });
const between = (min, max) => fc.double({ min, max, noNaN: true });
/** How far two phases are apart, the shorter way round. */
const apart = (a, b) => Math.abs(frac(a - b + 0.5) - 0.5);

describe('a transition', () => {
  it('never jumps when it turns round, and always arrives', () =>
    check(fc.array(between(0, 2), { maxLength: 8 }), between(0.1, 3), between(0, 1), (waits, duration, delay) => {
      const pace = { duration, delay, ease: easingOf('ease-in-out') };
      const transition = new Transition(0);
      let now = 0;
      for (const wait of waits) {
        const before = transition.at((now += wait), pace);
        transition.aim(now, 1 - transition.target, pace);
        expect(transition.at(now, pace)).to.be.closeTo(before, 1e-9);
      }
      expect(transition.at(now + delay + duration + 1e-9, pace)).to.equal(waits.length % 2);
    }));

  it('eases as CSS does', () => {
    expect(easingOf('ease')(0.25)).to.be.closeTo(0.4085, 1e-3);
    expect([0.2, 0.3, 1].map(easingOf('steps(4)'))).to.eql([0, 0.25, 1]);
  });
});

it('a follower is where it is whatever the frame rate', () =>
  check(between(0, 0.2), between(0, 0.2), (first, second) => {
    expect(approach(approach(0, 1, first, 1), 1, second, 1)).to.be.closeTo(approach(0, 1, first + second, 1), 1e-9);
  }));

it('cycles under a period repeat, and are no faster than twice their rate', () =>
  check(between(-5, 5), between(0.5, 20), between(-1e3, 3e6), (rate, period, time) => {
    const at = (offset) => cyclesAt({ time: time + offset, period }, rate);
    expect(apart(at(0), at(period))).to.be.below(1e-6);
    expect(apart(at(0), at(0.01))).to.be.at.most(2 * Math.abs(rate) * 0.01 + 1e-6);
  }));
