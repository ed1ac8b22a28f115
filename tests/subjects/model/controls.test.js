import { expect } from '@open-wc/testing';
import 'shader-elements';
import { keyboard, mouse } from '../../support/commands.js';
import { cacheDrained } from '../../support/gl-census.js';
import { difference, expectDifferent, expectSame, markup, mount, pixels, pixelsWith } from '../../support/tags.js';

const BOX = { shape: 'box', width: 100, paused: true, style: 'display: block' };
const controlled = (more, children) =>
  mount(markup('toon-shade', { ...BOX, 'camera-controls': true, ...more }, children));

async function drag(from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to);
  await mouse.up();
}

describe('the camera', () => {
  afterEach(() => scrollTo(0, 0));

  it('auto-rotates as a function of time', async () => {
    const turning = await mount(
      markup('toon-shade', { ...BOX, yaw: 10, 'auto-rotate': true, 'auto-rotate-speed': 30 }),
    );
    const still = pixels(await mount(markup('toon-shade', { ...BOX, yaw: 55 })));
    for (const currentTime of [1.5, 30 * 86400 + 1.5])
      expect(difference(await pixelsWith(turning, { currentTime }), still).worst).to.equal(0);
  });

  it('follows a drag, also beyond the box, and then shows what those values show', async () => {
    const tag = await controlled();
    const before = pixels(tag);
    await drag([50, 50], [120, 60]);
    await mouse.move(20, 20);
    expect([tag.yaw, tag.pitch]).to.eql([25 - 140, 15 + 20]);
    await tag.whenRendered();
    expectDifferent(pixels(tag), before);
    expectSame(pixels(tag), pixels(await controlled({ yaw: tag.yaw, pitch: tag.pitch })));
  });

  it('zooms with a pinch', async () => {
    const tag = await controlled();
    const touch = (type, pointerId, clientX) =>
      tag.dispatchEvent(new PointerEvent(type, { pointerId, clientX, pointerType: 'touch' }));
    touch('pointerdown', 7, 40);
    touch('pointerdown', 8, 60);
    touch('pointermove', 8, 80);
    expect([tag.zoom, tag.yaw]).to.eql([2, null]);
  });

  it('is reached with Tab, moved with keys and put back with Home', async () => {
    const tag = await controlled({ yaw: 40 });
    tag.before(document.createElement('button'));
    tag.previousSibling.focus();
    for (const key of ['Tab', 'ArrowLeft', 'ArrowDown', '=']) await keyboard.press(key);
    expect([tag.yaw, tag.pitch, tag.zoom]).to.eql([50, 25, 1.2]);
    await keyboard.press('Home');
    expect([tag.yaw, tag.pitch, tag.zoom]).to.eql([40, null, 1]);
  });

  it('leaves the wheel and vertical swipes to the page, and zooms with Control held', async () => {
    const tag = await controlled({ style: 'display: block; margin-bottom: 2000px' });
    const scrolled = new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
    await mouse.wheel(50, 50, 30);
    await scrolled;
    expect(tag.zoom).to.equal(1);
    expect(getComputedStyle(tag.shadowRoot.querySelector('canvas').parentNode).touchAction).to.equal('pan-y');
    expect(tag.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY: -10, cancelable: true }))).to.equal(
      false,
    );
    expect(tag.zoom).to.be.above(1);
  });

  it("leaves a child's events alone, and lets go when the attribute is removed", async () => {
    const tag = await controlled({}, '<button style="display: block; width: 40px; height: 40px"></button>');
    await drag([20, 20], [70, 20]);
    tag.cameraControls = false;
    await drag([70, 70], [20, 70]);
    expect(tag.yaw).to.equal(null);
    await cacheDrained();
    expect(tag.hasAttribute('tabindex')).to.equal(false);
  });
});
