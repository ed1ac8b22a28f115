// A flash is as WCAG 2 defines it: a pair of opposite changes of 10% in relative luminance, the darker side under 0.8.
// The area that counts here is any quarter of the tag, which is stricter than WCAG for all but the largest tags.
import { expect } from '@open-wc/testing';
import { effects, isStill, slides, waitsForPointer } from '../support/effects.js';
import { solidUrl } from '../support/images.js';
import { clipFrames } from '../support/loops.js';
import { coverage, difference, markup, mount, pixels, readImage, toLinear } from '../support/tags.js';

const [RATE, SECONDS] = [20, 2.5];
const LINEAR = Array.from({ length: 256 }, (_, byte) => toLinear(byte));

const MOMENTS = Array.from({ length: RATE * SECONDS }, (_, i) => i / RATE);
/** A calm background takes up to a minute to come round. */
const LATER = [5, 9, 15];

/** A fluid replays for each seek, so only the frames of a clip follow on from one another. */
async function filmClip(tag, attributes) {
  const element = await mount(markup(tag, { ...attributes, style: 'width:48px;height:48px', paused: true }));
  const images = await clipFrames(element, { fps: RATE, duration: SECONDS });
  const bitmaps = await Promise.all(images.map(({ data, width }) => createImageBitmap(new ImageData(data, width))));
  return bitmaps.map((bitmap) => (background) => readImage(bitmap, { background }));
}

/**
 * For each moment, a function from a background to the pixels of a paused copy of the tag. A slideshow has no pictures of
 * its own.
 */
async function film(tag, attributes, moments = MOMENTS) {
  if (tag === 'pointer-fluid') return filmClip(tag, attributes);
  const [more, content] = tag === 'image-transition' ? [{ interval: 1.5 }, slides] : [];
  const frames = moments.map((time) =>
    markup(
      tag,
      { ...attributes, ...more, style: 'width:48px;height:48px', paused: true, 'current-time': time },
      content,
    ),
  );
  const page = await mount(`<div>${frames.join('')}</div>`);
  return [...page.children].map((copy) => (background) => pixels(copy, background));
}

function quarterLuminances({ data, width, height }) {
  const sums = [0, 0, 0, 0];
  for (let i = 0; i < width * height; i++) {
    const quarter = +(i % width >= width / 2) + 2 * +(i >= (width * height) / 2);
    sums[quarter] += 0.2126 * LINEAR[data[i * 4]] + 0.7152 * LINEAR[data[i * 4 + 1]] + 0.0722 * LINEAR[data[i * 4 + 2]];
  }
  return sums.map((sum) => (4 * sum) / (width * height));
}

/** The frames at which the luminance has turned round by 10% or more. */
function turns(series) {
  const found = [];
  let [low, high, direction] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn =
      direction <= 0 && value - low >= 0.1 && low < 0.8
        ? 1
        : direction >= 0 && high - value >= 0.1 && value < 0.8
          ? -1
          : 0;
    if (!turn) return;
    [low, high, direction] = [value, value, turn];
    found.push(frame);
  });
  return found;
}

function mostFlashesInASecond(frames) {
  const counts = ['black', 'white'].flatMap((background) => {
    const luminances = frames.map((frame) => quarterLuminances(frame(background)));
    return [0, 1, 2, 3].flatMap((quarter) => {
      const found = turns(luminances.map((quarters) => quarters[quarter]));
      return found.map((start) => found.filter((frame) => frame >= start && frame < start + RATE).length / 2);
    });
  });
  return Math.max(0, ...counts);
}

describe('every tag, bare and with each preset, shows something, moves, and flashes at most three times a second', () => {
  it('counts the flashes of a 5 Hz blink', async () => {
    const blink = { 'glow-map': solidUrl(255, 255, 255), 'blink-wave': 'cosine', 'blink-frequency': 5 };
    expect(mostFlashesInASecond(await film('emissive-waves', blink))).to.equal(5);
  });

  for (const [tag, { params, definition }] of effects) {
    it(`<${tag}> has several presets`, () => expect(params.preset.choices.length).to.be.at.least(3));

    for (const preset of ['', ...params.preset.choices]) {
      if (waitsForPointer(tag, preset)) continue;
      it(`<${tag}> ${preset || 'bare'}`, async () => {
        const frames = await film(tag, { preset }, [...MOMENTS, ...(definition.kind === 'background' ? LATER : [])]);
        const images = frames.map((frame) => frame());
        expect(Math.max(...images.map(coverage)), 'coverage').to.be.above(0.01);
        expect(
          images.some((image) => difference(image, images[0]).worst > 16),
          'motion',
        ).to.equal(!isStill(tag, preset));
        expect(mostFlashesInASecond(frames.slice(0, MOMENTS.length)), 'flashes').to.be.at.most(3);
      });
    }
  }
});
