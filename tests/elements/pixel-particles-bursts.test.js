import { expect, oneEvent } from '@open-wc/testing';
import { growth, sleep } from '../support/gl-census.js';
import 'shader-elements';
import { mouse, setReducedMotion } from '../support/commands.js';
import { blob, particles } from '../support/particles.js';
import { expectDifferent, expectSame, frames, pixels, pixelsWith, record } from '../support/tags.js';
import { expectIdle } from '../support/waiting.js';

const at = async (tag, currentTime) => blob(await pixelsWith(tag, { currentTime }));
const playing = { count: 0, paused: null, 'current-time': null, lifetime: 0.3 };

describe('<pixel-particles> bursts', () => {
  it('shows a burst at its point, from its time for one lifetime, and seeks through it both ways', async () => {
    const tag = await particles({ count: 0, 'current-time': 10, speed: 0.2, direction: 0 });
    tag.burst({ x: 20, y: 30, count: 1 });
    expect(await at(tag, 11)).to.include({ area: 16, x: 40, y: 30 });
    expect((await at(tag, 12.1)).area).to.equal(0);
    expect(await at(tag, 10.5)).to.include({ area: 16, x: 30, y: 30 });
    expect((await at(tag, 9.9)).area).to.equal(0);
  });

  it('overlaps bursts with each other and with the stream', async () => {
    const tag = await particles({ 'current-time': 1 });
    tag.burst({ x: 10, y: 10, time: 0 });
    tag.burst({ x: 90, y: 10 });
    const shown = async (currentTime) => {
      const image = await pixelsWith(tag, { currentTime });
      return [image.at(10, 10), image.at(90, 10), image.at(50, 50)].map(([, , , alpha]) => alpha);
    };
    expect(await shown(1.5)).to.eql([255, 255, 255]);
    expect(await shown(2.5)).to.eql([0, 255, 255]);
  });

  it('gives each burst its own random numbers, and the same ones to a twin', async () => {
    const scatter = { count: 0, speed: 0.4, spread: 360, variation: 0.8 };
    const tags = [await particles(scatter), await particles(scatter)];
    for (const tag of tags) for (const time of [0, 10]) tag.burst({ time });
    const first = await pixelsWith(tags[0], { currentTime: 1 });
    expect(blob(first).area, 'with the default count').to.be.above(16 * 20);
    expectSame(await pixelsWith(tags[1], { currentTime: 1 }), first);
    expectDifferent(await pixelsWith(tags[0], { currentTime: 11 }), first);
  });

  it('takes a pointer event, also in a scaled box', async () => {
    const tag = await particles({ count: 0, style: 'position:fixed;left:200px;top:100px;scale:2' });
    tag.addEventListener('click', (event) => tag.burst(event));
    await mouse.click(190, 110);
    expect(await at(tag, 1)).to.include({ x: 20, y: 30 });
  });

  it('names an option that is not a number', async () => {
    const tag = await particles();
    expect(() => tag.burst({ x: NaN })).to.throw(TypeError, 'x must be a number');
  });

  it('runs the loop only while a burst lives, and fires ended once, after the last', async () => {
    const tag = await particles(playing);
    const ended = record(tag, 'ended');
    const start = tag.currentTime;
    tag.burst();
    tag.burst({ time: start + 0.2 });
    await oneEvent(tag, 'ended');
    expect(tag.currentTime).to.be.at.least(start + 0.5);
    await tag.whenRendered();
    await expectIdle();
    expect(blob(pixels(tag)).area).to.equal(0);
    expect(ended).to.have.length(1);
    expect(ended[0].bubbles).to.equal(false);
    tag.lifetime = 600;
    await tag.whenRendered();
    expect((await growth(() => frames(4))).draws).to.be.above(1);
  });

  for (const style of ['position:fixed;top:-900px', 'display:none']) {
    it(`fires ended without drawing, under ${style}`, async () => {
      const tag = await particles({ ...playing, style });
      await frames(3);
      expect(await growth(() => (tag.burst(), oneEvent(tag, 'ended')))).to.include({ draws: 0 });
    });
  }

  it('holds ended back while paused, until a seek passes the end', async () => {
    const tag = await particles({ count: 0, lifetime: 0.05 });
    const ended = record(tag, 'ended');
    tag.burst();
    await sleep(200);
    expect(ended).to.have.length(0);
    await at(tag, 5);
    expect(ended).to.have.length(1);
  });

  it('skips a burst under reduced motion, and still fires ended', async () => {
    await setReducedMotion(true);
    try {
      const tag = await particles(playing);
      tag.burst();
      await oneEvent(tag, 'ended');
      expect(blob(await pixelsWith(tag, {})).area).to.equal(0);
    } finally {
      await setReducedMotion(false);
    }
  });
});

describe('<pixel-particles follow-pointer>', () => {
  const follower = { 'follow-pointer': true, style: 'position:fixed;left:100px;top:100px;pointer-events:none' };

  it('moves to the pointer, and goes back when that leaves', async () => {
    const tag = await particles(follower);
    await mouse.move(120, 170);
    expect(blob(await pixelsWith(tag, {}))).to.include({ x: 20, y: 70 });
    await mouse.move(400, 400);
    expect(blob(await pixelsWith(tag, {}))).to.include({ x: 50, y: 50 });
  });

  it('leaves particles where they were born', async () => {
    const tag = await particles({ ...follower, paused: null, count: 4, lifetime: 3600, 'current-time': 300 });
    await mouse.move(120, 170);
    const image = await pixelsWith(tag, { currentTime: 1000 });
    expect([image.at(50, 50)[3], image.at(20, 70)[3], blob(image).area]).to.eql([255, 255, 32]);
  });
});
