import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { packCells } from '../../src/core/pack-cells.js';
import { splitCycles } from '../../src/time/cycles.js';
import { Timeline } from '../../src/time/timeline.js';

const seeded = { seed: 30, numRuns: 200 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('Timeline', () => {
  it('agrees with adding up the time at each rate, and never jumps when the rate changes', () => {
    const step = fc.record({ wait: between(0, 1e5), rate: between(-8, 8), seek: fc.option(between(-1e6, 1e6)) });
    const agrees = fc.property(fc.array(step), (steps) => {
      const timeline = new Timeline();
      let [source, expected] = [0, 0];
      for (const { wait, rate, seek } of steps) {
        if (seek !== null) timeline.seek(source, (expected = seek));
        const before = timeline.at(source);
        timeline.setRate(rate, source);
        expect(timeline.at(source)).to.be.closeTo(before, 0);
        source += wait;
        expected += wait * rate;
        expect(timeline.at(source)).to.be.closeTo(expected, 1e-6);
      }
    });
    fc.assert(agrees, seeded);
  });
});

describe('splitCycles', () => {
  it('loses nothing of a month of cycles, forwards or backwards', () => {
    const parts = new Float32Array(3);
    const exact = fc.property(between(-1.6e7, 1.6e7), (count) => {
      splitCycles(parts, count);
      expect(parts[0] + parts[1] + parts[2]).to.be.closeTo(count, 1e-7);
      expect(parts[1]).to.be.within(0, 4095);
    });
    fc.assert(exact, seeded);
  });
});

describe('packCells', () => {
  it('keeps cells on their page, apart by the gutter, and at even corners', () => {
    const size = fc.record({ width: fc.integer({ min: 1, max: 300 }), height: fc.integer({ min: 1, max: 300 }) });
    const packs = fc.property(fc.array(size, { maxLength: 40, size: 'max' }), (cells) => {
      const [width, height, pages] = packCells(cells, 300, 2);
      const apart = (a, b) => a.page !== b.page || a.x + a.width + 2 <= b.x || a.y + a.height + 2 <= b.y;
      const placed = (a) =>
        a.x + a.width <= width && a.y + a.height <= height && a.page < pages && a.x % 2 === 0 && a.y % 2 === 0;
      return (
        Math.max(width, height) <= 300 &&
        cells.every((a) => placed(a) && cells.every((b) => a === b || apart(a, b) || apart(b, a)))
      );
    });
    fc.assert(packs, seeded);
  });
});
