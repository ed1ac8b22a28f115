import { expect, oneEvent } from '@open-wc/testing';
import { census } from '../support/gl-census.js';
import 'shader-elements';
import { keyboard, mouse, screenshot, setReducedMotion } from '../support/commands.js';
import { expectColor, frames, markup, mount, record } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

/** One red square of 30 px, which stays where it is born. */
// prettier-ignore
const SQUARE = {
  area: 'page', 'burst-on': 'click', count: 1, speed: 0, gravity: '0 0', variation: 0, lifetime: 600, fps: 4,
  smooth: true, sprite: 'square', size: 0.1, 'size-over-life': 1, colors: 'red',
};
const BUTTON = '<button style="position:fixed;left:100px;top:100px;width:100px;height:60px;background:blue"></button>';
const square = (attributes, children = BUTTON) => markup('pixel-particles', { ...SQUARE, ...attributes }, children);

const overlays = () => [...document.documentElement.children].filter((child) => child.shadowRoot);
const colorAt = async (x, y) => (await screenshot({ x, y, width: 1, height: 1 })).at(0, 0);
const expectRed = (x, y) => eventually(async () => expectColor(await colorAt(x, y), [255, 0, 0], 1));

describe('<pixel-particles area="page">', () => {
  afterEach(async () => {
    for (const tag of document.querySelectorAll('pixel-particles')) tag.disabled = true;
    await until(() => !overlays().length);
  });

  it('moves nothing, and shows nothing until the event', async () => {
    const line = (inner) => `<p>Go ${inner} <i>on</i></p>`;
    const page = await mount(`<div>${line('<button>Buy</button>')}${line(square({}, '<button>Buy</button>'))}</div>`);
    const [plain, wrapped] = [...page.children].map((p) => [p.offsetHeight, p.querySelector('i').offsetLeft]);
    expect(wrapped).to.eql(plain);
    expect(overlays()).to.eql([]);
    await expectIdle();
  });

  it('bursts at the pointer, above a modal dialog, and lets clicks through', async () => {
    const dialog = await mount(`<dialog>${square()}</dialog>`);
    dialog.showModal();
    const clicks = record(dialog.querySelector('button'), 'click');
    await mouse.click(120, 130);
    await expectRed(120, 130);
    expectColor(await colorAt(132, 130), [255, 0, 0], 1);
    expectColor(await colorAt(138, 130), [0, 0, 255], 1);
    await mouse.click(121, 131);
    expect(clicks).to.have.length(2);
  });

  it('bursts from the middle of a button that a key presses', async () => {
    const tag = await mount(square());
    tag.firstChild.focus();
    await keyboard.press('Enter');
    await expectRed(150, 130);
  });

  it('listens on its parent when it is empty, and plays out after that is removed', async () => {
    const button = await mount(BUTTON.replace('><', `>${square({ lifetime: 60 }, '')}<`));
    const tag = button.firstChild;
    button.addEventListener('click', () => button.remove());
    await mouse.click(120, 130);
    await until(() => !tag.isConnected);
    await expectRed(120, 130);
    tag.currentTime += 100;
    await until(() => !overlays().length);
  });

  it('lets go of its canvas and of the large buffer after the last burst', async () => {
    const tag = await mount(square());
    const area = () => Math.max(...census.contexts.map((gl) => gl.drawingBufferWidth * gl.drawingBufferHeight));
    tag.firstChild.click();
    await expectRed(150, 130);
    expect(area()).to.be.at.least(innerWidth * innerHeight * 0.9);
    tag.lifetime = 0.01;
    await oneEvent(tag, 'ended');
    await until(() => !overlays().length && area() < 100 * 100);
  });

  it('streams over the viewport, follows values, and stops with its tag', async () => {
    const tag = await mount(square({ 'burst-on': '', position: '0.5 0.5' }, ''));
    expect(tag.offsetWidth).to.equal(0);
    await expectRed(innerWidth / 2, innerHeight / 2);
    tag.position = [0.25, 0.25];
    await expectRed(innerWidth / 4, innerHeight / 4);
    tag.remove();
    await until(() => !overlays().length);
  });

  it('leaves the page alone under reduced motion', async () => {
    await setReducedMotion(true);
    try {
      const tag = await mount(square({ 'burst-on': '' }, ''));
      await frames(3);
      expect(overlays()).to.eql([]);
      tag.play();
      await until(() => overlays().length);
    } finally {
      await setReducedMotion(false);
    }
  });
});
