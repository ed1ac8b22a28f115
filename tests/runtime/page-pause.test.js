import { expect } from '@open-wc/testing';
import { configure } from 'shader-elements';
import { expectSame, mount, pixels, record, rendered } from '../support/tags.js';
import { expectIdle, until } from '../support/waiting.js';

describe('configure({ paused })', () => {
  afterEach(() => configure({ paused: false }));

  it('holds tags, clocks and looping values where they are, and lets them go on from there', async () => {
    const page = await mount(`<div>
      <orbit-ring width="32"></orbit-ring>
      <orbit-ring width="32" speed="0" glow="loop(0, 1 / 1s)"></orbit-ring>
      <effect-clock><orbit-ring width="32"></orbit-ring></effect-clock>
      <orbit-ring width="32" paused></orbit-ring></div>`);
    const tags = [...page.querySelectorAll('orbit-ring')];
    const times = () => tags.map((tag) => tag.currentTime);
    const pauses = record(tags[0], 'pause');
    const held = times();
    configure({ paused: true });
    tags[0].play();
    await expectIdle();
    expect([tags[0].paused, tags[0].hasAttribute('paused'), pauses.length]).to.eql([true, false, 1]);
    configure({ paused: false });
    times().forEach((time, n) => expect(time).to.be.closeTo(held[n], 1e-9));
    await until(() => times().every((time, n) => n === 3 || time > held[n]));
    expect(tags[3].paused).to.equal(true);
  });

  it('shows the still of a tag that arrives meanwhile, and the end of its reveal', async () => {
    configure({ paused: true });
    const reveal = (progress) => `<dissolve-reveal width="32" height="32" progress="${progress}"></dissolve-reveal>`;
    const page = await mount(`<div>${reveal('view(0, 1 / 100s)')}${reveal(1)}</div>`);
    await rendered(page);
    await expectIdle();
    expectSame(pixels(page.firstChild), pixels(page.lastChild));
  });
});
