import { expect, fixtureSync } from '@open-wc/testing';
import { watchPage } from '../../src/dom/watch.js';
import { frames } from '../support/tags.js';

it('asks a watcher only a few times in a burst of events, and has it compare after each burst', async () => {
  const element = fixtureSync('<div></div>');
  const calls = { needed: 0, check: 0 };
  const watch = watchPage({ element, needed: () => ++calls.needed > 0, check: () => ++calls.check < 0 });
  try {
    for (let burst = 0; burst < 3; burst++) {
      await frames(2);
      Object.assign(calls, { needed: 0, check: 0 });
      for (let n = 0; n < 500; n++) element.dispatchEvent(new Event('load'));
      expect(calls.needed).to.be.within(1, 100);
      await frames(1);
      expect(calls.check).to.be.above(0);
    }
  } finally {
    watch.stop();
  }
});
