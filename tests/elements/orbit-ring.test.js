import { expect } from '@open-wc/testing';
import 'shader-elements';
import { expectColor, markup, mount, pixels, pixelsWith } from '../support/tags.js';

const SIDE = 200;
const ring = (attributes, children) =>
  mount(
    markup(
      'orbit-ring',
      {
        paused: true,
        color: 'blue',
        'planet-color': 'red',
        style: `width:${(SIDE * 1.5) / devicePixelRatio}px;height:${SIDE / devicePixelRatio}px`,
        ...attributes,
      },
      children,
    ),
  );

/** The centre of mass and the area of one colour channel, in shorter sides from the middle, y up. */
function blob(image, channel) {
  let [x, y, mass] = [0, 0, 0];
  for (let i = 0; i < image.data.length / 4; i++) {
    const weight = (image.data[i * 4 + channel] * image.data[i * 4 + 3]) / 255 ** 2;
    x += weight * ((i % image.width) + 0.5 - image.width / 2);
    y -= weight * (Math.floor(i / image.width) + 0.5 - image.height / 2);
    mass += weight;
  }
  return { x: x / mass / SIDE, y: y / mass / SIDE, area: mass / SIDE ** 2 };
}

function expectAt(image, channel, x, y) {
  expect(blob(image, channel).x).to.be.closeTo(x, 0.002);
  expect(blob(image, channel).y).to.be.closeTo(y, 0.002);
}

describe('<orbit-ring>', () => {
  it('covers radius ± thickness/2 and a disc, with flat colour and no halo', async () => {
    const tag = await ring({ 'planet-radius': 0 });
    expect(blob(pixels(tag), 2).area).to.be.closeTo(Math.PI * (0.41 ** 2 - 0.39 ** 2), 0.0003);
    const row = [76, 78, 81, 83].map((x) => pixels(tag).at(150 + x, 100)[3]);
    expectColor(row, [0, 255, 255, 0], 1);
    expect(blob(await pixelsWith(tag, { planetRadius: null }), 0).area).to.be.closeTo(Math.PI * 0.01, 0.0002);
  });

  it('puts the planet at phase + speed·t, counter-clockwise, also after 30 days', async () => {
    const tag = await ring({ phase: '30deg' });
    for (const currentTime of [0, 0.7, -3, 30 * 86400, 30 * 86400 + 1 / 60]) {
      const angle = Math.PI / 6 + 2.5 * currentTime;
      expectAt(await pixelsWith(tag, { currentTime }), 0, 0.4 * Math.cos(angle), 0.4 * Math.sin(angle));
    }
  });

  it("travels an ellipse by Kepler's equation, along the ring that it draws", async () => {
    const [e, major] = [0.6, 0.4 / 1.6];
    const tag = await ring({ eccentricity: e, tilt: 60, speed: 1 });
    for (const anomaly of [0, 1, 2.5, 4]) {
      const [x, y] = [major * (Math.cos(anomaly) - e), major * 0.8 * Math.sin(anomaly) * 0.5];
      expectAt(await pixelsWith(tag, { currentTime: anomaly - e * Math.sin(anomaly), planetRadius: 0.03 }), 0, x, y);
      expectColor((await pixelsWith(tag, { planetRadius: 0 })).at(150 + x * SIDE, 100 - y * SIDE), [0, 0, 255, 255]);
    }
  });

  it('leaves a fading trail behind the planet, whichever way it runs', async () => {
    for (const speed of [1, -1]) {
      const image = pixels(await ring({ trail: 0.25, thickness: 0, speed }));
      const alphaAt = (angle) => image.at(150 + 80 * Math.cos(angle), 100 - 80 * Math.sin(angle * speed))[3];
      expect(alphaAt(-0.5)).to.be.above(alphaAt(-1));
      expect(alphaAt(-1)).to.be.above(0);
      expect([alphaAt(0.5), alphaAt(-1.7)]).to.eql([0, 0]);
    }
  });

  it("draws a child around the same centre, and a moon around its parent's planet", async () => {
    const child = markup('orbit-ring', {
      radius: 0.2,
      'planet-radius': 0.03,
      'planet-color': 'lime',
      color: 'blue',
      phase: 90,
      speed: 0,
    });
    const tag = await ring({ 'current-time': 0.1 }, child);
    expectAt(pixels(tag), 1, 0, 0.2);
    tag.firstChild.moon = true;
    expectAt(await pixelsWith(tag, {}), 1, 0.4 * Math.cos(0.25), 0.4 * Math.sin(0.25) + 0.2);
  });

  it('passes behind the sun and then in front of it', async () => {
    const tag = await ring({ tilt: 90, 'sun-radius': 0.2, 'sun-color': 'lime', thickness: 0, phase: 90 });
    expectColor(pixels(tag).at(150, 100), [0, 255, 0]);
    expectColor((await pixelsWith(tag, { phase: 270 })).at(150, 100), [255, 0, 0]);
  });

  it('keeps a solid ring at 1em, in the colour of the text', async () => {
    const image = pixels(await mount('<orbit-ring paused style="width:1em;font-size:16px;color:#c00"></orbit-ring>'));
    const column = Array.from({ length: image.height / 2 }, (_, y) => image.at(image.width / 2, y));
    expect(column.reduce((sum, pixel) => sum + pixel[3], 0)).to.be.at.least(250);
    expectColor(image.at(image.width * 0.9, image.height / 2), [204, 0, 0, 255], 1);
  });
});
