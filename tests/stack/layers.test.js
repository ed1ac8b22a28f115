import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { census } from '../support/gl-census.js';
import { pngUrl, rawImage, solidUrl } from '../support/images.js';
import {
  difference,
  expectColor,
  expectSame,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  record,
  toLinear,
  toSrgb,
} from '../support/tags.js';

const size = (width, height) => ({
  style: `width:${width / devicePixelRatio}px;height:${height / devicePixelRatio}px`,
  paused: true,
});
const black = solidUrl(0, 0, 0);
const glow = (color, more, children) =>
  markup('emissive-waves', { color, 'glow-map': solidUrl(255, 255, 255), ...more }, children);
const middle = (tag) => pixels(tag).at(4, 4);

describe('stacks', () => {
  it('adds the light of the same tag twice, and follows layers that are added, disabled and removed', async () => {
    const tag = await mount(glow('red', { src: black, ...size(8, 8) }, glow('lime')));
    expectColor(middle(tag), [255, 255, 0]);
    const steps = [
      [() => tag.firstChild.insertAdjacentHTML('beforeend', glow('blue')), [255, 255, 255]],
      [() => (tag.firstChild.disabled = true), [255, 0, 255]],
      [() => (tag.disabled = true), [0, 0, 255]],
      [() => tag.firstChild.remove(), [0, 0, 0, 255]],
    ];
    for (const [change, expected] of steps) {
      change();
      await tag.whenRendered();
      expectColor(middle(tag), expected);
    }
  });

  it('lets a layer become outermost and go back', async () => {
    const tag = await mount(markup('uv-transform', { src: black, ...size(8, 8) }, glow('lime', { width: 16 })));
    const layer = tag.firstChild;
    expect(layer.offsetWidth).to.equal(0);
    layer.src = solidUrl(0, 0, 255);
    await Promise.all([tag.whenRendered(), layer.whenRendered()]);
    expect([middle(tag), middle(layer), layer.offsetWidth]).to.eql([[0, 0, 0, 255], [0, 255, 255, 255], 16]);
    layer.src = null;
    await layer.whenRendered();
    expect([middle(tag), layer.offsetWidth]).to.eql([[0, 255, 0, 255], 0]);
  });

  it('takes 16 layers and refuses 17', async () => {
    const tag = fixtureSync(glow('red', { src: black, ...size(8, 8) }, '<uv-transform></uv-transform>'.repeat(15)));
    const errors = record(tag, 'error');
    await tag.whenRendered();
    expectColor(middle(tag), [255, 0, 0]);
    tag.insertAdjacentHTML('beforeend', glow('blue'));
    await logged('error', () => tag.whenRendered());
    expect(errors.map(({ message }) => message).join()).to.include('limit of 16 layers');
  });

  it('reads packed maps as it reads those with a texture unit, within 16 units', async () => {
    const names = Object.entries(customElements.get('emissive-waves').definition.layer.params)
      .filter(([, { kind }]) => /map|gradient/.test(kind))
      .map(([name]) => name);
    expect(names).to.have.length(25);
    const noisy = (seed, scale) => {
      const value = (x, y, c) => 90 + ((seed * 53 + x * 31 + y * 17 + c * 71) % 160);
      const [Type, unit] = seed % 5 === 3 ? [Float32Array, 256] : [Uint8Array, 1];
      return rawImage(scale * (2 + (seed % 3)), scale * 2, (x, y) => [0, 1, 2].map((c) => value(x, y, c) / unit), Type);
    };
    const tag = await mount(markup('emissive-waves', { 'glow-map': black, 'current-time': 0.1, ...size(48, 32) }));
    const chosen = [
      'glowMap',
      'traceMap',
      'traceMask',
      'traceOutMask',
      'traceInEasingMap',
      'blinkWaveMap',
      'blinkCustomMap',
      'tintAMap',
      'tintMask',
    ];
    const alone = await pixelsWith(tag, Object.fromEntries(chosen.map((name, i) => [name, noisy(i, 1)])), 'black');
    // A dark layer with larger maps takes every unit, and pushes the first layer's maps into the packs.
    tag.append(
      Object.assign(
        document.createElement('emissive-waves'),
        { intensity: 0 },
        Object.fromEntries(names.map((name, i) => [name, noisy(i, 8)])),
      ),
    );
    const crowded = await pixelsWith(tag, {}, 'black');
    expect(Math.max(...alone.data.filter((_, i) => i % 4 < 3))).to.be.above(100);
    expect(difference(crowded, alone).worst).to.be.at.most(3);
    const [gl] = census.contexts;
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const types = Array.from(
      { length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) },
      (_, i) => gl.getActiveUniform(program, i).type,
    );
    expect(types.filter((type) => type === gl.SAMPLER_2D_ARRAY)).to.have.length(2);
    expect(types.filter((type) => type === gl.SAMPLER_2D).length).to.be.at.most(14);
  });
});

describe('moved maps', () => {
  const halves = (rgb) => pngUrl(16, 1, (x) => (x < 8 ? rgb : [0, 0, 0]));
  const halfway = { 'scroll-map': solidUrl(255, 255, 255), 'scroll-speed': 50 };
  const sides = (tag) => [2, 13].map((x) => pixels(tag).at(x, 2).slice(0, 3));

  it('moves only the maps in applies-to, of one layer when an id is given', async () => {
    const layers =
      glow('white', { id: 'One', 'glow-map': halves([0, 255, 0]) }) +
      glow('white', { 'glow-map': halves([0, 0, 255]) });
    const tag = await mount(
      markup(
        'uv-transform',
        { src: halves([255, 0, 0]), fit: 'fill', 'current-time': 1, ...halfway, ...size(16, 4) },
        layers,
      ),
    );
    const lists = [
      [null, [0, 0, 0], [255, 255, 255]],
      ['src', [0, 255, 255], [255, 0, 0]],
      ['Glow-Map', [255, 0, 0], [0, 255, 255]],
      ['One.glow-map, src', [0, 0, 255], [255, 255, 0]],
    ];
    for (const [appliesTo, ...expected] of lists) {
      await pixelsWith(tag, { appliesTo });
      expect(sides(tag), appliesTo).to.eql(expected);
    }
  });

  for (const width of [200, 64, 25]) {
    it(`shows no seam where a region of a 64 px picture wraps, at ${width} px`, async () => {
      const inside = (x) => x >= 16 && x < 48;
      const tag = await mount(
        markup('uv-transform', {
          src: pngUrl(64, 64, (x) => (inside(x) ? [0, 0, 255] : [255, 255, 0])),
          ...size(width, width),
        }),
      );
      tag.scrollMap = rawImage(64, 1, (x) => (inside(x) ? [0.5, 1, 1] : [0, 0, 0]), Float32Array);
      for (const currentTime of [1.57, 2.01, 2.5, 3.33]) {
        const image = await pixelsWith(tag, { currentTime });
        for (let x = Math.ceil(width * 0.33); x < width * 0.67; x++)
          expectColor(image.at(x, 5), [0, 0, 255], 10, `x ${x} at ${currentTime} s`);
      }
    });
  }
});

describe('after 30 days', () => {
  const MONTH = 30 * 86400;

  for (const masked of [false, true]) {
    it(`a blink ${masked ? 'with' : 'without'} a frequency mask follows its formula from frame to frame`, async () => {
      const tag = await mount(
        markup('emissive-waves', {
          'glow-map': solidUrl(255, 255, 255),
          'blink-wave': 'triangle',
          'blink-frequency': 1.37,
          ...size(8, 8),
        }),
      );
      // Half floats hold this factor exactly.
      const factor = masked ? 1443 / 2048 : 1;
      if (masked) tag.blinkMask = rawImage(1, 1, () => [1, factor, 1], Float32Array);
      for (let frame = 0; frame < 6; frame++) {
        const currentTime = MONTH + frame / 60;
        const expected = 2 * Math.abs(((1.37 * factor * currentTime) % 1) - 0.5);
        expect(toLinear((await pixelsWith(tag, { currentTime }, 'black')).at(4, 4)[0])).to.be.closeTo(expected, 0.006);
      }
    });
  }
});

describe('colour lists and gradients', () => {
  const tinted = (gradient) =>
    mount(
      markup('emissive-waves', {
        'glow-map': solidUrl(255, 255, 255),
        'tint-a-map': gradient,
        'tint-frequency': 1,
        ...size(8, 8),
      }),
    );
  const examples = [
    ['red, #00f', { 0.25: [128, 0, 128], 0.5: [0, 0, 255], 0.875: [191, 0, 64] }],
    ['red lime rgb(0 0 255)', { 0.5: [0, 128, 128] }],
    ['linear-gradient(90deg, red, blue)', { 0.25: [191, 0, 64] }],
    [
      'Linear-Gradient(to right, red 20% 40%, lime 40%, blue)',
      { 0.1: [255, 0, 0], 0.39: [255, 0, 0], 0.7: [0, 128, 128] },
    ],
    ['linear-gradient(black, 25%, white)', { 0.25: [128, 128, 128] }],
    ['linear-gradient(in srgb-linear, black, white)', { 0.5: Array(3).fill(toSrgb(0.5)) }],
  ];
  for (const [gradient, colors] of examples) {
    it(gradient, async () => {
      const tag = await tinted(gradient);
      for (const [currentTime, rgb] of Object.entries(colors))
        expectColor((await pixelsWith(tag, { currentTime }, 'black')).at(4, 4), rgb, 2);
    });
  }

  it('gives the same picture as an image of the same colours', async () => {
    expectSame(
      pixels(await tinted('rgb(10 200 90)')),
      pixels(await tinted(pngUrl(3, 2, (x, y) => (y ? [0, 0, 0] : [10, 200, 90])))),
    );
  });
});
