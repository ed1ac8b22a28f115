import { expect } from '@open-wc/testing';
import { effects, waitsForPointer } from '../support/effects.js';
import { expectLoop } from '../support/loops.js';
import { markup } from '../support/tags.js';

describe('under period="4s"', () => {
  it('there are tags to try', () => expect(effects.length).to.be.at.least(9));
  for (const [name, { definition }] of effects) {
    const presets = Object.keys(definition.presets ?? {}).filter((preset) => !waitsForPointer(name, preset));
    // Each loop of a fluid takes a thousand steps, and all its presets close it in the same way.
    for (const preset of name === 'pointer-fluid' ? ['', 'rain'] : ['', ...presets])
      it(`<${name}> ${preset} repeats with no seam`, () =>
        expectLoop(markup(name, { preset, width: 48, period: '4s', paused: true })));
  }
});
