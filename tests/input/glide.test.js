import { expect } from '@open-wc/testing';
import { color, colors, colorsGlsl, defineEffect, number, standalone, vector } from 'shader-elements';
import { setReducedMotion } from '../support/commands.js';
import { mountShader, shader } from '../support/media.js';
import {
  difference,
  expectColor,
  expectDifferent,
  expectSame,
  markup,
  mount,
  pixels,
  pixelsWith,
  readImage,
  toSrgb,
} from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

defineEffect(
  'glide-meter',
  standalone({
    params: { level: number(0), point: vector([0, 0]), tint: color('black'), ramp: colors('black') },
    presets: { lit: { level: 1, point: [1, 0.4] }, grey: { ramp: 'black, black, white' } },
    include: [colorsGlsl],
    glsl: 'vec4 paint(vec2 uv) { return vec4(toLinear(vec3(level, point)) + tint.rgb + rampAt(ramp, 1.).rgb, 1); }',
  }),
);

/** Stands halfway for as long as any test runs. */
const HALFWAY = '600s linear(0.5, 0.5)';

const meter = (attributes) => mount(markup('glide-meter', { width: 8, ...attributes }));
const shownWith = async (tag, properties) => (await pixelsWith(tag, properties)).at(1, 1);

describe('glide', () => {
  it('starts at the first value, goes to a new one and then rests, while the property reads as set', async () => {
    const tag = await meter({ level: 0.2, glide: '0.1s' });
    expectColor(pixels(tag).at(1, 1), [51]);
    tag.level = 1;
    expect(tag.level).to.equal(1);
    await eventually(() => expectColor(pixels(tag).at(1, 1), [255]));
    await expectIdle();
  });

  it('moves numbers and vectors through a change of preset, and on from midway', async () => {
    const tag = await meter({ glide: HALFWAY });
    await pixelsWith(tag, { preset: 'lit' });
    await eventually(() => expectColor(pixels(tag).at(1, 1), [127.5, 127.5, 51], 1));
    tag.glide = '600s steps(1)';
    expectColor(await shownWith(tag, { level: 0 }), [127.5], 1);
  });

  it('mixes a colour in OKLab, and lists of different lengths', async () => {
    for (const change of [{ tint: 'white' }, { preset: 'grey' }]) {
      const tag = Object.assign(await meter({ glide: HALFWAY }), change);
      await eventually(() => expectColor(pixels(tag).at(1, 1), [toSrgb(0.125)], 1));
    }
  });

  it("moves a shader's uniform", async () => {
    const code = shader('vec4(heat)', 'uniform float heat;');
    const tag = Object.assign(await mountShader(code, { heat: 0, glide: HALFWAY }), { heat: 1 });
    await eventually(() => expectColor(pixels(tag).at(1, 1), [127.5], 1));
  });

  it('is left out of an export, and under reduced motion', async () => {
    const tag = await meter({ glide: '600s steps(1)' });
    expectColor(await shownWith(tag, { level: 1 }), [0]);
    expectColor(readImage(await createImageBitmap(await tag.toBlob())).at(1, 1), [255]);
    expectColor(await shownWith(tag, {}), [0]);
    await setReducedMotion(true);
    try {
      expectColor(await shownWith(tag, { level: 0.4 }), [102]);
    } finally {
      await setReducedMotion(false);
    }
  });

  for (const name of ['orbit-ring', 'mesh-gradient'])
    it(`keeps the phase of <${name}> when its speed changes, until a seek or an export`, async () => {
      const still = (more) => mount(markup(name, { width: 48, paused: true, 'current-time': 7, ...more }));
      const tag = await still({ speed: 1, glide: '0.05s' });
      const before = pixels(tag);
      const fast = pixels(await still({ speed: 3 }));
      expectDifferent(fast, before);
      await pixelsWith(tag, { speed: 3 });
      await expectIdle();
      expect(difference(pixels(tag), before).worst).to.be.at.most(1);
      expectSame(readImage(await createImageBitmap(await tag.toBlob({ time: 7 }))), fast);
      expectSame(await pixelsWith(tag, { currentTime: 7 }), fast);
    });
});
