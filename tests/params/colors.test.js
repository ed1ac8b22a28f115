import { expect } from '@open-wc/testing';
import { colors, colorsGlsl, effect, layer, register, standalone } from 'shader-elements';
import { solidUrl } from '../support/images.js';
import { expectColor, mount, pixels } from '../support/tags.js';
import { eventually } from '../support/waiting.js';

describe('colors()', () => {
  const param = colors('red blue');
  const read = (input) => {
    const asked = [];
    param.resolve(param.parse(input), { color: (css) => (asked.push(css), [0, 0, 0, 1]) });
    return asked;
  };

  it('reads lists as people type and paste them', () => {
    for (const input of [
      '#264653, #2a9d8f',
      '264653-2a9d8f',
      '["#264653","#2a9d8f"]',
      ['#264653', '#2a9d8f'],
      '264653\n2a9d8f;',
    ])
      expect(read(input), `${input}`).to.eql(['#264653', '#2a9d8f']);
    expect(read('rgb(1 2 3 / 50%) color-mix(in srgb, red, blue)')).to.have.length(2);
  });

  it('refuses what is no colour, and more than ten', () => {
    for (const input of ['', 'red blurple', 'red '.repeat(11), 5, 'rgb(255 0 0', 'blue, rgb(255 0 0'])
      expect(param.parse(input)).to.equal(undefined);
  });

  it('reaches a layer, which follows other colours and another count with no new plan', async () => {
    const definition = layer({
      params: { colors: param },
      include: [colorsGlsl],
      glsl: `void finish(Params p, Surface s, inout vec4 color) {
        color = vec4(toSrgb((s.box.y < .5 ? rampAt(p.colors, floor(s.box.x * 3.) / 2.) : loopAt(p.colors, 1.)).rgb), 1);
      }`,
    });
    let plans = 0;
    const planStack = (...args) => (plans++, definition.planStack(...args));
    register('color-ramp', effect({ ...definition, planStack }));
    const tag = await mount(`<color-ramp width="30" height="30" src="${solidUrl(0, 0, 0)}"></color-ramp>`);
    expectColor(pixels(tag).at(15, 5), [140, 83, 162], 1);
    const before = plans;
    // Unlike `whenRendered()`, waiting asks for no plan.
    tag.colors = 'lime red red white red red #08f';
    await eventually(() => expectColor(pixels(tag).at(5, 5), [0, 255, 0], 1));
    const image = pixels(tag);
    expectColor(image.at(15, 5), [255, 255, 255], 1);
    expectColor(image.at(25, 5), [0, 136, 255], 1);
    expectColor(image.at(15, 25), [0, 255, 0], 1);
    expect(plans).to.equal(before).and.be.above(0);
  });

  it('gives a shader zeros when it is not set, and not the colours of another tag', async () => {
    const glsl = 'vec4 paint(vec2 uv) { return rampAt(tints, 0.); }';
    register('first-tint', effect(standalone({ params: { tints: colors(null) }, include: [colorsGlsl], glsl })));
    expectColor(pixels(await mount('<first-tint tints="red"></first-tint>')).at(5, 5), [255, 0, 0, 255], 1);
    expectColor(pixels(await mount('<first-tint></first-tint>')).at(5, 5), [0, 0, 0, 0]);
  });
});
