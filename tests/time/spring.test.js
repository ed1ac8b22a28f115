import { expect } from '@open-wc/testing';
import { readGlide } from '../../src/input/motions/grammar.js';
import { readTiming } from '../../src/input/motions/read-motion.js';
import { springEasing, springTowards } from '../../src/time/spring.js';

describe('a spring', () => {
  it('starts at 0, overshoots by its bounce and ends on 1', () => {
    for (const bounce of [0, 0.15, 0.5]) {
      const ease = springEasing(bounce);
      const curve = Array.from({ length: 1001 }, (_, i) => ease(i / 1000));
      expect(curve[0]).to.equal(0);
      expect(curve[1000]).to.be.closeTo(1, 1e-12);
      expect(Math.max(...curve)).to.be.closeTo(1 + bounce, 0.005);
    }
  });

  it('moves the same at any frame rate, and comes to rest', () => {
    const after = (seconds, fps) => {
      let state = { value: 0, velocity: 2 };
      for (let frame = 0; frame < seconds * fps; frame++)
        state = springTowards(state, 1, 1 / fps, { duration: 1, bounce: 0.3 });
      return state;
    };
    expect(after(0.5, 30).value).to.be.closeTo(after(0.5, 144).value, 1e-9);
    expect(after(2, 60)).to.eql({ value: 1, velocity: 0 });
  });

  it('is an easing of any motion and of glide', () => {
    expect(readTiming('hover', 'spring')).to.include({ duration: 0.7, bounce: 0.15 });
    expect(readTiming('pointer', 'Spring(40%) 1s')).to.include({ duration: 1, bounce: 0.4 });
    expect(readGlide('300ms spring')).to.include({ duration: 0.3, bounce: 0.15 });
    for (const text of ['spring(much)', 'spring ease', 'springy']) expect(readGlide(text), text).to.equal(undefined);
  });
});
