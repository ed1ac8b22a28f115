import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { signals } from '../../src/core/signals.js';

const SIGNALS = 4;
const place = fc.nat(99);

it('a computed signal always gives what working it out afresh would', () => {
  const graphs = fc.array(fc.tuple(place, place, place), { minLength: 1, maxLength: 8 });
  const steps = fc.array(fc.tuple(fc.boolean(), place, fc.nat(2)), { minLength: 40, maxLength: 80 });
  const agrees = fc.property(graphs, steps, (graph, steps) => {
    const values = Array(SIGNALS).fill(0);
    const nodes = values.map((value) => signals.signal(value));
    // What each reads depends on a value, so its sources come and go.
    const compute = (n, read) => {
      const [test, odd, even] = graph[n - SIGNALS].map((source) => source % n);
      return read(test) % 2 ? read(odd) : (read(even) + 1) % 3;
    };
    const afresh = (n) => values[n] ?? compute(n, afresh);
    graph.forEach((_, n) => nodes.push(signals.computed(() => compute(SIGNALS + n, (source) => nodes[source].value))));
    for (const [writes, at, value] of steps) {
      if (writes) nodes[at % SIGNALS].value = values[at % SIGNALS] = value;
      else expect(nodes[at % nodes.length].value).to.equal(afresh(at % nodes.length));
    }
  });
  fc.assert(agrees, { seed: 3, numRuns: 3000 });
});

it('a reader that caught a fault reads again at each later change, until the fault is gone', () => {
  const input = signals.signal(1);
  const fussy = signals.computed(() => {
    if (input.value < 4) throw new Error('too small');
    return input.value;
  });
  const reader = signals.computed(() => {
    try {
      return fussy.value;
    } catch {
      return 'failed';
    }
  });
  expect(reader.value).to.equal('failed');
  for (const value of [2, 3]) {
    input.value = value;
    expect(reader.value).to.equal('failed');
  }
  input.value = 4;
  expect(reader.value).to.equal(4);
});
