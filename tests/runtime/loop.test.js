import { expect } from '@open-wc/testing';
import { configure } from 'shader-elements';
import { census, growth, loseContext, sleep } from '../support/gl-census.js';
import { pngUrl } from '../support/images.js';
import { difference, expectSame, markup, mount, pixels, pixelsWith, rendered } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

// Without a GPU the library would copy, and these tests would never see the other presenter.
configure({ presenter: 'share' });

const route = pngUrl(32, 32, (x) => [x * 8, 0, 255]);
const picture = pngUrl(32, 32, (x, y) => [x * 8, y * 8, 99]);
const mixed = (attributes) => [
  markup('orbit-ring', { width: 32, ...attributes }),
  markup('emissive-waves', {
    width: 32,
    'trace-map': route,
    'trace-in-softness': 1,
    'trace-out-softness': 1,
    'trace-in-width': 1,
    'trace-out-width': 1,
    ...attributes,
  }),
  markup('uv-transform', { width: 32, src: picture, 'scroll-map': pngUrl(1, 1, () => [255, 255, 255]), ...attributes }),
  markup(
    'emissive-waves',
    { width: 32, src: picture, 'hue-shift': 0.21, color: 'red', ...attributes },
    '<uv-transform></uv-transform>',
  ),
];

describe('the frame loop', () => {
  it('makes no context until something draws', () => expect(census.contexts).to.eql([]));

  it('keeps 200 mixed tags alive on one context, with one program and one upload for each distinct thing', async () => {
    let page;
    const { links, uploads } = await growth(
      async () => (page = await mount(`<div>${mixed({ quality: 'fixed' }).join('').repeat(50)}</div>`)),
    );
    expect([census.contexts.length, links, uploads]).to.eql([1, 4, 3]);
    const tags = [...page.children];
    const before = tags.map((tag) => pixels(tag));
    tags.forEach((tag, i) => expectSame(pixels(tag), before[i % 4], `twin ${i}`));
    await sleep(150);
    await rendered(page);
    expect(tags.filter((tag, i) => difference(pixels(tag), before[i]).worst > 0)).to.have.length(200);
  });

  it('draws nothing and asks for no frames while tags are paused, still, off-screen or hidden', async () => {
    const styles = ['position:absolute;top:3000px', 'display:none', 'visibility:hidden'];
    const page =
      await mount(`<div>${mixed({ paused: true }).join('')}${styles.map((style) => mixed({ style })[0]).join('')}
      <orbit-ring speed="0"></orbit-ring><orbit-ring playback-rate="0"></orbit-ring>${markup('emissive-waves', { 'glow-map': picture })}</div>`);
    await expectIdle();
    const { draws } = census;
    page.querySelector('[style*=visibility]').style.visibility = '';
    await eventually(() => expect(census.draws).to.be.above(draws));
  });

  it('compiles and uploads nothing for a change of number, colour or flag', async () => {
    const tag = await mount(mixed({ paused: true })[1]);
    const change = () => pixelsWith(tag, { traceRatio: 0.9, color: 'red', blinkInvert: true, traceInEasing: 'linear' });
    expect(await growth(change)).to.include({ links: 0, uploads: 0, draws: 1 });
  });

  it('shows the same pixels after a context loss, and keeps them during it', async () => {
    const page = await mount(`<div>${mixed({ paused: true, 'current-time': 3 }).join('')}</div>`);
    // A tag that was drawn alone shows the drawing buffer itself, which no script can read during a loss.
    await rendered(page);
    const expectAll = (before) => [...page.children].forEach((tag, i) => expectSame(pixels(tag), before[i]));
    const before = [...page.children].map((tag) => pixels(tag));
    const restore = await loseContext();
    await rendered(page);
    expectAll(before);
    expect((await growth(() => restore().then(() => rendered(page)))).draws).to.equal(4);
    expectAll(before);
  });

  it('answers whenRendered() for an off-screen tag whose value loops', async () => {
    const tag = await mount('<orbit-ring width="32" glow="loop(0, 1 / 2s)" style="position:absolute;top:3000px">');
    expect(pixels(tag).data.some((value) => value > 0)).to.equal(true);
    await expectIdle();
  });

  it('draws no more often than fps allows', async () => {
    await mount('<orbit-ring width="32" fps="5"></orbit-ring>');
    const [start, { draws }] = [performance.now(), census];
    await eventually(() => expect(census.draws - draws).to.be.at.least(4));
    expect(census.draws - draws).to.be.at.most(Math.ceil((performance.now() - start) / 196) + 1);
  });

  it('draws a moving tag within the pixel ratio cap and the page budget, and sharp at rest', async () => {
    const tag = await mount(
      `<orbit-ring width="200" quality="fixed" max-pixel-ratio="${devicePixelRatio / 2}"></orbit-ring>`,
    );
    expect(pixels(tag).width).to.equal(100 * devicePixelRatio);
    configure({ pixelBudget: 40 * 40 });
    try {
      await eventually(() => expect(pixels(tag).width).to.equal(40));
      expect((await pixelsWith(tag, { paused: true })).width).to.equal(200 * devicePixelRatio);
    } finally {
      configure({ pixelBudget: 4096 * 4096 });
    }
  });

  it('leaves a tag that stops or scrolls away holding only its own pixels', async () => {
    const page = await mount(`<div>${mixed({ quality: 'fixed' }).join('')}</div>`);
    const [stopped, gone] = page.children;
    stopped.pause();
    gone.style.cssText = 'position:absolute;top:3000px';
    for (const tag of [stopped, gone])
      await eventually(() => expect(tag.shadowRoot.querySelector('canvas').width).to.equal(32 * devicePixelRatio));
  });
});
