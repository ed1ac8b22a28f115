import { expect } from '@open-wc/testing';
import { effects } from '../support/effects.js';
import { expectLoop } from '../support/loops.js';
import { markup } from '../support/tags.js';

describe('under period="4s"', () => {
  it('there are tags to try', () => expect(effects.length).to.be.at.least(9));
  for (const [name, { definition }] of effects) {
    for (const preset of ['', ...Object.keys(definition.presets ?? {})])
      it(`<${name}> ${preset} repeats with no seam`, () =>
        expectLoop(markup(name, { preset, width: 48, period: '4s', paused: true })));
  }
});
