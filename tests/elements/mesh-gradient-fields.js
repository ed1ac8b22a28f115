// What holds for every pattern of every background made with `field()`.
import { expect } from '@open-wc/testing';
import { screenshot } from '../support/commands.js';
import { difference, expectDifferent, logged, markup, mount, pixels, pixelsWith, readImage } from '../support/tags.js';
import { eventually } from '../support/waiting.js';

const DAYS_30 = 30 * 86400;

export const still = (tag, attributes, children) =>
  mount(markup(tag, { width: 96, height: 64, paused: true, 'current-time': 1.3, ...attributes }, children));

export const choicesOf = (tag, name) => customElements.get(tag).params[name].choices;

/** The mean difference of the colour channels, in levels of 255. */
export function meanDifference(a, b) {
  expect([a.width, a.height], 'size').to.eql([b.width, b.height]);
  const sum = a.data.reduce((total, value, i) => total + (i % 4 < 3 ? Math.abs(value - b.data[i]) : 0), 0);
  return sum / (3 * a.width * a.height);
}

/** The mean of the colour channels in a rectangle. */
export function brightness(image, left, top, width, height) {
  let sum = 0;
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) sum += image.at(x, y)[0] + image.at(x, y)[1] + image.at(x, y)[2];
  return sum / (3 * width * height);
}

/** Compares what the screen shows of a tag in motion with its export. Resolves to the share of the width that was shaded. */
export async function expectFaithfulInMotion(tag, attributes) {
  // So slow that it counts as moving, and yet shows one picture.
  const creeping = { 'current-time': 5, 'playback-rate': 1e-6, fps: 1, quality: 'fixed' };
  const style = 'position:fixed;left:0;top:0';
  const element = await mount(markup(tag, { width: 800, height: 450, style, ...creeping, ...attributes }));
  const exported = readImage(await createImageBitmap(await element.toBlob({ time: 5 })));
  expect(meanDifference(await screenshot(element), exported), 'mean difference').to.be.at.most(2);
  return pixels(element).width / 800;
}

export function keepsTime(tag, patterns) {
  for (const pattern of patterns) {
    it(`${pattern} fills the box, moves, repeats under a period, and is as smooth after 30 days`, async () => {
      // Enough cells for some to be changing at any moment.
      const scale = pattern === 'grid' ? 0.25 : 1;
      let element;
      expect(await logged('error', async () => (element = await still(tag, { pattern, scale })))).to.eql([]);
      const at = (currentTime) => pixelsWith(element, { currentTime });
      const step = async (time) => meanDifference(await at(time), await at(time + 1 / 30));
      const first = pixels(element);
      expect(first.data.every((value, i) => i % 4 < 3 || value === 255)).to.equal(true);
      const far = meanDifference(await at(6), first);
      expectDifferent(pixels(element), first);
      expect(await step(DAYS_30), 'a late step').to.be.within(1e-4, far / 5);

      element.period = 4;
      expect(difference(await at(1.3), await at(5.3)).worst).to.be.at.most(1);
      const others = [await step(0.02), await step(1), await step(2), await step(3.9)];
      expect(await step(4 - 1 / 60), 'the step across the seam').to.be.at.most(1.25 * Math.max(...others));
    });
  }
}

export function behavesAsField(tag, { light, dark }) {
  keepsTime(tag, choicesOf(tag, 'pattern').slice(0, 1));

  it('has a light and a dark preset', async () => {
    expect(brightness(pixels(await still(tag, { preset: light })), 0, 0, 96, 64)).to.be.above(190);
    expect(brightness(pixels(await still(tag, { preset: dark })), 0, 0, 96, 64)).to.be.below(90);
  });

  it('follows a CSS variable in its colours', async () => {
    const element = await still(tag, { colors: 'var(--a), var(--a)', style: '--a:red' });
    expect(pixels(element).at(2, 2)[0]).to.be.above(200);
    element.style.setProperty('--a', 'blue');
    await eventually(() => expect(pixels(element).at(2, 2)[0]).to.be.below(50));
  });
}
