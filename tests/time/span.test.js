import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { fitTime, timeLeft } from '../../src/time/span.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6 });

describe("a clock's span", () => {
  it('holds every time, and a loop keeps its phase', () =>
    holds(between(0.01, 1e3), fc.boolean(), between(-3e6, 3e6), (duration, loop, time) => {
      const fitted = fitTime({ duration, loop }, time);
      const turns = (time - fitted) / duration;
      expect(fitted).to.be.within(0, duration);
      if (loop) expect(turns).to.be.closeTo(Math.round(turns), 1e-6);
    }));

  it('reaches an end after the time that is left', () =>
    holds(between(0.01, 1e3), between(0, 1), between(0.01, 9), fc.boolean(), (duration, part, speed, forwards) => {
      const [time, rate] = [duration * part, forwards ? speed : -speed];
      expect(time + rate * timeLeft({ duration, loop: false }, time, rate)).to.be.closeTo(
        forwards ? duration : 0,
        1e-9,
      );
      expect(timeLeft({ duration, loop: true }, time, rate)).to.equal(Infinity);
    }));
});
