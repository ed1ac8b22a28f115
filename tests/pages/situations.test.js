import { rendered } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import { cleanUps, SITUATIONS } from './situations.js';
import { expectTwins, mountTwins } from './twins.js';

afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

describe('wrapped content looks as it does without the tag', () => {
  for (const [name, html, css, before, change, after] of SITUATIONS)
    it(name, async () => {
      const { both, sides } = mountTwins(html, css);
      const tag = sides[1].querySelector('test-near');
      await rendered(both);
      if (before) await eventually(() => expectTwins(tag, before));
      if (!change) return;
      // From here on nothing asks the tag to draw.
      await Promise.all(sides.map(change));
      await eventually(() => expectTwins(tag, after));
    });
});
