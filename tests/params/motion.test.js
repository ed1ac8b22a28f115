import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readMotion, readTiming } from '../../src/input/motions/read-motion.js';
import { fromOklab, toOklab } from '../../src/params/oklab.js';

const check = (...args) => fc.assert(fc.property(...args), { seed: 15, numRuns: 200 });
const space = fc.constantFrom('', ' ', '  ', '\n\t');
const stop = fc.constantFrom(
  '0',
  '-30deg',
  '50%',
  '2rad/s',
  '0 1 0',
  'gold',
  'rgb(0 0 0 / 50%)',
  'var(--a, rgb(1, 2, 3))',
);
const kind = fc.constantFrom('hover', 'press', 'view', 'scroll', 'pointer-x', 'pointer-y', 'loop');
const easing = fc.constantFrom('ease-in', 'steps(4, end)', 'cubic-bezier(.3, -1, .7, 2)', 'linear(0, 0.8 20%, 1)');

describe('the grammar of motions', () => {
  it('gives back the stops and the timing, however they are spaced', () =>
    check(kind, fc.array(stop, { minLength: 2, maxLength: 6 }), space, fc.boolean(), (name, stops, gap, timed) => {
      const timing = timed ? '2s steps(2)' : '';
      const text = `${name.toUpperCase()}(${gap}${stops.join(`${gap},${gap}`)}${timed ? `${gap}/${gap}${timing}` : ''}${gap})`;
      expect(readMotion(text)).to.eql({ kind: name, stops, timing });
    }));

  it('reads a timing in any order, with the duration before the delay', () =>
    check(
      kind,
      fc.integer({ min: 1, max: 9999 }),
      fc.integer({ min: -9, max: 9 }),
      easing,
      fc.nat(2),
      (name, ms, delay, ease, at) => {
        const timing = readTiming(name, [`${ms}ms`, `${delay}s`].toSpliced(at, 0, ease).join(' '));
        expect(timing).to.include({ delay, easing: ease });
        expect(timing.duration).to.be.closeTo(ms / 1000, 1e-9);
      },
    ));

  it('never throws, and gives two stops or more to any motion that needs them', () => {
    const piece = fc.constantFrom(
      'hover(',
      'loop(',
      'pointer(',
      '(',
      ')',
      ',',
      '/',
      ' ',
      '1',
      '1s',
      'red',
      'constructor(',
    );
    check(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const motion = readMotion(pieces.join(''));
      if (motion) expect(motion.stops.length).to.be.within(...(motion.kind === 'pointer' ? [0, 0] : [2, 64]));
    });
  });

  it('refuses what is not a whole motion', () => {
    for (const text of ['hover(1)', 'hover(1, 2', 'hover(1, 2 / 1s / 2s)', 'pointer(1, 2)', 'wobble(1, 2)'])
      expect(readMotion(text), text).to.equal(undefined);
    for (const timing of ['1s 2s 3s', 'ease ease', '-1s', 'bouncy', 'inherit', 'steps(0)'])
      expect(readTiming('hover', timing), timing).to.equal(undefined);
    expect(readTiming('loop', '0s')).to.equal(undefined);
    expect(readMotion('pointer(/ 1s)')).to.eql({ kind: 'pointer', stops: [], timing: '1s' });
  });
});

it('a colour comes back from OKLab', () => {
  const channel = fc.double({ min: 0.01, max: 1, noNaN: true });
  check(fc.tuple(channel, channel, channel, channel), (rgba) =>
    fromOklab(toOklab(rgba)).forEach((part, i) => expect(part).to.be.closeTo(rgba[i], 1e-5)),
  );
});
