import { expect } from '@open-wc/testing';
import { effects } from '../support/effects.js';

it('every effect tag has a contract test', async () => {
  expect(effects.length).to.be.at.least(9);
  for (const [tag] of effects) expect((await fetch(new URL(`${tag}.test.js`, import.meta.url))).ok, tag).to.equal(true);
});
