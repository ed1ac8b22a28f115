import { expect } from '@open-wc/testing';
import { dot, eachPixel, expectShading, linear, mix, sat, sphere, times, unit } from '../subjects/model/sphere.js';
import { screenshot } from '../support/commands.js';
import { pngUrl, solidUrl } from '../support/images.js';
import { expectColor, expectSame, markup, mount, pixels } from '../support/tags.js';

const [BASE, SHADOW, LIGHT, AMBIENT] = [
  [0.9, 0.6, 0.3],
  [0.2, 0.3, 0.6],
  [0.8, 0.5, 0.2],
  [0.1, 0.15, 0.3],
];
const TOWARDS = [2, 1, 1];
const SCENE = {
  ...{ 'base-color': linear(BASE), 'shadow-color': linear(SHADOW), 'light-direction': TOWARDS },
  ...{ 'light-color': linear(LIGHT), 'ambient-color': linear(AMBIENT) },
};

const received = (strength) => LIGHT.map((value, c) => sat(value * strength + AMBIENT[c]));

function toon(n, { threshold = 0.5, feather, contrast = 1, towards = TOWARDS, light = received(1) }) {
  const h = 0.5 + 0.5 * dot(n, unit(towards)) * contrast;
  const lit = feather ? sat((h - threshold) / feather + 0.5) : +(h > threshold);
  return times(times(BASE, mix(SHADOW, [1, 1, 1], lit)), light);
}

const middle = (image) => image.at(image.width / 2, image.height / 2);

describe('<toon-shade>', () => {
  for (const values of [
    { feather: 0 },
    { feather: 0.3, threshold: 0.7 },
    { feather: 0.5, threshold: 0.6, contrast: 2.5 },
  ]) {
    it(`matches the formula with ${JSON.stringify(values)}`, async () => {
      expectShading(await sphere('toon-shade', { ...SCENE, ...values }), (n) => toon(n, values));
    });
  }

  it('clamps the light, so that a bright one never washes the colours out', async () => {
    const image = await sphere('toon-shade', { ...SCENE, feather: 0.2, 'light-intensity': 3 });
    expectShading(image, (n) => toon(n, { feather: 0.2, light: received(3) }));
  });

  it('still has a shadow with no light, from every side', async () => {
    const dark = { ...SCENE, 'light-intensity': 0, threshold: 0.75, feather: 0.1 };
    for (const yaw of [0, 160]) {
      const image = await sphere('toon-shade', { ...dark, yaw });
      expectShading(image, (n) => toon(n, { ...dark, towards: [-0.35, 0.4, 1], light: AMBIENT }));
    }
  });

  it('fades a lamp with distance, and a spot with angle', async () => {
    const position = [1, 1, 2];
    const lamp = { ...SCENE, feather: 0.2, 'light-position': position, 'light-range': 2.5 };
    expectShading(await sphere('toon-shade', lamp), (n) => {
      const towards = position.map((value, i) => value - n[i]);
      return toon(n, { feather: 0.2, towards, light: received(sat(1 - dot(towards, towards) / 2.5 ** 2) ** 2) });
    });
    const white = { 'base-color': 'white', 'ambient-color': 'black', 'light-position': '0 0 3', 'light-range': 1000 };
    eachPixel(await sphere('toon-shade', { ...white, 'light-cone': 20 }), ([x, y, z], [red]) => {
      const degrees = (Math.atan2(Math.hypot(x, y), 3 - z) * 180) / Math.PI;
      if (Math.abs(degrees - 9.5) > 1) expect(red).to.equal(degrees < 9.5 ? 255 : 0);
    });
  });

  it('scales the saturation of the light, times a mask', async () => {
    const mask = { 'light-saturation': 1.25, 'light-saturation-mask': solidUrl(51, 0, 0), feather: 0.2 };
    const light = mix(Array(3).fill(Math.max(...received(1))), received(1), 0.25);
    expectShading(await sphere('toon-shade', { ...SCENE, ...mask }), (n) => toon(n, { feather: 0.2, light }));
  });

  it("takes the outermost tag's light unless it has its own", async () => {
    const outer = { ...SCENE, intensity: 0 };
    const inner = (more) => markup('toon-shade', { 'shadow-color': linear(SHADOW), feather: 0.2, ...more });
    expectShading(await sphere('rim-light', outer, inner()), (n) => toon(n, { feather: 0.2 }));
    const own = await sphere('rim-light', outer, inner({ 'light-intensity': 0.5 }));
    expectShading(own, (n) => toon(n, { feather: 0.2, light: received(0.5) }));
  });

  it('puts a highlight halfway between the light and the camera, which metal tints', async () => {
    const glossy = { 'base-color': '#400', 'light-direction': '1 0 0', smoothness: 1 };
    const spot = (image) => image.at(image.width * (0.5 + 0.44 * Math.SQRT1_2), image.height / 2);
    const image = await sphere('toon-shade', glossy);
    expect(spot(image)).to.eql([255, 255, 255, 255]);
    expect(middle(image)[1]).to.equal(0);
    expect(spot(await sphere('toon-shade', { ...glossy, metallic: 1 }))[1]).to.equal(0);
  });

  it('mirrors an environment the right way round', async () => {
    // Red above the horizon, and green on the +X side.
    const environment = pngUrl(64, 32, (x, y) => [y < 16 ? 255 : 0, x < 32 ? 0 : 255, 0]);
    const mirror = {
      environment,
      'base-color': 'white',
      'gloss-color': 'black',
      reflection: 1,
      metallic: 1,
      smoothness: 1,
    };
    const image = await sphere('toon-shade', mirror);
    const at = (x, y) => image.at(image.width * x, image.height * y);
    expectColor(at(0.7, 0.3), [255, 255, 0]);
    expectColor(at(0.3, 0.3), [255, 0, 0]);
    expectColor(at(0.7, 0.7), [0, 255, 0]);
  });

  it('gives black ink a sheen towards the light, and leaves its face black', async () => {
    const square = {
      path: 'M0 0H9V9H0Z',
      'stroke-width': 0,
      width: 64,
      'light-direction': '-1 0 1',
      style: 'color: black',
    };
    const image = pixels(await mount(markup('toon-shade', square)));
    const reds = Array.from({ length: image.width }, (_, x) => image.at(x, image.height / 2)[0]);
    expect(Math.max(...reds.slice(0, image.width / 4))).to.be.above(80);
    expect(Math.max(...reds.slice(image.width / 2))).to.equal(0);
  });

  it('mirrors on the border of a button, and leaves its face alone', async () => {
    const button = '<div style="width:120px;height:42px;background:#4f46e5"></div>';
    const tag = await mount(markup('toon-shade', { preset: 'chrome' }, button));
    const image = await screenshot(tag.firstElementChild);
    for (const y of [4, 21]) expectColor(image.at(60, y), [79, 70, 229], 2);
    expect(image.at(60, 0)[2], 'the sky').to.be.above(240);
  });

  it('draws an outline of the given CSS pixels at any zoom, and on a flat subject', async () => {
    const inkWidth = (image) => {
      const row = Array.from({ length: image.width / 2 }, (_, x) => image.at(x, image.height / 2));
      return row.reduce((sum, [red, , , alpha]) => sum + (red * alpha) / 255 ** 2, 0) / devicePixelRatio;
    };
    const ink = { outline: '4px', 'outline-color': 'red', 'base-color': 'blue' };
    for (const zoom of [1, 0.5]) expect(inkWidth(await sphere('toon-shade', { ...ink, zoom }))).to.be.closeTo(4, 0.4);
    const flat = { path: 'M0 0H9V9H0Z', 'stroke-width': 0, inset: 0.2, width: 64, height: 64, style: 'color: blue' };
    expect(inkWidth(pixels(await mount(markup('toon-shade', { ...ink, ...flat }))))).to.be.closeTo(4, 0.4);
  });

  it('has neither gloss nor reflection until asked', async () => {
    expectSame(
      await sphere('toon-shade', {}),
      await sphere('toon-shade', { 'gloss-color': 'black', 'reflection-color': 'red' }),
    );
  });
});
