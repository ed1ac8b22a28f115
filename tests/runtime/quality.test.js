import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Beat } from '../../src/runtime/quality/beat.js';
import { Cost } from '../../src/runtime/quality/cost.js';
import { Governor } from '../../src/runtime/quality/governor.js';
import { fairShare } from '../../src/runtime/quality/policy.js';

it('shares a budget so that the sum keeps to it and no smaller tag gives way first', () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 1 }),
      fc.integer({ min: 1, max: 2e7 }),
      (sizes, budget) => {
        const share = fairShare(sizes, budget);
        const total = (cap) => sizes.reduce((sum, size) => sum + Math.min(size, cap), 0);
        expect(total(share)).to.be.closeTo(Math.min(budget, total(Infinity)), 1e-3);
      },
    ),
    { seed: 20 },
  ));

it('has a costly tag give way in resolution where it may, and then in rate', () => {
  const after = (seconds, mayShrink, stalled) => {
    const cost = new Cost();
    for (const each of seconds) cost.measured(each, 1, mayShrink, false, stalled);
    return [cost.scale, +cost.interval.toFixed(2)];
  };
  expect(after([0.002, 0.002], true), 'cheap').to.eql([1, 0]);
  expect(after([0.002, 0.5], true), 'held up once').to.eql([1, 0]);
  expect(after([0.048, 0.048], true), 'costly').to.eql([0.5, 0]);
  expect(after([0.8, 0.8], true), 'very costly').to.eql([0.25, 0.25]);
  expect(after([0.8], true, 1), 'as long as the page has stalled').to.eql([0.25, 0.25]);
  expect(after([0.1], true, 1), 'not what stalled the page').to.eql([1, 0]);
  expect(after([0.048, 0.048], false), 'fixed').to.eql([1, 0.24]);
});

describe('the scale for the whole page', () => {
  /** Runs for `seconds`, with `frameTime(scale)` seconds between frames, and gives the scale of every frame. */
  function run(state, seconds, frameTime, toBlame = true) {
    const scales = [];
    for (const end = state.now + seconds; state.now < end; scales.push(state.governor.scale)) {
      const gap = Math.max(1 / 60, frameTime(state.governor.scale));
      state.now += gap;
      state.governor.tick(state.now, gap, toBlame);
    }
    return scales;
  }
  const fresh = () => ({ governor: new Governor(), now: 1 });
  const share = (scales, scale) => scales.filter((each) => each === scale).length / scales.length;
  const heavy = (scale) => 0.08 * scale * scale;

  it('goes down under sustained load, stays there, and recovers when the load ends', () => {
    const state = fresh();
    run(state, 10, heavy);
    expect(share(run(state, 120, heavy), 0.5)).to.be.above(0.9);
    expect(run(state, 80, () => 0).at(-1)).to.equal(1);
  });

  it('ignores one slow moment', () => {
    const state = fresh();
    expect(share([...run(state, 3, () => 0), ...run(state, 0.4, () => 0.5), ...run(state, 5, () => 0)], 1)).to.equal(1);
  });

  it('never moves on a 30 Hz display where the tags are cheap', () => {
    expect(
      share(
        run(fresh(), 300, () => 1 / 30, false),
        1,
      ),
    ).to.equal(1);
  });

  it('tries only once where a smaller picture is no faster, and still answers real load', () => {
    const state = fresh();
    run(state, 5, () => 1 / 30);
    state.governor.reset();
    expect(
      share(
        run(state, 300, () => 1 / 30),
        1,
      ),
    ).to.equal(1);
    expect(run(state, 4, heavy).at(-1)).to.be.below(1);
  });
});

it('spaces skipped frames evenly on any display, whatever its phase and jitter', () => {
  const display = fc.record({
    hertz: fc.constantFrom(30, 59.94, 60, 120),
    start: fc.double({ min: 0, max: 1000, noNaN: true }),
    jitter: fc.array(fc.double({ min: -5e-4, max: 5e-4, noNaN: true }), { minLength: 7, maxLength: 7 }),
    rate: fc.constantFrom(15, 30),
  });
  const even = fc.property(display, ({ hertz, start, jitter, rate }) => {
    const beat = new Beat();
    const drawn = [];
    for (let frame = 0, last = -Infinity; frame < 1200; frame++) {
      beat.tick(start + frame / hertz + jitter[frame % 7]);
      if (beat.waitAfter(last, 1 / rate)) continue;
      last = beat.now;
      if (frame > 60) drawn.push(frame);
    }
    const gaps = new Set(drawn.slice(1).map((frame, n) => frame - drawn[n]));
    expect([...gaps]).to.eql([Math.round(hertz / rate)]);
  });
  fc.assert(even, { seed: 32, numRuns: 100 });
});
