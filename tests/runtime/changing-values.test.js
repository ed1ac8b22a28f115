import { expect } from '@open-wc/testing';
import { color, defineEffect, effect, layer, number, register, standalone, vector } from 'shader-elements';
import { census, growth } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { expectColor, frames, markup, mount, pixels, pixelsWith } from '../support/tags.js';
import { eventually } from '../support/waiting.js';

const runs = { plan: 0, setup: 0 };
const definition = layer({
  params: { level: number(0), offset: vector([0, 0]), tint: color('black'), doubled: number(0) },
  setup: ({ doubled }) => (runs.setup++, { uniforms: { doubled: 2 * doubled }, features: { bright: doubled > 10 } }),
  glsl: 'void material(Params p, inout Surface s) { s.base = p.bright ? vec3(1) : vec3(p.level, p.offset.y, p.doubled) + p.tint.rgb; }',
});
function counted(...inputs) {
  runs.plan++;
  return definition.planStack(...inputs);
}
defineEffect('test-values', { ...definition, planStack: counted });

/** Calls `change` in each of `count` animation frames, and gives the share of them in which the tag was drawn. */
async function shareDrawn(count, change) {
  let drawn = 0;
  await frames(1).then(() => change(0));
  for (let frame = 1; frame <= count; frame++) {
    const { draws } = census;
    await frames(1);
    change(frame);
    if (census.draws > draws) drawn++;
  }
  return drawn / count;
}

describe('a value that changes', () => {
  const mountValues = (attributes) => mount(markup('test-values', { src: solidUrl(0, 0, 0), width: 8, ...attributes }));

  it('reaches its uniform with no new plan, and runs setup again only if that reads it', async () => {
    const tag = await mountValues({ tint: 'var(--tint, black)' });
    const before = { ...runs };
    const change = (apply, expected) => (apply(), eventually(() => expectColor(pixels(tag).at(4, 4), expected)));
    await change(() => (tag.level = 1), [255, 0, 0]);
    await change(() => tag.setAttribute('offset', '0 1'), [255, 255, 0]);
    await change(() => tag.style.setProperty('--tint', 'blue'), [255, 255, 255]);
    expect(runs).to.eql(before);
    await change(() => Object.assign(tag, { tint: 'black', level: 0, doubled: 0.5 }), [0, 255, 255]);
    expect(runs).to.eql({ plan: before.plan, setup: before.setup + 1 });
    await change(() => (tag.doubled = 11), [255, 255, 255]);
    expect(runs.plan).to.equal(before.plan + 1);
  });

  it('is drawn in every frame', async () => {
    const tag = await mountValues();
    expect(await shareDrawn(40, (frame) => (tag.level = frame / 40))).to.be.at.least(0.9);
  });

  it('is drawn no more often than fps allows, and in the end', async () => {
    const tag = await mountValues({ fps: 5 });
    const start = performance.now();
    const share = await shareDrawn(40, (frame) => (tag.level = frame / 40));
    expect(share * 40).to.be.at.most(Math.ceil((performance.now() - start) / 196) + 1);
    await eventually(() => expectColor(pixels(tag).at(4, 4), [255, 0, 0]));
  });

  it('keeps an SVG drawn while its width and colour change, and bakes for neither', async () => {
    const tag = await mount(
      '<emissive-waves paused path="M0 0H9V9Z" width="100"><rim-light></rim-light></emissive-waves>',
    );
    const read = CanvasRenderingContext2D.prototype.getImageData;
    let bakes = 0;
    // Every bake starts by reading a canvas.
    CanvasRenderingContext2D.prototype.getImageData = function (...args) {
      bakes++;
      return read.apply(this, args);
    };
    try {
      expect(await shareDrawn(30, (frame) => (tag.style.width = `${101 + frame}px`))).to.be.at.least(0.9);
      expect(await shareDrawn(30, (frame) => (tag.style.color = `rgb(${frame * 8} 0 9)`))).to.be.above(0);
      await tag.whenRendered();
    } finally {
      CanvasRenderingContext2D.prototype.getImageData = read;
    }
    expect(bakes).to.equal(0);
    expect(pixels(tag).width).to.be.at.least(131);
  });

  it('shows an edited ImageData that is given again', async () => {
    const image = new ImageData(Uint8ClampedArray.of(255, 0, 0, 255), 1);
    const tag = await mount('<uv-transform width="8"></uv-transform>');
    expectColor((await pixelsWith(tag, { src: image })).at(4, 4), [255, 0, 0]);
    image.data.set([0, 255]);
    expect((await growth(() => pixelsWith(tag, { src: image }))).uploads).to.equal(1);
    expectColor(pixels(tag).at(4, 4), [0, 255, 0]);
  });
});

it('adds time-offset to current-time whenever the attribute is set', async () => {
  const tag = await mount('<orbit-ring paused current-time="2" time-offset="1"></orbit-ring>');
  expect(tag.currentTime).to.equal(3);
  tag.setAttribute('current-time', '2');
  expect(tag.currentTime).to.equal(3);
  tag.currentTime = 5;
  expect(tag.currentTime).to.equal(5);
});

it('reads an attribute under the name that a server gives its property', async () => {
  const tag = await mount('<orbit-ring planetRadius="0.2"></orbit-ring>');
  expect(tag.planetRadius).to.equal(0.2);
});

it("gives a subclass all of lit's ReactiveElement", async () => {
  const seen = [];
  class Labelled extends effect(
    standalone({ params: { level: number(0) }, glsl: 'vec4 paint(vec2 uv) { return vec4(level); }' }),
  ) {
    static properties = { label: { reflect: true } };
    static styles = [new CSSStyleSheet()];
    willUpdate(changed) {
      seen.push(...changed.keys());
    }
  }
  Labelled.styles[0].replaceSync(':host{opacity:.5}');
  register('test-labelled', Labelled);
  const tag = await mount('<test-labelled width="8"></test-labelled>');
  tag.addController({ hostUpdated: () => seen.push('controller') });
  await Object.assign(tag, { label: 'new', level: 1 }).updateComplete;
  expect(seen).to.include.members(['label', 'level', 'controller']);
  expect([tag.getAttribute('label'), getComputedStyle(tag).opacity, tag.offsetWidth]).to.eql(['new', '0.5', 8]);
});
