// No tag's look depends on a result that GLSL leaves undefined: it stays the same when each of those is infinity.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { check, openCamera } from './camera.js';

const camera = await openCamera({ loud: true });
after(camera.close);

describe('with undefined GLSL made loud', () => {
  for (const tag of camera.tags) {
    it(`<${tag}> still matches its reference`, async () => {
      const report = check(tag, await camera.shoot(tag));
      assert.ok(!report, report);
    });
  }

  /** The red, in the middle of the first cell, of a shader that shows `expression`. In it `zero` is 0. */
  async function redOf(expression) {
    const code = `void mainImage(out vec4 color, vec2 pixel) {
      float zero = min(pixel.x, 0.);
      color = vec4(min(abs(${expression}) * .001, 1.), 0, 0, 1);
    }`;
    const { data, width } = await camera.shoot('shader-effect', { code });
    return data[4 * (48 * width + 48)];
  }

  for (const [defined, notDefined] of [
    ['pow(zero + 2., 2.)', 'pow(zero - 2., 2.)'],
    ['smoothstep(0., 1., vec2(zero)).y', 'smoothstep(1., 0., vec2(zero)).y'],
    ['normalize(vec2(zero, 1)).x', 'normalize(vec2(zero)).x'],
    ['atan(zero, 1.)', 'atan(zero, zero)'],
  ]) {
    it(`${notDefined} is loud`, async () => {
      assert.ok((await redOf(defined)) <= 1);
      assert.equal(await redOf(notDefined), 255);
    });
  }
});
