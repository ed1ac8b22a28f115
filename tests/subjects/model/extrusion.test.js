import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import 'shader-elements';
import { traceFace } from '../../../src/subjects/model/extrude/outline.js';
import { buildSolid } from '../../../src/subjects/model/extrude/solid.js';
import { dataUrl, pngUrl } from '../../support/images.js';
import { coverage, expectColor, expectDifferent, markup, mount, pixels, pixelsWith } from '../../support/tags.js';
import { unlit } from './gltf-file.js';
import { colorAt, PLAIN_VIEW, showModel } from './show-model.js';

async function solidOf(paint, depth = 0.25) {
  const context = new OffscreenCanvas(200, 200).getContext('2d');
  paint(context);
  const image = context.getImageData(0, 0, 200, 200);
  return buildSolid(await traceFace(image, 4), image, depth);
}

const vertexOf = (array, index) => [...array.subarray(3 * index, 3 * index + 3)];

/** By the divergence theorem, which gives the true volume only for a closed surface that faces outwards. */
function volumeOf({ positions, indices }, origin) {
  let sum = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) =>
      vertexOf(positions, indices[i + corner]).map((value) => value - origin),
    );
    sum += a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
  }
  return sum / 6;
}

describe('the solid of a shape', () => {
  it('has round walls for a circle, with normals that point from its centre', async () => {
    const { positions, normals } = await solidOf((context) => (context.arc(100, 100, 80, 0, 7), context.fill()));
    const wall = [...Array(positions.length / 3).keys()].filter((i) => Math.abs(normals[3 * i + 2]) < 0.01);
    expect(wall.length).to.be.above(60);
    for (const i of wall) {
      const [x, y] = [positions[3 * i] - 100, positions[3 * i + 1] + 100];
      expect(Math.hypot(x, y)).to.be.closeTo(80, 0.5);
      expect((x * normals[3 * i] + y * normals[3 * i + 1]) / Math.hypot(x, y)).to.be.above(0.995);
    }
  });

  it('keeps the corners of a square sharp, and bevels its edges', async () => {
    const { positions, indices } = await solidOf((context) => context.fillRect(20, 20, 160, 160));
    expect(indices.length / 3, 'four walls of seven strips, and two faces').to.equal(4 * 7 * 2 + 4);
    const reach = (test) => Math.max(...positions.filter((_, i) => i % 3 === 0 && test(positions[i + 2])));
    expect(reach(() => true)).to.be.closeTo(180, 0.3);
    expect(reach((z) => z > 19.9)).to.be.closeTo(176, 0.3);
  });

  it('is closed and holds its area times its depth, for any strokes', async () => {
    const point = fc.tuple(fc.integer({ min: 20, max: 180 }), fc.integer({ min: 20, max: 180 }));
    const holds = async (points, lineWidth) => {
      let area;
      const solid = await solidOf((context) => {
        for (const [x, y] of [[20, 20], ...points, [180, 180]]) context.lineTo(x, y);
        Object.assign(context, { lineWidth, lineJoin: 'round' }).stroke();
        area = context.getImageData(0, 0, 200, 200).data.reduce((sum, alpha) => sum + alpha / 255, 0);
      });
      const depth = 2 * Math.max(...solid.positions.filter((_, i) => i % 3 === 2));
      expect(volumeOf(solid, 0)).to.be.closeTo(volumeOf(solid, 500), 0.001 * area * depth);
      expect(volumeOf(solid, 0) / (area * depth)).to.be.within(0.9, 1.08);
    };
    await fc.assert(fc.asyncProperty(fc.array(point, { maxLength: 5 }), fc.integer({ min: 3, max: 24 }), holds), {
      seed: 2,
      numRuns: 15,
    });
  });
});

describe('extrude', () => {
  const FRAME = '<path d="M0 0H5V3H3V7H5V10H0Z" fill="red"/><path d="M5 0H10V10H5V7H7V3H5Z" fill="blue"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${FRAME}</svg>`;
  const frame = (x, y) => [
    x < 50 ? 255 : 0,
    0,
    x < 50 ? 0 : 255,
    Math.max(Math.abs(x - 49.5), Math.abs(y - 49.5)) < 20 ? 0 : 255,
  ];
  const show = (attributes, children) =>
    mount(markup('rim-light', { ...PLAIN_VIEW, extrude: 0.25, ...attributes }, children));
  const subjects = {
    'an SVG file': [{ src: dataUrl(new TextEncoder().encode(svg), 'image/svg+xml') }],
    'an inline SVG': [{}, svg],
    'a PNG': [{ src: pngUrl(100, 100, frame) }],
  };
  for (const [name, subject] of Object.entries(subjects)) {
    it(`makes ${name} a solid of that depth in its own colours, with its hole`, async () => {
      const tag = await show(...subject);
      expect([-0.7, 0, 0.7].flatMap((x) => colorAt(tag, x, 0))).to.eql([255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 255, 255]);
      expect(coverage(await pixelsWith(tag, { yaw: 90 })) / 0.88 ** 2).to.be.closeTo(0.25, 0.035);
      expectColor(colorAt(tag, 0, 0), [0, 0, 255, 255]);
      await pixelsWith(tag, { yaw: 180 });
      expectColor(colorAt(tag, -0.7, 0), [0, 0, 255, 255]);
    });
  }

  it('follows the text’s colour, and goes flat again at 0', async () => {
    const tag = await show({ text: 'I', style: 'font: 900 60px sans-serif; color: red', height: 64, yaw: 90 });
    expectColor(colorAt(tag, 0, 0), [255, 0, 0, 255]);
    tag.style.color = 'lime';
    const solid = await pixelsWith(tag, { yaw: 89 });
    expectColor(colorAt(tag, 0, 0), [0, 255, 0, 255]);
    expectDifferent(await pixelsWith(tag, { extrude: 0 }), solid);
  });

  it('takes what a model takes, such as an outline', async () => {
    const tag = await show(
      { path: 'M0 0H9V9H0Z', 'stroke-width': 0, zoom: 0.5 },
      '<toon-shade outline="6" outline-color="lime"></toon-shade>',
    );
    expectColor(colorAt(tag, 0.56, 0), [0, 255, 0, 255]);
  });

  it('draws nothing for a picture with no ink', async () => {
    expect(coverage(pixels(await show({ src: pngUrl(4, 4, () => [0, 0, 0, 0]) })))).to.equal(0);
  });
});

describe('ground-shadow', () => {
  // From above: a still post on the left, and a ball on the right that rises.
  const scene = (file) => {
    const mesh = file.ball({ material: unlit([1, 0, 0, 1]) });
    file.show({ mesh, translation: [-3, 0, 0], scale: [0.3, 1, 0.3] });
    const node = file.show({ mesh, translation: [2, 0, 0] });
    file.clip('rise', {
      node,
      path: 'translation',
      times: [0, 1, 2],
      values: [
        [2, 0, 0],
        [2, 3, 0],
        [2, 3, 0],
      ],
      interpolation: 'STEP',
    });
  };
  const darkness = ({ data }) => data.reduce((sum, alpha, i) => sum + (i % 4 === 3 && !data[i - 3] ? alpha : 0), 0);

  it('is black, as dark as it is asked, and fades as a part leaves the ground', async () => {
    const tag = await showModel(scene, { pitch: 30, width: 96 });
    expect(darkness(pixels(tag))).to.equal(0);
    const full = darkness(await pixelsWith(tag, { groundShadow: 1 }));
    expect(full).to.be.above(5000);
    expect(darkness(await pixelsWith(tag, { groundShadow: 0.5 })) / full).to.be.closeTo(0.5, 0.05);
    expect(darkness(await pixelsWith(tag, { groundShadow: 1, currentTime: 1.5 }))).to.be.within(1, 0.8 * full);
    expect(darkness(await pixelsWith(tag, { pitch: -30 })), 'from below').to.equal(0);
  });

  it('lies under the model, and leaves no edge at the box', async () => {
    const tag = await showModel(scene, { pitch: 90, zoom: 0.8, width: 96, 'ground-shadow': 1, animation: 'none' });
    expect(colorAt(tag, 0.53, 0.32)[3], 'beside the ball').to.be.above(10);
    expect(colorAt(tag, -0.2, 0.5)[3], 'far from it').to.equal(0);
    const image = await pixelsWith(tag, { zoom: 1.1 });
    expect(image.at(image.width - 1, image.height / 2)[3]).to.be.below(3);
  });
});
