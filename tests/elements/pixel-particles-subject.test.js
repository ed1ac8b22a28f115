import { expect } from '@open-wc/testing';
import 'shader-elements';
import { screenshot } from '../support/commands.js';
import { pngUrl, solidUrl } from '../support/images.js';
import { markup, mount, pixels, rendered } from '../support/tags.js';

/** Red specks that stay where they are born. */
// prettier-ignore
const SPECKS = {
  emitter: 'subject', paused: true, 'current-time': 1, count: 300, speed: 0, gravity: '0 0', variation: 0,
  sprite: 'square', size: 0.08, 'size-over-life': 1, colors: 'red', 'pixel-size': 0, levels: 0,
};
const specks = (attributes, children) => markup('pixel-particles', { ...SPECKS, ...attributes }, children);
const onPage = (inner) =>
  mount(
    `<div style="position:fixed;left:0;top:0;width:240px;height:140px;padding:30px;box-sizing:border-box;background:white">${inner}</div>`,
  );

/** The places of the pixels that have one channel alone. */
function placesOf({ data, width }, channel) {
  const places = [];
  for (let i = 0; i < data.length; i += 4) {
    if ([0, 1, 2].every((c) => (c === channel ? data[i + c] > 200 : data[i + c] < 60)) && data[i + 3] > 200)
      places.push([(i / 4) % width, Math.floor(i / 4 / width)]);
  }
  return places;
}
const [RED, BLUE] = [0, 2];
const farthest = (from, to) =>
  Math.max(...from.map(([x, y]) => Math.min(...to.map(([u, v]) => Math.hypot(x - u, y - v)))));

describe('<pixel-particles emitter="subject">', () => {
  it('emits from the letters that it wraps, behind them, and moves nothing', async () => {
    const text = (inner) => `<p style="font:bold 50px sans-serif;color:blue;margin:0">${inner}<i></i></p>`;
    const plain = await onPage(text('L&nbsp;&nbsp;&nbsp;T'));
    const letters = placesOf(await screenshot(plain), BLUE);
    const page = await onPage(text(specks({}, 'L&nbsp;&nbsp;&nbsp;T')));
    const shot = await screenshot(page);
    const after = (root) => root.querySelector('i').getBoundingClientRect().toJSON();
    expect(after(page)).to.eql(after(plain));
    expect(placesOf(shot, RED).length).to.be.above(300);
    expect(farthest(placesOf(shot, RED), letters)).to.be.below(7);
    expect(farthest(letters, placesOf(shot, RED)), 'from every part').to.be.below(8);
    expect(placesOf(shot, BLUE).length).to.be.above(0.9 * letters.length);
  });

  it('emits from all round a button, and leaves its face clear', async () => {
    const button =
      '<button style="width:160px;height:60px;border:0;border-radius:30px;background:blue;display:block"></button>';
    const page = await onPage(specks({}, button));
    const shot = await screenshot(page);
    const depths = placesOf(shot, RED).map(
      ([x, y]) => 30 - Math.hypot(Math.max(0, Math.abs(x - 109.5) - 50), y - 59.5),
    );
    expect(Math.min(...depths)).to.be.above(-7);
    expect(Math.max(...depths)).to.be.below(1);
    expect(
      farthest(
        [
          [110, 28],
          [110, 92],
          [28, 60],
          [192, 60],
        ],
        placesOf(shot, RED),
      ),
    ).to.be.below(6);
  });

  it('is a layer of its parent when it is empty, also with a sprite of its own', async () => {
    const logo = pngUrl(16, 16, (x, y) => (x >= 10 && x < 14 && y >= 6 && y < 10 ? [0, 0, 255] : [0, 0, 0, 0]));
    const layer = specks({ src: solidUrl(255, 255, 255), size: 0.15 });
    const tag = await mount(markup('uv-transform', { src: logo, width: 64, paused: true }, layer));
    const [red, blue] = [RED, BLUE].map((channel) => placesOf(pixels(tag), channel));
    expect(red.length).to.be.above(50);
    expect(farthest(red, blue)).to.be.below(8);

    tag.firstChild.strength = 0;
    await rendered(tag.parentNode);
    expect(placesOf(pixels(tag), RED)).to.eql([]);
  });
});
