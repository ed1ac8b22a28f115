// The same markup twice, side by side: once as it is, and once under an effect that changes next to nothing.
import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, layer } from 'shader-elements';
import { screenshot } from '../support/commands.js';
import { difference } from '../support/tags.js';

/** It moves green by about 16 levels, which is enough to tell that it shows. */
const NEAR = `void material(Params p, inout Surface s) {
  vec3 color = toSrgb(s.base);
  s.base = toLinear(color + vec3(0, color.g < .5 ? .063 : -.063, 0));
}`;
defineEffect('test-near', layer({ params: {}, glsl: NEAR }));

const [WIDTH, HEIGHT] = [320, 120];
const SIDE = `position: absolute; top: 0; width: ${WIDTH - 20}px; height: ${HEIGHT - 20}px; padding: 10px; overflow: hidden;
  background: white; font: bold 28px/40px sans-serif; opacity: 0.999`;

/** Where two pictures differ, by blocks of 4 pixels: a canvas has no subpixel anti-aliasing, so single pixels may. */
export function differingBlocks(a, b) {
  const blocks = [];
  for (let y = 0; y + 4 <= a.height; y += 4) {
    for (let x = 0; x + 4 <= a.width; x += 4) {
      const sums = [0, 0, 0];
      for (let i = 0; i < 48; i++) {
        const at = 4 * ((y + ((i >> 2) & 3)) * a.width + x + (i & 3)) + (i >> 4);
        sums[i >> 4] += a.data[at] - b.data[at];
      }
      // A black edge that is a whole pixel out differs by 64. The page and a canvas can round a glyph's place apart.
      const mean = Math.max(...sums.map(Math.abs)) / 16;
      if (mean > 56) blocks.push(`${x}, ${y} by ${mean}`);
    }
  }
  return blocks;
}

/** In `html`, `<x>` stands for the tag. Gives the element round both sides, the sides, and the tag. */
export function mountTwins(html, css = '') {
  const side = (name, left) =>
    `<div class="side" style="${SIDE}; left: ${left}px">${html.replace(/<(\/?)x\b/g, (_, slash) => (slash ? `</${name}` : `<${name} data-x`))}</div>`;
  const both = fixtureSync(
    `<div class="both" style="position: fixed; left: 0; top: 0; width: ${2 * WIDTH}px; height: ${HEIGHT}px"><style>${css}</style>${side('span', 0)}${side('test-near', WIDTH)}</div>`,
  );
  return { both, sides: [...both.querySelectorAll('.side')] };
}

/** One screenshot, as the pictures of the plain side and of the other. */
export async function picturesOf() {
  const whole = await screenshot({ x: 0, y: 0, width: 2 * WIDTH, height: HEIGHT });
  const context = new OffscreenCanvas(whole.width, whole.height).getContext('2d');
  context.putImageData(whole, 0, 0);
  return [0, 1].map((n) => context.getImageData((n * whole.width) / 2, 0, whole.width / 2, whole.height));
}

/** Both sides show the same. With `effect` the tag draws it, and with `aside` the browser does. */
export async function expectTwins(tag, outcome) {
  const [plain, wrapped] = await picturesOf();
  const blocks = differingBlocks(plain, wrapped);
  expect(blocks.length, `blocks that differ, as at ${blocks.slice(0, 3).join('; ')}`).to.equal(0);
  expect(tag.matches(':state(aside)') ? 'aside' : 'effect').to.equal(outcome);
  const changed = difference(plain, wrapped, 9).count;
  if (outcome === 'aside') expect(changed, 'pixels that differ').to.equal(0);
  else expect(changed, 'pixels that the effect has changed').to.be.above(10);
}
