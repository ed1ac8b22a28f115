import { expect, fixtureSync } from '@open-wc/testing';
import { pointerPlace } from 'shader-elements';
import { mouse, screenshot } from '../support/commands.js';

describe("the pointer's place in a box", () => {
  afterEach(() => mouse.move(0, 0));

  // prettier-ignore
  for (const [outer, own] of [
    ['', ''],
    ['zoom: 1.5', 'zoom: 1.2'],
    ['rotate: 30deg; zoom: .8', 'transform: scale(-1, 1.4) skewX(20deg)'],
    ['', 'transform: perspective(300px) rotateY(40deg); transform-origin: 10% 80%'],
    ['perspective: 300px; scale: 1.2', 'rotate: 1 1 0 45deg'],
  ]) {
    it(`is where the browser draws it, under "${outer}" and "${own}"`, async () => {
      const page = fixtureSync(`<div style="position: fixed; left: 120px; top: 100px; padding: 20px 60px 0 10px; ${outer}">
        <div style="position: relative; width: 200px; height: 100px; ${own}">
          <div style="position: absolute; left: 47px; top: 67px; width: 6px; height: 6px; background: #f0f"></div>
        </div>
      </div>`);
      const { data, width } = await screenshot();
      const dot = [];
      for (let i = 0; i < data.length; i += 4) if (data[i] - data[i + 1] > 128) dot.push([(i / 4) % width, Math.floor(i / 4 / width)]);
      const centre = [0, 1].map((axis) => (dot.reduce((sum, at) => sum + at[axis], 0) / dot.length + 0.5) / devicePixelRatio);
      const moved = new Promise((resolve) => page.addEventListener('pointermove', resolve));
      await mouse.move(...centre.map(Math.round));
      const [x, y] = pointerPlace(page.firstElementChild, await moved);
      expect(x).to.be.closeTo(0.25, 0.015);
      expect(y).to.be.closeTo(0.7, 0.015);
    });
  }
});
