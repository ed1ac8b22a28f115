import { expect } from '@open-wc/testing';
import 'shader-elements';
import { engine, screenshot } from '../support/commands.js';
import { shader } from '../support/media.js';
import { expectColor, markup, mount, pixels, readImage } from '../support/tags.js';
import { eventually, until } from '../support/waiting.js';

/** Red says how far down the box a point is, and blue moves. */
const code = shader('vec4(1. - uv.y, 1, fract(iTime), 1)');
const large = (width, height) =>
  markup('shader-effect', { code, quality: 'fixed', style: `display:block;width:${width}px;height:${height}px` });
const onScreen = async (y) => (await screenshot({ x: 100, y, width: 1, height: 1 })).at(0, 0);

afterEach(() => scrollTo(0, 0));

it('a moving tag many screens tall draws only the part near the screen, and all of itself at rest', async () => {
  const tag = await mount(large(200, 10200));
  const canvasHeight = () => tag.shadowRoot.querySelector('canvas').getBoundingClientRect().height;
  await until(() => canvasHeight() < 1300);
  for (const top of [0, 4800, 9600]) {
    scrollTo(0, top);
    await eventually(async () => expectColor(await onScreen(300), [(top + 300) / 40, 255], 1, `at ${top}`));
  }
  tag.pause();
  await eventually(() => expect(canvasHeight()).to.be.closeTo(10200, 1));
});

it('a large moving tag shows the GL canvas where pictures are copied, and keeps its picture through an export, a neighbour and a pause', async () => {
  const tag = await mount(large(520, 510));
  const hosts = () => [...tag.shadowRoot.querySelectorAll('canvas')].some((canvas) => canvas.getContext('webgl2'));
  const expectShown = async () => {
    await until(() => engine === 'chromium' || hosts());
    expectColor(await onScreen(254), [127, 255], 1);
  };
  await expectShown();
  expectColor(readImage(await createImageBitmap(await tag.toBlob({ width: 52 }))).at(9, 25), [127, 255], 1);
  await expectShown();
  const ring = await mount('<orbit-ring width="40" style="position:fixed;right:0;top:0"></orbit-ring>');
  await expectShown();
  expect(pixels(ring).data.some((value) => value > 0)).to.equal(true);
  tag.fps = 10;
  await until(() => !hosts());
  expectColor(await onScreen(254), [127, 255], 1);
  ring.pause();
  await expectShown();
  tag.pause();
  await until(() => !hosts());
  expectColor(pixels(tag).at(9, 254 * devicePixelRatio), [127, 255], 1);
});
