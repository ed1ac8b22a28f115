import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { requests, serve } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { expectColor, markup, mount, pixels, record } from '../support/tags.js';

const LIME = pngBytes(8, 8, () => [0, 255, 0]);
const expectLime = (tag) => expectColor(pixels(tag).at(4, 4), [0, 255, 0, 255]);

describe('the request for an image', () => {
  it('succeeds after a plain <img> has cached the file without CORS headers', async () => {
    const options = { crossOrigin: true, corsWhenAsked: true, headers: { 'cache-control': 'max-age=3600' } };
    const src = await serve('cached.png', LIME, options);
    await Object.assign(new Image(), { src }).decode();
    expectLime(await mount(markup('uv-transform', { src, width: 8 })));
  });

  it("keeps a child's referrer policy", async () => {
    const src = await serve('private.png', LIME);
    expectLime(await mount(`<uv-transform><img referrerpolicy="no-referrer" src="${src}"></uv-transform>`));
    expect((await requests('private.png')).map(({ headers }) => headers.referer)).eql([undefined, undefined]);
  });

  it("carries a child's credentials", async () => {
    // Cookies do not tell ports apart, so the second origin gets this one if credentials are sent.
    document.cookie = 'member=yes; path=/served';
    const headers = { 'access-control-allow-origin': location.origin, 'access-control-allow-credentials': 'true' };
    const src = await serve('members.png', LIME, { crossOrigin: true, headers });
    const modes = [];
    const { fetch } = window;
    window.fetch = (url, init) => (url === src && modes.push(init.credentials), fetch(url, init));
    try {
      expectLime(await mount(`<uv-transform><img crossorigin="use-credentials" src="${src}"></uv-transform>`));
    } finally {
      window.fetch = fetch;
      document.cookie = 'member=; path=/served; max-age=0';
    }
    expect(modes).eql(['include']);
    const cookies = (await requests('members.png')).map(({ headers }) => headers.cookie);
    expect(cookies).eql([cookies[0], cookies[0]]);
  });
});

describe('the progress event', () => {
  it("counts the bytes of all of a tag's files, for each tag that waits for them", async () => {
    const mask = pngBytes(30, 30, (x, y) => [x, y, x * y]);
    const [src, blinkMask] = [await serve('a.png', LIME), await serve('b.png', mask, { chunked: true })];
    const page = fixtureSync(
      `<div>${markup('emissive-waves', { src, 'blink-mask': blinkMask, width: 8 }).repeat(2)}</div>`,
    );
    const heard = [...page.children].map((tag) => record(tag, 'progress'));
    for (const tag of page.children) await tag.whenRendered();
    const bytes = LIME.length + mask.length;
    for (const events of heard) {
      expect(events[0]).include({ lengthComputable: false, total: 0 });
      expect(events.at(-1)).include({ lengthComputable: true, loaded: bytes, total: bytes });
    }
  });
});
