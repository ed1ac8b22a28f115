import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { difference, frames, rendered } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import { mountTwins, picturesOf } from './twins.js';

const style = (selector, property, ...values) =>
  values.map((value) => (side) => side.querySelector(selector)?.style.setProperty(property, value));
const content = (...texts) => texts.map((html) => (side) => (side.querySelector('[data-x]').innerHTML = html));

const CHANGES = [
  ...style('div', 'color', 'red', 'navy'),
  ...style('div', 'width', '150px', '280px'),
  ...style('div', 'font-size', '18px', '30px'),
  ...style('div', 'text-transform', 'uppercase', 'none'),
  ...style('div', 'text-align', 'center', 'left'),
  ...style('b', 'opacity', '0.4', '1'),
  ...style('b', 'display', 'none', 'inline-block', 'block'),
  ...style('b', 'rotate', '10deg', 'none'),
  ...style('b', 'text-decoration', 'underline', 'none'),
  ...style('b', 'background', 'gold', 'linear-gradient(red, blue)', 'none'),
  ...style('b', 'border-radius', '12px'),
  ...style('[data-x]', '-webkit-text-security', 'disc', 'none'),
  ...content(
    'Some <b>bold</b> words',
    '<b style="display: block; background: gold">A card</b>',
    '<b>One</b> <i>two</i>',
  ),
  (side) => side.querySelector('[data-x]').append(' more'),
  (side) => side.querySelector('b')?.prepend('A '),
  (side) => side.querySelector('div').prepend('So '),
  (side) => side.querySelector('div').append(side.querySelector('[data-x]')),
];

describe('a seeded walk of changes', () => {
  const walks = fc.sample(fc.array(fc.nat(CHANGES.length - 1), { minLength: 14, maxLength: 14 }), {
    seed: 25,
    numRuns: 6,
  });
  for (const [n, walk] of walks.entries())
    it(`ends in the picture of a fresh page (${n})`, async () => {
      const { both, sides } = mountTwins('<div><x>Some <b>bold</b> words</x></div>');
      const [fresh, walked] = sides;
      await rendered(both);
      for (const [step, change] of walk.entries()) {
        CHANGES[change](walked);
        await frames(step % 3);
      }
      // Parsing would join text nodes that the walk has left apart, and so shape them together.
      fresh.replaceChildren(walked.firstChild.cloneNode(true));
      await rendered(fresh);
      await eventually(async () => expect(difference(...(await picturesOf()), 2).count, `after ${walk}`).to.equal(0));
    });
});
