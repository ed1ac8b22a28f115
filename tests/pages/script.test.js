import { expect } from '@open-wc/testing';
import { screenshot, serve } from '../support/commands.js';
import { sleep } from '../support/gl-census.js';
import { pngBytes } from '../support/images.js';
import { expectColor } from '../support/tags.js';
import { eventually } from '../support/waiting.js';
import { BLUE, colorAt, GREEN, ownPage, RED, showsPatch, sizeOf } from './support.js';

const script = (path) => `<script type="module" src="${path}"></script>`;
const BUNDLE = '/dist/shader-elements.js';
const load = (view, path) => view.eval(`import(${JSON.stringify(path)})`);

/** A planet that covers the middle of its box. */
const DISC = 'radius="0" planet-radius="0.5" width="40" height="40"';
const showsDisc = (tag, color) =>
  eventually(async () => expectColor(colorAt(await screenshot(tag), 0.5, 0.5), color, 1));

describe('the script', () => {
  it('makes no context and asks for no frame on a page with no tags', async () => {
    const { view } = await ownPage('');
    const { census } = await load(view, '/tests/support/gl-census.js');
    await load(view, BUNDLE);
    view.document.createElement('orbit-ring').speed = 2;
    await sleep(200);
    expect([census.contexts.length, census.frameRequests]).to.eql([0, 0]);
  });

  it('can be included twice, and both copies draw with one context', async () => {
    const { view, find } = await ownPage(`<orbit-ring ${DISC} color="red"></orbit-ring><second-patch></second-patch>`);
    const { census } = await load(view, '/tests/support/gl-census.js');
    await load(view, BUNDLE);
    const { defineEffect, standalone } = await load(view, `${BUNDLE}?again`);
    defineEffect(
      'second-patch',
      standalone({ params: {}, size: [40, 40], glsl: 'vec4 paint(vec2 uv) { return vec4(0, 0, 1, 1); }' }),
    );
    await showsDisc(find('orbit-ring'), RED);
    await showsDisc(find('second-patch'), BLUE);
    expect([census.contexts.length, view.thrown.length, view.logged.length]).to.eql([1, 0, 0]);
  });

  it('leaves a name that is taken to its owner, and defines the rest', async () => {
    const { view, find } =
      await ownPage(`<script>customElements.define('rim-light', class Theirs extends HTMLElement {})</script>
      ${script(BUNDLE)}<rim-light></rim-light><orbit-ring ${DISC} color="lime"></orbit-ring>`);
    await showsDisc(find('orbit-ring'), GREEN);
    expect([find('rim-light').constructor.name, view.thrown.length]).to.eql(['Theirs', 0]);
  });

  it('keeps properties that were set before it ran, over attributes and presets', async () => {
    const { view, find } = await ownPage(`<orbit-ring ${DISC} color="red"></orbit-ring>`);
    const tag = Object.assign(find('orbit-ring'), { color: 'blue', width: 60, paused: true, currentTime: 7 });
    await load(view, BUNDLE);
    await showsDisc(tag, BLUE);
    expect([sizeOf(tag), tag.paused, tag.currentTime]).to.eql([[60, 40], true, 7]);
    tag.color = 'lime';
    await showsDisc(tag, GREEN);
  });

  it('takes over from a child image without moving it or what follows', async () => {
    const src = await serve(
      'child.png',
      pngBytes(80, 40, (x, y) => (x < 40 && y < 20 ? [0, 0, 0] : BLUE)),
    );
    const { view, find, drawn } = await ownPage(`<uv-transform><img src="${src}"></uv-transform><p>After</p>`);
    const boxes = () => ['img', 'p'].map((name) => JSON.stringify(find(name).getBoundingClientRect()));
    const before = boxes();
    await load(view, BUNDLE);
    await drawn();
    expect(boxes()).to.eql(before);
    await showsPatch(find('img'), BLUE);
  });

  it('draws a tag that the parser adds after it has run, children and all', async () => {
    const src = await serve(
      'parsed.png',
      pngBytes(40, 40, (x, y) => (x < 20 && y < 20 ? [0, 0, 0] : GREEN)),
    );
    // Two scripts that are held back stop the parser: before the tag until it is defined, and inside it until it has drawn.
    // The library comes by import(), because WebKit may not start an async module script while the parser is stopped.
    const [before, inside] = await Promise.all(
      ['before.js', 'inside.js'].map((name) => serve(name, ';', { hold: true })),
    );
    const { find } = await ownPage(`<script>import('${BUNDLE}').then(async () => {
        await fetch('${before}', { method: 'POST' });
        while (!document.querySelector('uv-transform')) await new Promise((resolve) => setTimeout(resolve, 10));
        await document.querySelector('uv-transform').whenRendered();
        await fetch('${inside}', { method: 'POST' });
      })</script><script src="${before}"></script><uv-transform><script src="${inside}"></script><img src="${src}"></uv-transform>`);
    await find('uv-transform').whenRendered();
    await showsPatch(find('img'), GREEN);
    expect(sizeOf(find('uv-transform').shadowRoot.querySelector('canvas')).map(Math.round)).to.eql([40, 40]);
  });
});
