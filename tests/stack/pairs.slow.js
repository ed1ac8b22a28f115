// Any two effects share one program, so a name that both define would stop it from compiling.
import { expect } from '@open-wc/testing';
import { effects } from '../support/effects.js';
import { pngUrl } from '../support/images.js';
import { coverage, logged, markup, mount, pixels } from '../support/tags.js';

const stackable = effects.filter(([, { definition }]) => definition.kind).map(([tag]) => tag);
const isBackground = (tag) => customElements.get(tag).definition.kind === 'background';
const takesFile = (tag) => !isBackground(tag) && 'src' in customElements.get(tag).params;
const logo = pngUrl(16, 16, (x, y) => [x * 16, y * 16, 160, Math.hypot(x - 7.5, y - 7.5) < 7 ? 255 : 0]);

describe('every pair of a background, a material or a filter with another compiles and draws', () => {
  it('finds tags of all three kinds', () =>
    expect(effects.map(([, { definition }]) => definition.kind)).to.include.members([
      'background',
      'material',
      'filter',
    ]));

  // A stack sorts its effects by kind and their GLSL is the same either way round, so one order stands for both.
  stackable.forEach((first, n) => {
    for (const second of stackable.slice(n)) {
      it(`<${first}> with <${second}>`, async () => {
        const [outer, inner] = takesFile(first) ? [first, second] : [second, first];
        const attributes = {
          width: 16,
          height: 16,
          paused: true,
          'current-time': 1.7,
          ...(takesFile(outer) && { src: logo }),
        };
        let tag;
        const errors = await logged('error', async () => (tag = await mount(markup(outer, attributes, markup(inner)))));
        expect(errors, 'errors').to.eql([]);
        expect(getComputedStyle(tag.firstElementChild).display, 'it is a layer').to.equal('contents');
        expect(coverage(pixels(tag)), 'coverage').to.be.above(0.05);
      });
    }
  });
});
