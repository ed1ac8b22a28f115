import { expect } from '@open-wc/testing';
import { engine, screenshot } from '../support/commands.js';
import { effects } from '../support/effects.js';
import { pngUrl } from '../support/images.js';
import { frames } from '../support/tags.js';
import { ownPage, sizeOf } from './support.js';
import { differingBlocks } from './twins.js';
import { layoutOf, PAGE } from './wrapping-page.js';

const define = (view) => view.eval('import("/dist/shader-elements.js")');

describe('wrapping content in a tag', () => {
  for (const dir of ['ltr', 'rtl'])
    it(`moves nothing and looks the same at three widths, ${dir}`, async () => {
      const { frame, view, drawn } = await ownPage(`<!doctype html><html dir="${dir}">${PAGE}`, { height: 560 });
      const page = view.document;
      const resize = (width) => ((frame.width = width), frames(2));
      const plain = new Map();
      for (const width of [300, 451, 640]) {
        await resize(width);
        plain.set(width, { layout: layoutOf(page), shot: await screenshot(frame) });
      }

      await define(view);
      expect(layoutOf(page), 'before anything is drawn').to.eql(plain.get(640).layout);
      await drawn();
      for (const tag of page.querySelectorAll('uv-transform'))
        expect(tag.matches(':state(ready)') && tag.shadowRoot.querySelector('canvas').width, tag.outerHTML).to.be.above(
          8,
        );
      for (const [width, { layout, shot }] of plain) {
        await resize(width);
        await drawn();
        expect(layoutOf(page), `at ${width}`).to.eql(layout);
        expect(differingBlocks(await screenshot(frame), shot), `at ${width}`).to.eql([]);
      }
    }).timeout(120_000);
});

describe('style.css, with a script that comes late', () => {
  const SHEET = '<!doctype html><link rel="stylesheet" href="/src/style.css">';
  const sizesOf = (page) =>
    [...page.querySelectorAll('section > *')].map((tag) => `${tag.localName} ${sizeOf(tag).map(Math.round)}`);

  it('gives every bare tag the box that it will have', async () => {
    const tags = effects.map(([name]) => name).filter((name) => !name.startsWith('test-'));
    // Far from the screen, and lazy, they are never drawn.
    const { view } = await ownPage(
      `${SHEET}<section style="margin-top: 9000px">${tags.map((name) => `<${name} loading="lazy"></${name}>`).join('')}</section>`,
    );
    const before = sizesOf(view.document);
    await define(view);
    expect(sizesOf(view.document)).to.eql(before);
  });

  it('lets nothing shift', async () => {
    const src = pngUrl(8, 4, () => [0, 0, 255]);
    const size = engine === 'chromium' ? 'width="120" height="40"' : 'style="width: 120px; height: 40px"';
    const { view, drawn } = await ownPage(`${SHEET}
      <h1>A <uv-transform text="headline in an attribute, on two lines"></uv-transform> here</h1>
      <uv-transform src="${src}" ${size}><uv-transform></uv-transform></uv-transform>
      <uv-transform><div style="padding: 8px; background: gold">A card</div></uv-transform><p>The <uv-transform>end</uv-transform></p>`);
    const places = () =>
      [...view.document.querySelectorAll('h1, p, div, [src]')].map((each) =>
        JSON.stringify(each.getBoundingClientRect()),
      );
    const shifts = [];
    if (engine === 'chromium')
      new view.PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({
        type: 'layout-shift',
        buffered: true,
      });
    await frames(3);
    const before = places();
    await define(view);
    expect(places(), 'at once').to.eql(before);
    await drawn();
    await frames(3);
    expect(places()).to.eql(before);
    expect(shifts.map(({ value }) => value)).to.eql([]);
  });
});
