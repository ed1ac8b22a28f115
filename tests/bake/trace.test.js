import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { pathVector } from '../../src/media/svg/svg.js';
import { textVector } from '../../src/subjects/text/text-vector.js';
import { apart, svg, traceOf } from './support.js';

const stroked = (content) => svg(`<g fill="none" stroke="red" stroke-width="10">${content}</g>`);
const around = (radius, turn) => [
  50 + radius * Math.cos(turn * 2 * Math.PI),
  50 + radius * Math.sin(turn * 2 * Math.PI),
];

describe('trace baking', () => {
  it('runs by arc length along a stroke and round its corner', async () => {
    const map = await traceOf(stroked('<path d="M10 20H90V60"/>'));
    for (const [x, y, along] of [
      [30, 20, 20.5],
      [30, 16, 20.5],
      [70, 23, 60.5],
      [90, 50, 110.5],
    ]) {
      expect(map.at(x, y)[0]).closeTo(along / 120, 0.005);
    }
    // The inside of the corner has no crease.
    expect(Math.abs(map.at(85, 23)[0] - map.at(86, 24)[0])).below(0.04);
  });

  it('has more than 8 bits', async () => {
    const { data } = await traceOf(
      svg('<path d="M0 5H1000" stroke="red" stroke-width="6"/>', 'viewBox="0 0 1000 10"'),
      { height: 10 },
    );
    expect(new Set(data.filter((_, i) => i % 4 === 0)).size).above(990);
  });

  it('closes a loop without a step or a second position', async () => {
    const map = await traceOf(stroked('<circle cx="50" cy="50" r="35"/>'));
    for (let turn = 0; turn < 1; turn += 0.005) {
      const [first, second] = map.at(...around(35, turn));
      expect(apart(first, turn)).below(0.006);
      expect(second).equal(first);
    }
  });

  it('holds both passes at a crossing, and one beside it', async () => {
    const map = await traceOf(stroked('<path d="M10 10L90 90V10L10 90Z"/>'));
    const side = Math.hypot(80, 80);
    const total = 2 * side + 160;
    const [low, high] = map.at(50, 50).slice(0, 2).sort();
    expect(low).closeTo(side / 2 / total, 0.005);
    expect(high).closeTo((1.5 * side + 80) / total, 0.005);
    for (const [x, y] of [
      [55, 55],
      [44, 44],
      [55, 44],
      [44, 55],
    ])
      expect(map.at(x, y)[1]).equal(map.at(x, y)[0]);
  });

  it('keeps a flat end out of the stroke that it meets', async () => {
    const map = await traceOf(stroked('<path d="M10 20H90M50 90V25"/>'));
    const [first, second] = map.at(50, 22);
    expect(first).closeTo(0.5, 0.01);
    expect(second).equal(first);
  });

  it('runs subpaths together, or one after another by length', async () => {
    const source = stroked('<path d="M10 20H30M10 70H70"/>');
    const [together, sequence] = [await traceOf(source), await traceOf(source, { order: 'sequence' })];
    expect(together.at(20, 20)[0]).closeTo(0.5, 0.04);
    expect(together.at(40, 70)[0]).closeTo(0.5, 0.02);
    expect(sequence.at(20, 20)[0]).closeTo(0.125, 0.02);
    expect(sequence.at(40, 70)[0]).closeTo(0.625, 0.02);
  });

  it('gives no time to the part of a stroke that is clipped away', async () => {
    const clip = '<clipPath id="c"><rect width="50" height="100"/></clipPath>';
    const map = await traceOf(stroked(`${clip}<path clip-path="url(#c)" d="M10 50H90"/>`));
    expect(map.at(30, 50)[0]).closeTo(0.5, 0.02);
    expect(map.at(70, 50)[2]).equal(0);
  });

  it('goes clockwise round the outline of a filled shape', async () => {
    const map = await traceOf(svg('<rect x="10" y="10" width="80" height="80"/>'));
    [
      [50, 11],
      [88, 50],
      [50, 88],
      [11, 50],
    ].forEach(([x, y], side) => {
      expect(apart(map.at(x, y)[0], (side + 0.5) / 4)).below(0.015);
    });
  });

  it('runs from tip to tip of a narrow filled shape, level across it', async () => {
    const map = await traceOf(svg('<path d="M10 10H90V20H20V80H90V90H10Z"/>'));
    const positions = [
      [85, 15],
      [40, 15],
      [15, 50],
      [40, 85],
      [85, 85],
    ].map(([x, y]) => map.at(x, y)[0]);
    const steps = positions.slice(1).map((position, i) => position - positions[i]);
    expect(steps.every((step) => step > 0.15) || steps.every((step) => step < -0.15)).true;
    expect(map.at(11, 50)[0]).closeTo(map.at(18, 50)[0], 0.01);
  });

  it('goes round a narrow shape too when asked to', async () => {
    const map = await traceOf(svg('<rect x="10" y="45" width="80" height="10"/>'), { fill: 'outline' });
    expect(apart(map.at(30, 45)[0], 20 / 180)).below(0.02);
    expect(apart(map.at(30, 54)[0], 150 / 180)).below(0.02);
  });

  it('crosses a compact shape in a sequence, and goes round it when asked to', async () => {
    const square = svg('<rect x="10" y="10" width="80" height="80"/>');
    const opposite = async (fill) => {
      const map = await traceOf(square, { order: 'sequence', fill });
      return [apart(map.at(50, 11)[0], map.at(50, 88)[0]), apart(map.at(11, 50)[0], map.at(88, 50)[0])];
    };
    for (const gap of await opposite('round')) expect(gap).closeTo(0.5, 0.03);
    expect(Math.min(...(await opposite('auto')))).below(0.45);
  });

  it('routes a shape on top of another by its own outline', async () => {
    const map = await traceOf(
      svg('<rect width="100" height="100" fill="navy"/><circle cx="25" cy="25" r="15" fill="gold"/>'),
    );
    expect(apart(map.at(37, 25)[0], map.at(12, 24)[0])).closeTo(0.5, 0.03);
  });

  it('keeps the exact coverage in blue, and positions in a margin around it', async () => {
    const map = await traceOf(stroked('<path d="M10 50.3H90" opacity=".5"/>'));
    const { data } = map.picture.getContext('2d').getImageData(0, 0, 100, 100);
    expect(data.every((value, i) => i % 4 < 3 || Math.round(map.data[i - 1] * 255) === value)).true;
    expect(map.at(50, 57)[2]).equal(0);
    expect(map.at(50, 57)[0]).closeTo(0.5, 0.01);
  });

  it('reads text in sequence by line, and from the right in Hebrew', async () => {
    const mean = ({ width, data }, keep) => {
      let [sum, count] = [0, 0];
      for (let i = 0; i < data.length; i += 4) {
        if (data[i + 2] && keep(((i / 4) % width) / width, i / data.length)) [sum, count] = [sum + data[i], count + 1];
      }
      return sum / count;
    };
    const trace = async (text) => traceOf(await textVector(text), { order: 'sequence' });
    expect(mean(await trace('HHHH'), (x) => x < 0.5)).below(0.3);
    expect(mean(await trace('םםםם'), (x) => x < 0.5)).above(0.7);
    expect(mean(await trace('HH\nHH'), (x, y) => y > 0.5)).above(0.7);
  });

  it('still routes a stroke that runs far past the picture', async () => {
    const map = await traceOf(stroked('<path d="M0 50H1e9"/>'));
    expect(Math.abs(map.at(80, 50)[0] - map.at(20, 50)[0])).closeTo(0.6, 0.05);
  });

  it('gives finite positions from 0 to 1 for any path', async () => {
    const point = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
    const segment = fc.oneof(
      point.map((p) => `L${p}`),
      point.map((p) => `M${p}l0 0`),
      fc.tuple(point, point, point).map((p) => `C${p}`),
      fc.tuple(point, point).map(([r, p]) => `A${r} 0 1 0 ${p}`),
      fc.constant('Z'),
    );
    const property = fc.asyncProperty(
      fc.array(segment),
      fc.constantFrom(0, 0.1, 3, 30),
      fc.constantFrom('together', 'sequence'),
      async (segments, width, order) => {
        const { data } = await traceOf(pathVector(`M0 0L9 9${segments.join('')}`, width), { order, height: 40 });
        return data.every((value) => value >= 0 && value <= 1);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});
