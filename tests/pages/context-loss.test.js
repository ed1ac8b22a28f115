import { census, loseContext } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import { release, requests, screenshot, serve } from '../support/commands.js';
import { effects } from '../support/effects.js';
import { pngBytes } from '../support/images.js';
import { expectColor, expectDifferent, expectSame, frames, mount, record, rendered } from '../support/tags.js';
import { eventually, until } from '../support/waiting.js';
import { BLUE, colorAt, expectSharp, GREEN, ownPage, RED, showsPatch, sizeOf } from './support.js';

const bluePatch = () => pngBytes(40, 40, (x, y) => (x < 20 && y < 20 ? [0, 0, 0] : BLUE));

/** Loses the context straight after the next call of a GL method. Resolves as `loseContext` does. */
function loseAfter(method) {
  const GL = WebGL2RenderingContext.prototype;
  const real = GL[method];
  return new Promise((resolve) => {
    GL[method] = function (...args) {
      GL[method] = real;
      real.apply(this, args);
      resolve(loseContext());
    };
  });
}

describe('a context that is lost and restored', () => {
  let neighbour, errors;
  const onError = (event) => errors.push(event.message);

  beforeEach(async () => {
    neighbour = await mount('<test-patch color="lime"></test-patch>');
    errors = [];
    document.addEventListener('error', onError, true);
  });

  afterEach(() => {
    document.removeEventListener('error', onError, true);
    expect(errors).to.eql([]);
  });

  it('while a file loads', async () => {
    const tag = fixtureSync(
      `<uv-transform width="40" src="${await serve('late.png', bluePatch(), { hold: true })}"></uv-transform>`,
    );
    const [drawn, loads] = [tag.whenRendered(), record(tag, 'load')];
    await until(async () => (await requests('late.png')).length);
    const restore = await loseContext();
    await release('late.png');
    await drawn;
    await restore();
    await showsPatch(tag, BLUE);
    await showsPatch(neighbour, GREEN);
    expect(loads).to.have.length(1);
  });

  for (const method of ['compileShader', 'linkProgram', 'texImage2D'])
    it(`just after ${method}`, async () => {
      const channel0 = await serve(`${method}.png`, bluePatch());
      const code = `void mainImage(out vec4 c, vec2 ${method}) { c = texture(iChannel0, ${method} / iResolution.xy); }`;
      const lost = loseAfter(method);
      const tag = fixtureSync(`<shader-effect paused width="40" height="40" channel0="${channel0}" code="${code}">`);
      const drawn = tag.whenRendered();
      await (
        await lost
      )();
      await drawn;
      await showsPatch(tag, BLUE);
    });

  it('in the middle of the frame that draws a new size', async () => {
    neighbour.remove();
    const tag = await mount('<test-patch checks paused></test-patch>');
    const lost = loseAfter('drawArrays');
    tag.width = 70;
    await (
      await lost
    )();
    expect(sizeOf(tag)).to.eql([70, 70]);
    await eventually(async () => expectSharp(await screenshot(tag)));
  });

  it('twice in a row, under every kind of tag', async () => {
    const page = await mount(
      `<div>${effects.map(([name]) => `<${name} paused current-time="2" width="48" height="48"></${name}>`).join('')}</div>`,
    );
    const before = await screenshot(page);
    await (
      await loseContext()
    )();
    await (
      await loseContext()
    )();
    const { draws } = census;
    await until(() => census.draws >= draws + effects.length);
    await rendered(page);
    expectSame(await screenshot(page), before);
  });
});

describe('wrapped content while the context is lost', () => {
  const heading = (content) => `<h1 style="margin:0;font:bold 40px sans-serif;color:red;width:200px">${content}</h1>`;

  for (const attributes of ['', 'grain="0.1" speed="1"'])
    it(`is the browser's own, edits included, until the picture is back (${attributes ? 'moving' : 'at rest'})`, async () => {
      const plain = await mount(heading('New'));
      const expected = await screenshot(plain);
      plain.remove();
      const page = await mount(heading(`<color-grade saturation="0" ${attributes}>Old</color-grade>`));
      const restore = await loseContext();
      page.firstChild.textContent = 'New';
      await eventually(async () => expectSame(await screenshot(page), expected));
      await restore();
      await eventually(async () => expectDifferent(await screenshot(page), expected));
    });
});

describe('a context that is never restored', () => {
  it('leaves the last pictures, and no promise hangs', async () => {
    const page = await mount(`<div><test-patch></test-patch><test-patch color="lime"></test-patch>
      <test-patch color="blue" paused></test-patch></div>`);
    const [moving, alsoMoving, paused] = page.children;
    await showsPatch(moving, RED);
    const restore = await loseContext();
    const src = await serve('child.png', bluePatch());
    page.insertAdjacentHTML('beforeend', `<uv-transform><img src="${src}"></uv-transform>`);
    Object.assign(paused, { color: 'lime', width: 60 });
    const [blob] = await Promise.all([moving.toBlob().catch((error) => error.message), rendered(page)]);
    expect(blob).to.contain('context is lost');
    await showsPatch(moving, RED);
    await showsPatch(alsoMoving, GREEN);
    await showsPatch(paused, BLUE);
    await showsPatch(page.querySelector('img'), BLUE);
    await restore();
  });
});

describe('a browser whose getContext returns null for WebGL2', () => {
  const NO_WEBGL = `<script>
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const real = prototype.getContext;
      prototype.getContext = function (type, options) { return /webgl/.test(type) ? null : real.call(this, type, options); };
    }
    window.failed = [];
    document.addEventListener('error', (event) => failed.push(event.target.localName + ' ' + event.message), true);
  </script><script type="module" src="/dist/shader-elements.js"></script>`;

  it('shows the child image, fires one error, and throws nothing', async () => {
    const src = await serve('fallback.png', bluePatch());
    const { view, find, drawn } = await ownPage(`${NO_WEBGL}<emissive-waves><img src="${src}"></emissive-waves>`);
    const tag = find('emissive-waves');
    await drawn();
    await Object.assign(tag, { color: 'red' }).whenRendered();
    await frames(3);
    await showsPatch(find('img'), BLUE);
    expect(sizeOf(find('img'))).to.eql([40, 40]);
    expect([view.failed.length, view.logged.length, view.thrown.length]).to.eql([1, 1, 0]);
    expect(view.failed[0]).to.contain('WebGL2');
  });

  it('fires one error on every kind of tag, and leaves their content showing', async () => {
    const content = '<div style="height: 20px; background: blue"></div>';
    const { view, drawn } = await ownPage(
      NO_WEBGL + effects.map(([name]) => `<${name} width="20" height="20">${content}</${name}>`).join(''),
    );
    await drawn();
    await frames(3);
    expect([...view.failed].map((line) => line.split(' ')[0])).to.have.members(effects.map(([name]) => name));
    expect([...view.thrown]).to.eql([]);
    // A reveal fades its content in.
    for (const tag of view.document.querySelectorAll('[width]'))
      await eventually(async () => expectColor(colorAt(await screenshot(tag), 0.5, 0.5), BLUE));
  });
});
