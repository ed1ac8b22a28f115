import { expect } from '@open-wc/testing';
import { background, color, defineEffect, layer, number, standalone, vector } from 'shader-elements';
import { growth } from '../support/gl-census.js';
import { pngUrl, solidUrl } from '../support/images.js';
import { expectColor, expectSame, logged, markup, mount, pixels, pixelsWith, readImage } from '../support/tags.js';
import { expectIdle } from '../support/waiting.js';

const paint = 'vec4 paint(vec2 uv) { return uv.x < .5 ? tint : right; }';
defineEffect(
  'test-fill',
  background(standalone({ params: { tint: color('red'), right: color('blue') }, glsl: paint })),
);
const finish = (body, more) =>
  layer({ params: {}, glsl: `void finish(Params p, Surface s, inout vec4 color) { ${body} }`, ...more });
defineEffect('test-invert', finish('color.rgb = 1. - color.rgb;'));
defineEffect('test-halve', finish('color.rgb *= .5;'));
defineEffect('test-surface', finish('color = vec4(s.uv, s.base.g * s.alpha, 1);'));
defineEffect(
  'test-shift',
  finish('color = straight(pictureAt(s.box - vec2(p.by, 0) / s.cssSize));', {
    params: { by: number(4) },
    setup: ({ by }) => ({ margin: by }),
  }),
);
defineEffect(
  'test-light',
  layer({
    params: { light: color('lime') },
    glsl: 'void emit(Params p, inout Surface s) { s.emission += p.light.rgb * step(0., s.time + 1.); }',
  }),
);
defineEffect(
  'test-own',
  layer({
    params: { strength: vector([0, 0, 0]) },
    glsl: 'void material(Params p, inout Surface s) { s.base = p.strength; }',
  }),
);

const box = { width: 16 / devicePixelRatio, height: 16 / devicePixelRatio, paused: true };
const black = solidUrl(0, 0, 0);
const tag = (name, attributes, ...children) => markup(name, { ...box, ...attributes }, children.join(''));
const inner = (name, attributes, ...children) => markup(name, attributes, children.join(''));
const sides = (element) => [2, 13].map((x) => pixels(element).at(x, 8));
const [RED, BLUE, NOTHING] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
/** Opaque on the left and transparent on the right. */
const leftHalf = pngUrl(16, 16, (x) => [255, 255, 255, x < 8 ? 255 : 0]);

describe('filters', () => {
  it('run in document order, after the materials wherever those stand', async () => {
    const one = await mount(tag('test-halve', { src: black }, inner('test-invert'), inner('test-light')));
    expectColor(sides(one)[0], [255, 127.5, 255], 1);
    const other = await mount(tag('test-invert', { src: black }, inner('test-halve'), inner('test-light')));
    expectColor(sides(other)[0], [127.5, 0, 127.5], 1);
  });

  it('fuse while they are pointwise, and start a pass to read a neighbour', async () => {
    const draws = async (...layers) => {
      const element = await mount(tag('test-light', { src: black }, ...layers.map((name) => inner(name))));
      return (await growth(() => element.whenRendered())).draws;
    };
    expect(await draws('test-invert', 'test-halve')).to.equal(1);
    expect(await draws('test-invert', 'test-shift', 'test-halve')).to.equal(2);
  });

  it('draw into the margin that they ask for, which bleed clips and exports include', async () => {
    const element = await mount(
      tag('test-shift', { src: solidUrl(255, 0, 0), by: 4 / devicePixelRatio, style: 'margin:20px' }),
    );
    const margin = (pixels(element).width - 16) / 2;
    expect(margin).to.equal(4);
    expect([7, 8, 23].map((x) => pixels(element).at(x, 10))).to.eql([NOTHING, RED, RED]);
    const [own, canvas] = [element, element.shadowRoot.querySelector('canvas')].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(own.x - canvas.x).to.be.closeTo(4 / devicePixelRatio, 0.02);
    expectSame(readImage(await createImageBitmap(await element.toBlob())), pixels(element));
    expect((await pixelsWith(element, { bleed: 0 })).width).to.equal(16);
    expect(sides(element)).to.eql([NOTHING, RED]);
  });

  it('see the same Surface with and without bloom', async () => {
    const element = await mount(tag('test-surface', { src: leftHalf, inset: 0.2, bleed: 0 }, inner('test-light')));
    const plain = pixels(element);
    expect(plain.at(5, 8)[2]).to.equal(255);
    expectSame(await pixelsWith(element, { bloom: 2 }), plain);
  });

  it('come before the grid, wherever it stands', async () => {
    const element = await mount(
      tag(
        'pixel-art',
        { columns: 2, levels: 0, bleed: 0 },
        inner('test-shift', { by: 6 / devicePixelRatio }),
        inner('test-fill'),
      ),
    );
    expect([0, 7, 8, 15].map((x) => pixels(element).at(x, 8))).to.eql([NOTHING, NOTHING, RED, RED]);
  });
});

describe('a background', () => {
  it('fills its box alone, and the shape of a subject', async () => {
    expect(sides(await mount(tag('test-fill')))).to.eql([RED, BLUE]);
    expect(sides(await mount(tag('uv-transform', { src: leftHalf }, inner('test-fill'))))).to.eql([RED, NOTHING]);
  });

  it('blends with another as CSS does, and covers its empty parts', async () => {
    const element = await mount(
      tag('test-fill', { tint: '#4080c0', right: 'transparent' }, inner('test-fill', { tint: '#808080' })),
    );
    const blends = {
      normal: [128, 128, 128],
      add: [192, 255, 255],
      multiply: [32, 64, 96],
      screen: [160, 192, 224],
      overlay: [64, 128, 192],
    };
    for (const [blend, expected] of Object.entries(blends)) {
      await Object.assign(element.firstChild, { blend }).whenRendered();
      expectColor(sides(element)[0], expected, 1, blend);
      expect(sides(element)[1], blend).to.eql(BLUE);
    }
  });
});

describe('nesting', () => {
  const hasBox = (element) => element.offsetWidth > 0;

  it('makes an empty surface tag a layer of any tag that draws', async () => {
    const fill = await mount(tag('test-fill', {}, inner('test-invert')));
    expect([...sides(fill), hasBox(fill.firstChild)]).to.eql([[0, 255, 255, 255], [255, 255, 0, 255], false]);
    const ring = await mount(tag('orbit-ring', { 'sun-radius': 0.3, color: 'red', shading: 0 }, inner('test-invert')));
    expectColor(pixels(ring).at(8, 8), [0, 255, 255, 255], 2);
  });

  it('takes the one standalone effect that a surface tag wraps as its subject, at that effect’s size', async () => {
    const element = await mount(
      inner('test-invert', { paused: true }, inner('orbit-ring', { 'sun-radius': 0.3, color: 'red', shading: 0 })),
    );
    expect([element.offsetWidth, hasBox(element.firstChild)]).to.eql([150, false]);
    expectColor(pixels(element).at(75 * devicePixelRatio, 75 * devicePixelRatio), [0, 255, 255, 255], 2);
  });

  it('fuses with the one surface tag that it wraps, which gives the subject and the camera', async () => {
    const fused = await mount(
      tag('test-invert', { yaw: 5 }, inner('test-light', { shape: 'box', yaw: 40, width: 99 })),
    );
    expectSame(pixels(fused), pixels(await mount(tag('test-light', { shape: 'box', yaw: 40 }, inner('test-invert')))));
    expect(hasBox(fused.firstChild)).to.equal(false);
  });

  it('shows anything else on top', async () => {
    const fill = await mount(tag('test-fill', { height: 40 }, tag('test-invert', { src: black })));
    const picture = await mount(tag('test-invert', { src: black }, inner('orbit-ring', { width: 8 })));
    expect([hasBox(fill.firstChild), hasBox(picture.firstChild)]).to.eql([true, true]);
    expect([sides(fill)[0], sides(fill.firstChild)[0]]).to.eql([RED, [255, 255, 255, 255]]);
  });
});

describe('strength and mask', () => {
  const photo = pngUrl(16, 16, (x, y) => [x * 16, y * 16, 90, 255 - y * 8]);
  const layers = {
    'test-light': { bloom: 1 },
    'test-invert': {},
    'test-shift': {},
    'test-fill': {},
    'pixel-art': { columns: 3 },
    'snow-cover': { snowfall: 1 },
  };

  for (const [name, attributes] of Object.entries(layers)) {
    it(`<${name}> at 0 leaves the subject exactly as it is, and the page idle`, async () => {
      const subject = { src: photo, bleed: 0, paused: 'false' };
      const plain = pixels(await mount(tag('uv-transform', subject)));
      const element = await mount(tag('uv-transform', subject, inner(name, { ...attributes, strength: 0 })));
      expectSame(pixels(element), plain, 'from the start');
      for (const strength of [1, 0]) await Object.assign(element.firstChild, { strength }).whenRendered();
      expectSame(pixels(element), plain, 'on the way back');
      await expectIdle();
    });
  }

  it('multiply, by the red and alpha of the mask', async () => {
    const mask = pngUrl(16, 1, (x) => (x < 8 ? [255, 0, 0, 128] : [0, 255, 255, 255]));
    const element = await mount(tag('test-invert', { src: black, strength: 0.5, mask }));
    expectColor(sides(element)[0], [64, 64, 64], 1);
    expectColor(sides(element)[1], [0, 0, 0]);
  });

  it("give way to a tag's own parameter of that name", async () => {
    const warnings = await logged('warn', async () =>
      expect(sides(await mount(tag('test-own', { src: black, strength: '0 0 1' })))[0]).to.eql(BLUE),
    );
    expect(warnings).to.eql([]);
  });
});
