import { expect, fixtureSync } from '@open-wc/testing';
import { release, requests, serve, servedPath } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { frames, logged, mount, record } from '../support/tags.js';
import { until } from '../support/waiting.js';
import { BLUE, expectMoving, GREEN, RED, showsPatch, sizeOf } from './support.js';

const patchBytes = (color, width = 40) => pngBytes(width, 40, (x, y) => (x < width / 2 && y < 20 ? [0, 0, 0] : color));
const requested = (name) => until(async () => (await requests(name)).length);

describe('a file that fails', () => {
  /** Noise does not compress, so half of this file is half of its rows. */
  const noisy = pngBytes(64, 64, (x, y) => [(x * y * 97) % 251, (x ** 3 + y * 31) % 241, (y ** 3 + x) % 239]);
  const failures = {
    'a 404': [() => location.origin + servedPath('missing.png'), /404/],
    'a server error': [() => serve('busy.png', 'Busy', { status: 503 }), /503/],
    'an HTML error page served as a model': [() => serve('tree.glb', '<!DOCTYPE html><h1>Not here</h1>'), /web page/],
    'a download that breaks off': [() => serve('cut.png', noisy, { truncate: 2000 }), /broke off|request failed/],
    'a PNG file that was cut short': [() => serve('half.png', noisy.subarray(0, noisy.length / 2)), /damaged/],
    'a GLB file that was cut short': [
      () => serve('half.glb', 'glTF\x02\0\0\0\0\x10\0\0\0\x08\0\0JSON{"asset"'),
      /cut|truncated|short|damaged/,
    ],
    'an empty file': [() => serve('empty.png', ''), /empty/],
    'a file on another origin without CORS': [() => serve('far.png', noisy, { crossOrigin: true }), /CORS/],
  };
  for (const [name, [address, cause]] of Object.entries(failures))
    it(`${name}: one error names the URL and the cause, and the neighbours carry on`, async () => {
      const [url, good] = [await address(), await serve('good.png', patchBytes(BLUE))];
      let page, errors;
      const lines = await logged('error', async () => {
        page = fixtureSync(`<div><rim-light width="40" src="${url}"></rim-light>
          <uv-transform width="40" src="${good}"></uv-transform><test-patch pulse></test-patch></div>`);
        const [broken, picture, moving] = page.children;
        errors = record(broken, 'error');
        await broken.whenRendered();
        await Object.assign(broken, { width: 50 }).whenRendered();
        await showsPatch(picture, BLUE);
        await expectMoving(moving);
      });
      expect(errors.map(({ message }) => message)).to.eql(lines);
      expect(lines).to.have.length(1);
      expect(lines[0]).to.contain(url);
      expect(lines[0].replace(url, '')).to.match(cause);
      expect(sizeOf(page.firstElementChild)).to.eql([50, 50]);
    });

  it('leaves a child image from another origin without CORS showing', async () => {
    const src = await serve('far-child.png', patchBytes(BLUE), { crossOrigin: true });
    let tag;
    const lines = await logged(
      'error',
      async () => (tag = await mount(`<uv-transform><img src="${src}"></uv-transform>`)),
    );
    expect(lines).to.have.length(1);
    await showsPatch(tag.firstElementChild, BLUE);
  });

  it('is no failure once the other origin sends CORS headers, also through a redirect', async () => {
    const headers = { 'access-control-allow-origin': '*' };
    const location = await serve('open.png', patchBytes(GREEN), { crossOrigin: true, headers });
    const src = await serve('moved.png', '', { status: 302, headers: { location } });
    await showsPatch(await mount(`<uv-transform width="40" src="${src}"></uv-transform>`), GREEN);
  });
});

describe('files that arrive out of order', () => {
  async function waitingFor(name, body, options) {
    const tag = fixtureSync(
      `<uv-transform width="40" src="${await serve(name, body, { hold: true, ...options })}"></uv-transform>`,
    );
    const [loads, errors] = [record(tag, 'load'), record(tag, 'error')];
    await requested(name);
    return { tag, counts: () => [loads.length, errors.length] };
  }

  for (const status of [200, 404])
    it(`show the newest src, whatever an older one answers later (${status})`, async () => {
      const { tag, counts } = await waitingFor(`slow-${status}.png`, patchBytes(RED, 80), { status });
      const drawn = tag.whenRendered();
      tag.src = await serve(`quick-${status}.png`, patchBytes(BLUE));
      await drawn;
      await release(`slow-${status}.png`);
      await frames(10);
      await showsPatch(tag, BLUE);
      expect([sizeOf(tag), counts()]).to.eql([
        [40, 40],
        [1, 0],
      ]);
    });

  it('keep the old picture and box until the new file is there', async () => {
    const tag = await mount(
      `<uv-transform width="40" src="${await serve('old.png', patchBytes(RED))}"></uv-transform>`,
    );
    tag.src = await serve('new.png', patchBytes(BLUE, 80), { hold: true });
    await requested('new.png');
    await showsPatch(tag, RED);
    expect(sizeOf(tag)).to.eql([40, 40]);
    await release('new.png');
    await showsPatch(tag, BLUE);
    expect(sizeOf(tag)).to.eql([40, 20]);
  });

  it('reach a second tag after the first to ask has been removed, whose promise resolves', async () => {
    const { tag, counts } = await waitingFor('shared.png', patchBytes(GREEN));
    const [twin, drawn] = [tag.parentElement.appendChild(tag.cloneNode()), tag.whenRendered()];
    tag.remove();
    await drawn;
    await release('shared.png');
    await showsPatch(twin, GREEN);
    expect([counts(), (await requests('shared.png')).length]).to.eql([[0, 0], 1]);
  });

  it('are drawn at the size that the tag has by then', async () => {
    const { tag } = await waitingFor('resized.png', patchBytes(BLUE));
    tag.style.width = '100px';
    await release('resized.png');
    await showsPatch(tag, BLUE);
    expect(sizeOf(tag)).to.eql([100, 100]);
  });

  it('hold up no other tag while they never come', async () => {
    const { tag } = await waitingFor('never.png', patchBytes(BLUE));
    const other = await mount('<test-patch></test-patch>');
    await showsPatch(other, RED);
    tag.remove();
    await release('never.png');
  });
});
