import { expect } from '@open-wc/testing';
import { color, defineEffect, EffectClock, number, standalone, vector } from 'shader-elements';
import { engine, keyboard, mouse, setReducedMotion } from '../support/commands.js';
import { growth } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { expectColor, frames, logged, markup, mount, pixels, pixelsWith, readImage, toSrgb } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

let plans = 0;
const definition = standalone({
  params: { level: number(0, { min: 0, max: 1 }), point: vector([0, 0]), tint: color('transparent') },
  glsl: 'vec4 paint(vec2 uv) { return vec4(toLinear(vec3(level, point)) + tint.rgb, 1); }',
});
/** Shows `level` in red and `point` in green and blue, or else `tint`. */
defineEffect('test-meter', { ...definition, plan: (node, scope) => (plans++, definition.plan(node, scope)) });

const meter = (attributes) => markup('test-meter', { width: 100, height: 100, ...attributes });
const shows = (tag, expected, tolerance = 0) =>
  eventually(() => expectColor(pixels(tag).at(5, 5), expected, tolerance));
const red = (tag) => pixels(tag).at(5, 5)[0];

describe('motions', () => {
  beforeEach(() => mouse.move(700, 500));
  afterEach(() => scrollTo(0, 0));

  it('hover() answers the link around the tag, with no plan and no frame at rest', async () => {
    const link = await mount(`<a href="#" style="display:block;width:300px">${meter({ level: 'hover(0.2, 1)' })}</a>`);
    const tag = link.firstChild;
    await shows(tag, [51]);
    await expectIdle();
    const before = plans;
    await mouse.move(250, 50);
    await shows(tag, [255]);
    await expectIdle();
    expect(tag.level).to.equal(1);
    await mouse.move(700, 500);
    await shows(tag, [51]);
    expect(plans).to.equal(before);
  });

  it('hover() answers the keyboard focus', async function () {
    const link = await mount(`<a href="#">${meter({ level: 'hover(0.2, 1)' })}</a>`);
    await mouse.move(700, 500);
    await shows(link.firstChild, [51]);
    await keyboard.press('Tab');
    link.focus();
    // With no window manager, WebKit's window is never active, and there `:focus` matches nothing.
    if (engine === 'webkit' && !document.hasFocus()) this.skip();
    await shows(link.firstChild, [255]);
  });

  it('an interrupted transition turns round from where it is', async () => {
    const tag = await mount(meter({ level: 'hover(0, 1 / 60s linear)' }));
    await mouse.move(50, 50);
    await until(() => tag.level > 0.01);
    await mouse.move(700, 500);
    const turned = tag.level;
    await frames(2);
    expect(tag.level).to.be.within(0, turned + 0.01);
    expect(turned).to.be.within(0.002, 0.5);
    await shows(tag, [0]);
  });

  it('press() answers a pointer and a key, on the trigger that it names', async () => {
    const page = await mount(
      `<div><button id="go" style="width:90px;height:40px"></button>${meter({ level: 'press(0, 1)', trigger: '#go' })}</div>`,
    );
    const [button, tag] = page.children;
    const { x, y } = button.getBoundingClientRect();
    await mouse.move(x + 20, y + 20);
    await mouse.down();
    await shows(tag, [255]);
    await mouse.up();
    await shows(tag, [0]);
    button.focus();
    await keyboard.down('Enter');
    await shows(tag, [255]);
    await keyboard.up('Enter');
    await shows(tag, [0]);
  });

  it('view() waits until the tag is well into view, and plays once', async () => {
    const page = await mount(`<div style="padding:590px 0 2000px">${meter({ level: 'view(0, 1 / 0.1s)' })}</div>`);
    const tag = page.firstChild;
    await expectIdle();
    expect(red(tag)).to.equal(0);
    scrollTo(0, 300);
    await shows(tag, [255]);
    scrollTo(0, 0);
    await expectIdle();
    expect(red(tag)).to.equal(255);
  });

  it('scroll() goes through its stops as the tag crosses its scroller', async () => {
    const inner = `<div style="padding:300px 0;line-height:0">${meter({ level: 'scroll(0, 1, 0.2)' })}</div>`;
    const scroller = await mount(`<div style="height:300px;overflow:auto">${inner}</div>`);
    const tag = scroller.querySelector('test-meter');
    for (const [top, level] of Object.entries({ 100: 0.5, 200: 1, 300: 0.6 })) {
      scroller.scrollTop = top;
      await shows(tag, [255 * level], 2);
    }
    await mouse.wheel(50, 50, -60);
    await until(() => scroller.scrollTop < 300);
    await eventually(() => expect(red(tag)).to.be.closeTo(255 * (1 - (0.8 * (scroller.scrollTop - 200)) / 200), 3));
  });

  it('scroll-speed() rises in a fast scroll, and settles', async () => {
    const inner = `${meter({ level: 'scroll-speed(0.2, 1 / 0.1s)', style: 'position:sticky;top:0' })}<div style="height:1e6px"></div>`;
    const scroller = await mount(`<div style="height:300px;overflow:auto">${inner}</div>`);
    const tag = scroller.firstChild;
    await shows(tag, [51]);
    await until(async () => {
      scroller.scrollTop += 1000;
      await frames(2);
      return red(tag) > 240;
    });
    await expectIdle();
    expect(red(tag)).to.equal(51);
  });

  it('the pointer motions follow it, and go back when it leaves', async () => {
    const tag = await mount(meter({ level: 'pointer-y(0, 1)', point: 'pointer()', style: 'display:block' }));
    await shows(tag, [127.5, 0, 0], 1);
    await mouse.move(20, 80);
    await shows(tag, [204, 51, 204], 2);
    tag.level = 'pointer-x(0, 1 / 0s steps(2))';
    await mouse.move(70, 10);
    await shows(tag, [127.5, 178, 25], 2);
    await mouse.move(700, 500);
    await shows(tag, [127.5, 0, 0], 1);
    await expectIdle();
  });

  it('loop() follows the time, mixes var() colours in OKLab, and is exported at the time asked for', async () => {
    const tag = await mount(
      meter({ tint: 'loop(var(--from), white / 4s linear)', style: '--from:black', paused: true }),
    );
    const halfway = toSrgb(0.125);
    for (const [currentTime, grey] of Object.entries({ 0: 0, 1: halfway, 2: 255, 3: halfway, 4002: 255 }))
      expectColor((await pixelsWith(tag, { currentTime })).at(5, 5), [grey, grey, grey], 1, `at ${currentTime}`);
    expect(tag.tint).to.equal('rgb(255 255 255)');
    expectColor(readImage(await createImageBitmap(await tag.toBlob({ time: 1 }))).at(5, 5), [halfway], 1);
    expect(tag.tint).to.equal('rgb(255 255 255)');
    await pixelsWith(tag, { currentTime: 0 });
    tag.style.setProperty('--from', 'red');
    await shows(tag, [255, 0, 0]);
  });

  it('a moving layer at strength 0 costs nothing until it is hovered', async () => {
    const attributes = { src: solidUrl(0, 0, 0), width: 100, color: 'red', 'hue-shift': 1, 'trace-sweep': 'none' };
    const tag = await mount(
      markup('emissive-waves', { ...attributes, 'glow-map': solidUrl(255, 255, 255), strength: 'hover(0, 1)' }),
    );
    await expectIdle();
    expectColor(pixels(tag).at(5, 5), [0, 0, 0, 255]);
    const { links } = await growth(async () => {
      await mouse.move(50, 50);
      await until(() => Math.max(...pixels(tag).at(5, 5).slice(0, 3)) === 255);
    });
    expect(links).to.equal(0);
  });

  it('a motion can drive the time', async () => {
    const tag = await mount(meter({ level: 'loop(0, 1 / 2s linear)', 'current-time': 'hover(0, 1 / 0.1s)' }));
    await shows(tag, [0]);
    await mouse.move(50, 50);
    await shows(tag, [255]);
  });

  it('one that cannot be read gives one warning and the default', async () => {
    for (const level of ['hover(1)', 'hover(1, much)', 'pointer()', 'loop(1, 1 / fast)']) {
      let tag;
      const warnings = await logged('warn', async () => (tag = await mount(meter({ level }))));
      expect(warnings, level).to.have.length(1);
      expect(warnings[0]).to.include(`level="${level}"`);
      expect([tag.level, red(tag)]).to.eql([0, 0]);
    }
  });

  it('one between keywords gives one warning and the default', async () => {
    let tag;
    const markup = '<cell-pattern width="32" pattern="loop(grid, dots)"></cell-pattern>';
    expect(await logged('warn', async () => (tag = await mount(markup)))).to.have.length(1);
    expect(tag.pattern).to.equal(tag.constructor.params.pattern.default);
  });

  it('under reduced motion view() shows its end, hover() switches at once and the pointer moves nothing', async () => {
    await setReducedMotion(true);
    try {
      const page = await mount(
        `<div>${meter({ level: 'hover(0, 1 / 600s)', point: 'pointer()' })}${meter({ level: 'view(0, 1 / 600s)' })}</div>`,
      );
      await shows(page.lastChild, [255]);
      await mouse.move(50, 50);
      await shows(page.firstChild, [255, 0, 0]);
      await expectIdle();
    } finally {
      await setReducedMotion(false);
    }
  });
});

it('<effect-clock start="view"> waits until it is seen', async () => {
  const page = await mount(
    '<div style="padding-top:2000px"><effect-clock start="view" duration="0.2"><orbit-ring></orbit-ring></effect-clock></div>',
  );
  const clock = page.firstChild;
  expect(clock).to.be.instanceOf(EffectClock);
  await expectIdle();
  expect([clock.currentTime, clock.ended]).to.eql([0, false]);
  clock.scrollIntoView();
  await until(() => clock.ended);
  scrollTo(0, 0);
});
