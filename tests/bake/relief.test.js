import { expect } from '@open-wc/testing';
import { coverageOf } from '../../src/bake/route-map.js';
import { bakeRelief } from '../../src/bake/relief.js';
import { svgVector } from '../../src/media/svg/svg.js';
import { atOnce } from '../../src/core/slices.js';
import { readable, svg } from './support.js';

async function reliefOf(content) {
  const picture = await (await svgVector(svg(content))).rasterize(200, 200);
  return readable(atOnce(bakeRelief(coverageOf(picture), 200, 200)));
}

describe('relief baking', () => {
  it('rounds a stem into a half cylinder', async () => {
    const map = await reliefOf('<rect x="40" width="20" height="100"/>');
    for (let x = 83; x < 117; x++) {
      expect(map.at(x, 100)[0]).closeTo((x + 0.5 - 100) / 20, 0.04);
      expect(map.at(x, 100)[1]).closeTo(0, 0.01);
    }
  });

  it('makes a dome of a disc, with no facets near its edge', async () => {
    const map = await reliefOf('<circle cx="50" cy="50" r="40"/>');
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
      for (const radius of [20, 60, 77, 85]) {
        const [x, y] = [Math.floor(100 + radius * Math.cos(angle)), Math.floor(100 - radius * Math.sin(angle))];
        const [nx, ny, distance] = map.at(x, y);
        const [dx, dy] = [x + 0.5 - 100, 100 - y - 0.5];
        expect((nx * dx + ny * dy) / Math.hypot(nx, ny) / Math.hypot(dx, dy)).above(0.995);
        expect(distance * 200).closeTo(80 - Math.hypot(dx, dy), 0.75);
      }
    }
  });

  it('treats a translucent shape as a solid one, and an empty picture as flat', async () => {
    const [solid, glass] = [
      await reliefOf('<circle cx="50" cy="50" r="40"/>'),
      await reliefOf('<circle cx="50" cy="50" r="40" opacity=".3"/>'),
    ];
    expect(glass.at(150, 100)[0]).closeTo(solid.at(150, 100)[0], 0.01);
    const empty = await reliefOf('');
    expect(empty.data.every(Number.isFinite)).true;
    expect(empty.at(100, 100)[2]).below(0);
  });
});
