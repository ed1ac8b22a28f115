import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { choice, color, flag, gradient, integer, number, vector } from 'shader-elements';

const seeded = { seed: 20, numRuns: 300 };

describe('reading values', () => {
  const readable = [
    [number(0), { 1.5: 1.5, '.5': 0.5, '5.': 5, '+2': 2, '-1e-2': -0.01, '−3': -3, '50%': 0.5, '50 %': 0.5 }],
    [number(0, { unit: 's' }), { '2s': 2, '250MS': 0.25, 3: 3 }],
    [number(0, { unit: 'deg' }), { '90deg': 90, '0.25turn': 90, '100grad': 90, '90°': 90 }],
    [number(0, { unit: 'hz' }), { '2hz': 2, '2 Hz': 2 }],
    [number(0, { unit: 'turn' }), { '90deg': 0.25, '25%': 0.25 }],
    [number(0, { min: 0, max: 1 }), { 7: 1, '-7': 0, '1e999': 1 }],
    [integer(0), { 2.6: 3, 0: 0 }],
    [vector([0, 0, 0]), { '1 2 3': [1, 2, 3], '1,2 , 3': [1, 2, 3], '[1, 2, 3]': [1, 2, 3], '50% 0 0': [0.5, 0, 0] }],
    [flag(), { '': true, TRUE: true, false: false, False: false, 0: false }],
    [choice('a', ['a', 'cover']), { COVER: 'cover' }],
  ];
  for (const [param, examples] of readable) {
    it(`reads ${Object.keys(examples).join(' | ')}`, () => {
      for (const [input, value] of Object.entries(examples)) expect(param.parse(input), input).to.eql(value);
    });
  }

  it('refuses what is ambiguous or in the wrong unit', () => {
    for (const input of ['1,5', '1 5', '2s', '0x10', 'NaN', 'Infinity', '1.2.3', '1constructor', NaN, {}]) {
      expect(number(0).parse(input), `${input}`).to.equal(undefined);
    }
    for (const input of ['1 2', '1,5 2,5 3,5', '1,,2'])
      expect(vector([0, 0, 0]).parse(input), input).to.equal(undefined);
    for (const input of ['ff0000', 'red;top:0', 'rgb(1 2)'])
      expect(color('red').parse(input), input).to.equal(undefined);
    for (const input of [
      'red, blurple',
      'linear-gradient()',
      'radial-gradient(red, blue)',
      'linear-gradient(red 4px, blue)',
    ]) {
      expect(gradient().parse(input), input).to.equal(undefined);
    }
  });

  it('reads back any number that JavaScript prints', () => {
    const doubles = fc.double({ min: -1e9, max: 1e9, noNaN: true });
    fc.assert(
      fc.property(doubles, (value) => number(0).parse(`${value}`) === value),
      seeded,
    );
  });

  it('gives a finite number in range, or nothing, for any text', () => {
    const numberLike = fc.string({ unit: fc.constantFrom(...'0123456789e.+-% ,', 'deg', 'turn', '999') });
    const param = number(0, { min: -3, max: 5, unit: 'deg' });
    const inRange = (value) => value === undefined || (value >= -3 && value <= 5);
    fc.assert(
      fc.property(fc.oneof(numberLike, fc.string({ unit: 'binary' })), (input) => inRange(param.parse(input))),
      seeded,
    );
  });
});
