import { expect } from '@open-wc/testing';
import { PixelParticles } from 'shader-elements';
import { mouse } from '../support/commands.js';
import { expectLoop } from '../support/loops.js';
import { blob, particles } from '../support/particles.js';
import { expectColor, expectSame, logged, pixels, pixelsWith } from '../support/tags.js';
import { eventually } from '../support/waiting.js';

const alphas = ({ data }) => data.filter((_, i) => i % 4 === 3);

describe('<pixel-particles>', () => {
  describe('under a period', () => {
    for (const preset of ['fire', 'confetti'])
      it(`${preset} loops`, () =>
        expectLoop(`<pixel-particles preset="${preset}" period="4s" width="48" paused></pixel-particles>`));

    it('keeps a lifetime that is longer than the period, with no cross-fade', async () => {
      const tag = await particles({ period: 1, lifetime: 3, count: 3, speed: 0.1, direction: 0, 'current-time': 7.1 });
      const image = pixels(tag);
      expect([51, 61, 71, 81].map((x) => image.at(x, 50)[3])).to.eql([255, 255, 255, 0]);
      expectSame(await pixelsWith(tag, { currentTime: 8.1 }), image);
    });

    it('plays a burst once, across the seam', async () => {
      const tag = await particles({ period: 1, count: 0, speed: 0.2, direction: 0, 'current-time': 5.5 });
      tag.burst({ count: 1 });
      expect(blob(await pixelsWith(tag, { currentTime: 7 }))).to.include({ x: 80, area: 16 });
      expect(blob(await pixelsWith(tag, { currentTime: 8 })).area).to.equal(0);
    });
  });

  describe('bleed', () => {
    it('draws a particle that has left the box, unless it is 0', async () => {
      const tag = await particles({ bleed: null, speed: 0.6, direction: 0, 'current-time': 1 });
      const image = pixels(tag);
      const margin = (image.width - 100) / 2;
      expect(blob(image)).to.include({ x: margin + 110, y: margin + 50, area: 16 });
      expect(blob(await pixelsWith(tag, { bleed: 0 })).area).to.equal(0);
    });

    it('has none for particles that stay inside, or for weather', async () => {
      const tag = await particles({ bleed: null });
      expect(pixels(tag).width).to.equal(100);
      expect((await pixelsWith(tag, { emitter: 'box', emitterSize: [1.2, 1.2] })).width).to.equal(100);
    });
  });

  it('follows a number with no new plan', async () => {
    const tag = await particles();
    const { definition } = PixelParticles;
    const { plan } = definition;
    let plans = 0;
    definition.plan = (...args) => (plans++, plan(...args));
    try {
      Object.assign(tag, { size: 0.1, position: [0.3, 0.5] });
      await eventually(() => expect(blob(pixels(tag))).to.include({ area: 100, x: 30 }));
      expect(plans).to.equal(0);
      tag.sprite = 'disc';
      await eventually(() => expect(plans).to.be.above(0));
    } finally {
      definition.plan = plan;
    }
  });

  it('bursts in its box at a click, and shows no stream before', async () => {
    const tag = await particles({ 'burst-on': 'click', height: 100, style: 'position:fixed;left:100px;top:100px' });
    tag.append('x');
    expect(blob(await pixelsWith(tag, {})).area).to.equal(0);
    await mouse.click(120, 170);
    expect(blob(await pixelsWith(tag, {}))).to.include({ x: 20, y: 70 });
  });

  it('gives a smooth disc its true area and a soft edge', async () => {
    const all = alphas(pixels(await particles({ smooth: true, sprite: 'disc', size: 0.4 })));
    expect(all.reduce((sum, alpha) => sum + alpha / 255, 0)).to.be.closeTo(Math.PI * 400, 15);
    expect(all.filter((alpha) => alpha > 0 && alpha < 255).length).to.be.within(80, 200);
  });

  describe('sprite-text', () => {
    const letters = { size: 0.6, colors: 'red', style: 'font:bold 1em sans-serif' };

    it('draws a letter upright, in `colors`', async () => {
      const image = pixels(await particles({ ...letters, 'sprite-text': 'T' }));
      expectColor(image.at(50, 65), [255, 0, 0, 255]);
      expect([image.at(38, 31)[3], image.at(38, 65)[3]]).to.eql([255, 0]);
    });

    it('gives each particle one character, with its marks', async () => {
      const tag = await particles({ ...letters, 'sprite-text': '– I\u0301' });
      const shapes = new Set();
      for (let seed = 0; seed < 8; seed++) {
        const { width, height } = blob(await pixelsWith(tag, { seed }));
        shapes.add(`${width}×${height}`);
      }
      expect(shapes.size).to.equal(2);
    });

    it('names its limit', async () => {
      const errors = await logged('error', () => particles({ 'sprite-text': 'x'.repeat(1e5) }));
      expect(errors.join()).to.include('limit of 64 characters');
    });
  });
});
