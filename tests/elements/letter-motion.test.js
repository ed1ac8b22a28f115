import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { matchUnits } from '../../elements/letter-motion/match.js';
import { layOutText } from '../../src/subjects/text/text-vector.js';
import { unitsOf } from '../../src/subjects/text/units.js';
import { record } from '../support/tags.js';
import { expectIdle, until } from '../support/waiting.js';
import { columnsOf, inkOf, isAside, place } from './letter-motion-page.js';

describe('the units of a text', () => {
  function cut(text, by, style = {}) {
    const lettering = layOutText(text, { fontFamily: 'sans-serif', ...style }, document);
    return unitsOf(lettering, by, document).units.map((unit) => unit.text);
  }

  it('are words with their punctuation, also where there are no spaces', () => {
    expect(cut('“Hello,” (she) said.', 'word')).to.eql(['“Hello,”', '(she)', 'said.']);
    expect(cut('「東京」の夜。', 'word')).to.eql(['「東京」', 'の', '夜。']);
  });

  it('are whole graphemes', () => expect(cut('é 👨‍👩‍👧 कि', 'letter')).to.eql(['é', '👨‍👩‍👧', 'कि']));

  it('keep joined Arabic letters together', () =>
    expect(cut('مرحبا', 'letter', { direction: 'rtl' })).to.eql(['مر', 'حبا']));

  it('are lines', () => expect(cut('one two\nthree', 'line')).to.eql(['onetwo', 'three']));
});

describe('matching a changed text', () => {
  it('keeps what is the same, and a word that has grown at the end', () => {
    expect(matchUnits(['a', 'b', 'c', 'd'], ['x', 'b', 'y', 'z', 'd'])).to.eql([-1, 1, -1, -1, 3]);
    expect(matchUnits(['The', 'bil'], ['The', 'billing', 'is'])).to.eql([0, 1, -1]);
  });

  it('pairs only equal units, each once and in order', () => {
    const texts = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 9 });
    const holds = fc.property(texts, texts, (before, after) => {
      const pairs = matchUnits(before, after).flatMap((old, n) => (old < 0 ? [] : [[old, n]]));
      return pairs.every(([old, n], i) => before[old] === after[n] && (!i || old > pairs[i - 1][0]));
    });
    fc.assert(holds, { seed: 1 });
  });
});

describe('<letter-motion>', () => {
  it('plays once, and then leaves the text to the browser', async () => {
    const { tag, shot } = await place({ paused: true, 'current-time': 0, duration: 0.1 }, 'Billing pays');
    const ends = record(tag, 'ended');
    expect(inkOf(await shot())).to.equal(0);
    tag.play();
    await until(() => ends.length);
    await expectIdle();
    expect([ends.length, isAside(tag), tag.innerHTML]).to.eql([1, true, 'Billing pays']);
  });

  it('shows its words in their order', async () => {
    const { page, tag, shot } = await place({ pattern: 'fade', stagger: 1, progress: 0.5 }, '<b>One</b> <b>two</b>');
    const [first, second] = [...tag.children].map((word) => columnsOf(word, page));
    const shown = (image) => [first, second].map((area) => inkOf(image, area) > 0);
    expect(shown(await shot())).to.eql([true, false]);
    expect(shown(await shot({ order: 'backward' }))).to.eql([false, true]);
  });
});
