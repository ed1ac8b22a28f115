import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { kebabCase } from 'shader-elements';
import { effects } from '../support/effects.js';
import { logged, mount } from '../support/tags.js';

/** Uniforms that were sent a value that is not finite as a 32-bit float. The calls go through unchanged. */
const spoiled = [];
const GL = WebGL2RenderingContext.prototype;
for (const method of Object.getOwnPropertyNames(GL).filter((name) => /^uniform(\d|Matrix)/.test(name))) {
  const real = GL[method];
  GL[method] = function (location, ...args) {
    const numbers = args.flatMap((value) => (typeof value === 'object' ? [...value] : +value));
    if (!numbers.every((value) => Number.isFinite(Math.fround(value))))
      spoiled.push(`${method}(${numbers.slice(0, 16)})`);
    return real.call(this, location, ...args);
  };
}

const EXTREMES = [
  '0',
  '-0',
  '-1',
  '1e38',
  '-1e999',
  '1e-45',
  'NaN',
  '0 0',
  '0 0 0',
  '1e99 -1e99',
  '1e99 0 -1e99',
  '',
  'var(--none)',
  'calc(1/0)',
];
const COLORS = [
  'transparent',
  'color(srgb 1e30 -5 none)',
  'rgb(calc(NaN) 0 0)',
  'linear-gradient(red 0%, 0%, blue 0%)',
  'var(',
  '__proto__',
];
const strings = fc.oneof(
  { arbitrary: fc.constantFrom(...EXTREMES), weight: 6 },
  fc.constantFrom(...COLORS),
  fc.string({ unit: 'binary' }),
);
/** These name files or text, or set how much work a frame is. They get a string that is parsed, but not drawn. */
const isDrawn = (name, { kind }) =>
  !/^(map|text|size)$/.test(kind) && !/^(count|detail|disabled|paused|preset)$/.test(name);

describe('no attribute string throws or puts NaN in a uniform', function () {
  // A simulation replays its last seconds for each set of values.
  this.timeout(240_000);
  for (const [name, { params }] of effects) {
    it(`<${name}>`, async () => {
      const tag = await mount(`<${name} paused current-time="1.5" style="width:24px;height:24px"></${name}>`);
      const loose = document.createElement(name);
      const entries = Object.entries(params);
      const survives = fc.asyncProperty(
        fc.array(strings, { minLength: entries.length, maxLength: entries.length }),
        async (values) => {
          entries.forEach(([property, param], i) => {
            const value = param.kind === 'gradient' && !values[i].includes('(') ? '' : values[i];
            (isDrawn(property, param) ? tag : loose).setAttribute(param.attribute ?? kebabCase(property), value);
          });
          const errors = await logged('error', () => tag.whenRendered());
          expect([...errors, ...spoiled.splice(0)]).to.eql([]);
        },
      );
      await logged('warn', () =>
        fc.assert(survives, { seed: 5, numRuns: 8, endOnFailure: true, includeErrorInReport: true }),
      );
    });
  }
});
