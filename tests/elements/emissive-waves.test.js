import { expect } from '@open-wc/testing';
import { bakeTraceMap } from 'shader-elements';
import { solidUrl } from '../support/images.js';
import { difference, expectColor, expectSame, markup, mount, pixels, pixelsWith } from '../support/tags.js';

const waves = (attributes, children) =>
  mount(markup('emissive-waves', { paused: true, width: 100, ...attributes }, children));
const drawing = (content) => `<svg viewBox="0 0 100 100" width="100" height="100">${content}</svg>`;
/** A short pulse that is at position `p` when the time is `p + 0.5`. */
const SHORT = { color: 'red', 'trace-frequency': 1, 'trace-in-width': 0.1, 'trace-out-width': 0.1 };
const at = (tag, position) => pixelsWith(tag, { currentTime: position + 0.5 });
const EIGHT = '<path d="M10 10L90 90V10L10 90Z" fill="none" stroke="black" stroke-width="10"/>';

describe('<emissive-waves> with an automatic trace', () => {
  it('lights a crossing both times, and leaves the other stroke dark', async () => {
    const tag = await waves(SHORT, drawing(EIGHT));
    const side = Math.hypot(80, 80);
    const [first, second] = [side / 2, 1.5 * side + 80].map((along) => along / (2 * side + 160));
    let picture = await at(tag, first);
    expect(
      [
        [50, 50],
        [44, 44],
        [56, 43],
        [43, 56],
      ].map(([x, y]) => picture.at(x, y)[0]),
    ).eql([255, 255, 0, 0]);
    picture = await at(tag, second);
    expect(
      [
        [50, 50],
        [55, 44],
        [43, 43],
        [56, 56],
      ].map(([x, y]) => picture.at(x, y)[0]),
    ).eql([255, 255, 0, 0]);
  });

  it('shows no seam where a loop closes', async () => {
    const tag = await waves(
      { ...SHORT, width: 100 },
      drawing('<circle cx="50" cy="50" r="35" fill="none" stroke="black" stroke-width="10"/>'),
    );
    for (const [position, red] of [
      [0, 255],
      [0.25, 0],
      [0.5, 0],
      [0.75, 0],
    ]) {
      const picture = await at(tag, position);
      for (let y = 46; y < 54; y++) for (let x = 82; x < 88; x++) expect(picture.at(x, y)[0]).equal(red);
    }
  });

  it("keeps the subject's exact shape, also where the map is coarser than the picture", async () => {
    const tag = await waves({ path: 'M0 0L90 9L0 18', width: 700, 'trace-amount': 0 });
    const alphas = ({ data }) => data.filter((_, i) => i % 4 === 3).join();
    const lit = pixels(tag);
    expect(alphas(lit) === alphas(await pixelsWith(tag, { disabled: true }))).true;
    expect(lit.data.every((alpha, i) => i % 4 < 3 || alpha < 64 || lit.data[i - 1] > 245)).true;
  });

  it('shows on white artwork as well as on black', async () => {
    const tag = await waves({ path: 'M0 0H9V9H0Z', 'stroke-width': 0, 'trace-amount': 0, style: 'color: white' });
    expectColor(pixels(tag).at(50, 20), [0, 170, 255, 255], 1);
    expectColor((await pixelsWith(tag, { cover: 0 })).at(50, 20), [255, 255, 255, 255]);
  });

  it('takes the map of bakeTraceMap() as it is', async () => {
    const tag = await waves({ 'current-time': 0.7, width: 256, 'trace-in-width': 0.4 }, drawing(EIGHT));
    const automatic = pixels(tag);
    const traceMap = await bakeTraceMap({ svg: drawing(EIGHT) }, { size: 256 });
    expect(difference(await pixelsWith(tag, { traceMap, traceSecond: true }), automatic).worst).at.most(1);
  });

  it('makes none under a glow map', async () => {
    const tag = await waves({ 'glow-map': solidUrl(255, 0, 0) }, drawing(EIGHT));
    expectSame(await at(tag, 0.1), await at(tag, 0.6));
  });

  it('fades what is unlit by `dim`, and not the light', async () => {
    const picture = await at(
      await waves({ ...SHORT, dim: 0.75 }, drawing('<path d="M0 50H100" stroke="blue" stroke-width="20"/>')),
      0.5,
    );
    expectColor(picture.at(10, 50), [0, 0, 255, 64], 4);
    expectColor(picture.at(50, 50), [255, 0, 0, 255], 1);
  });
});

describe('<emissive-waves> with a sweep', () => {
  const cases = [
    ['linear', 90, 0.25, [25, 10], [75, 10]],
    ['linear', 180, 0.2, [80, 10], [80, 40]],
    ['radial', 90, 20 / Math.hypot(50, 25), [50, 5], [50, 25]],
    ['conic', 90, 0.125, [70, 45], [70, 5]],
  ];
  for (const [sweep, angle, position, lit, dark] of cases) {
    it(`runs ${sweep} at ${angle}°`, async () => {
      const tag = await waves({
        ...SHORT,
        src: solidUrl(0, 0, 0),
        fit: 'fill',
        height: 50,
        'trace-sweep': sweep,
        'trace-angle': angle,
      });
      const picture = await at(tag, position);
      expect([picture.at(...lit)[0], picture.at(...dark)[0]]).eql([255, 0]);
    });
  }
});

describe('bloom', () => {
  const dot = (attributes) =>
    waves({
      path: 'M0 0H9V9H0Z',
      'stroke-width': 0,
      inset: 0.4,
      color: 'red',
      'trace-amount': 0,
      bleed: 0,
      ...attributes,
    });

  it('spills past the shape, and fades with distance', async () => {
    const tag = await dot({ bloom: 1 });
    const picture = pixels(tag);
    const alphas = [38, 33, 26, 0].map((x) => picture.at(x, 50)[3]);
    expect(alphas[0]).above(60);
    expect(alphas[1]).within(10, alphas[0] - 10);
    expect(alphas[2]).within(1, alphas[1] - 3);
    expect(alphas[3]).equal(0);
    expect(picture.at(50, 35)[3]).closeTo(picture.at(50, 64)[3], 3);
    // Red over black, and red over white.
    expectColor(pixels(tag, 'black').at(38, 50), [alphas[0], 0, 0], 1);
    expectColor(pixels(tag, 'white').at(38, 50), [255, 255 - alphas[0], 255 - alphas[0]], 1);
    expect((await pixelsWith(tag, { bloom: 0 })).at(38, 50)[3]).equal(0);
  });

  it('is as wide, for its box, at any size', async () => {
    const [small, large] = [pixels(await dot({ bloom: 1 })), pixels(await dot({ bloom: 1, width: 300 }))];
    expect(large.at(100, 150)[3]).closeTo(small.at(33, 50)[3], 6);
  });

  it('comes from emitted light only', async () => {
    const tag = await dot({ intensity: 0, style: 'color: white' });
    expectSame(pixels(tag), await pixelsWith(tag, { bloom: 2 }));
  });

  it('surrounds a 3D subject', async () => {
    const tag = await waves({ shape: 'sphere', zoom: 0.5, color: 'red', bleed: 0 });
    const plain = pixels(tag);
    const edge = Array.from({ length: 50 }, (_, x) => plain.at(x, 50)[3]).findIndex(Boolean);
    expectColor((await pixelsWith(tag, { bloom: 1 })).at(edge - 3, 50), [255, 0, 0], 8);
  });
});
