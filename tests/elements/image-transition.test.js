import { growth, loseContext } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { openPage, release, requests, screenshot, serve, setReducedMotion } from '../support/commands.js';
import { pngBytes, pngUrl } from '../support/images.js';
import { corner, shader, shaderTag, videoUrl } from '../support/media.js';
import {
  difference,
  expectColor,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  readImage,
  record,
} from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

// prettier-ignore
const [RED, GREEN, BLUE, YELLOW, GREY] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0], [100, 100, 100]];
const image = (color, attributes) => `<img src="${pngUrl(8, 8, () => color)}" ${attributes ?? ''}>`;
const MIX = 'vec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }';
const show = (attributes, children = [RED, GREEN, BLUE].map((color) => image(color)).join('')) =>
  markup('image-transition', { code: MIX, width: 16, height: 16, ...attributes }, children);
const between = (from, to, share) => from.map((part, c) => part + share * (to[c] - part));
const colorWith = async (tag, properties) => (await pixelsWith(tag, properties)).at(0, 0);
const exposed = (tag) => [...tag.children].map((child) => child.checkVisibility({ visibilityProperty: true }));
const exported = async (tag, options) => readImage(await createImageBitmap(await tag.toBlob(options)));

describe('<image-transition>', () => {
  it('shows the child at index, and progress from there onwards, wrapping round', async () => {
    const tag = await mount(show({ index: 1, duration: 0 }));
    expectColor(corner(tag), GREEN);
    for (const [progress, color] of [
      [0.2, between(GREEN, BLUE, 0.2)],
      [1, BLUE],
      [1.6, between(BLUE, RED, 0.6)],
      [-0.4, between(RED, GREEN, 0.6)],
    ])
      expectColor(await colorWith(tag, { progress }), color, 1, `at ${progress}`);
    expectColor(await colorWith(tag, { progress: null, index: -1 }), BLUE);
    expect(tag.index).to.equal(2);
  });

  it('takes a motion for progress', async () => {
    const tag = await mount(show({ progress: 'loop(0, 1 / 2s linear)', paused: true, 'current-time': 0.4 }));
    expectColor(corner(tag), between(RED, GREEN, 0.4), 1);
  });

  it('moves on next() and previous(), also while paused, with one change each, and is then idle', async () => {
    const tag = await mount(show({ duration: 1e4, paused: true }));
    const changes = record(tag, 'change');
    tag.previous();
    expect(tag.index).to.equal(2);
    tag.duration = 30;
    await eventually(() => expect(corner(tag)[2]).to.be.within(1, 240));
    expect(corner(tag)[0] + corner(tag)[2]).to.be.closeTo(250, 1);
    const exporting = exported(tag);
    expectColor(await colorWith(tag, { duration: 0.05 }), BLUE);
    expectColor((await exporting).at(0, 0), BLUE, 0, 'an export shows where it is going');
    tag.next();
    await tag.whenRendered();
    expectColor(corner(tag), RED);
    expect([tag.index, changes.length]).to.eql([0, 2]);
    await expectIdle();
  });

  it('ends on the last of several quick changes', async () => {
    const tag = await mount(show({ duration: 30 }, [RED, GREEN, BLUE, YELLOW].map((color) => image(color)).join('')));
    tag.next();
    await until(() => corner(tag)[1] > 0);
    tag.next();
    tag.next();
    expectColor(await colorWith(tag, { duration: 0.1 }), YELLOW);
  });

  it('is a pure function of time as a slideshow, on the page and in an export', async () => {
    const tag = await mount(show({ interval: 2, duration: 0.5, paused: true, 'current-time': 0 }));
    const changes = record(tag, 'change');
    for (const [currentTime, color, index] of [
      [1.5, RED, 0],
      [1.7, between(RED, GREEN, 0.4), 0],
      [5.9, between(BLUE, RED, 0.8), 0],
      [2, GREEN, 1],
      [6004.2, BLUE, 2],
    ]) {
      // Nothing but the seek asks for the frame.
      tag.currentTime = currentTime;
      await eventually(() => expectColor(corner(tag), color, 1, `at ${currentTime}`));
      await eventually(() => expect(tag.index).to.equal(index));
    }
    expect(changes).to.have.length(2);
    expectColor((await exported(tag, { time: 3.8 })).at(0, 0), between(GREEN, BLUE, 0.6), 1);
    expect(tag.index).to.equal(2);
    expectColor(await colorWith(tag, { period: 3, currentTime: 3001 }), GREEN, 0, 'three slides in the period');
  });

  it('starts a slideshow on its first child, is idle between transitions, and wakes by itself', async () => {
    const tag = await mount(show({ interval: 1000, duration: 0.1 }));
    expectColor(corner(tag), RED);
    await expectIdle();
    tag.currentTime = 999;
    await eventually(() => expectColor(corner(tag), GREEN));
    await expectIdle();
    tag.index = 0;
    await eventually(() => expectColor(corner(tag), RED));
    tag.playbackRate = 500;
    await eventually(() => expectColor(corner(tag), GREEN));
  });

  it('cuts under reduced motion, and holds a slideshow', async () => {
    await setReducedMotion(true);
    try {
      const tag = await mount(show({ interval: 0.3, duration: 1e4 }));
      expectColor(corner(tag), RED);
      await expectIdle();
      tag.next();
      await eventually(() => expectColor(corner(tag), GREEN));
    } finally {
      await setReducedMotion(false);
    }
  });

  it("keeps each child's object-fit and object-position, as the browser draws them", async () => {
    const src = pngUrl(40, 20, (x, y) => [x * 6, y * 12, 128]);
    for (const style of [
      '',
      'object-fit: fill',
      'object-fit: contain; object-position: top',
      'object-fit: cover; object-position: right 4px top 0',
      'object-fit: none; object-position: 25% 2px',
    ]) {
      const native = `<img src="${src}" width="32" height="32" style="object-fit: cover; ${style}">`;
      const tag = show({ width: 32, height: 32 }, `<img src="${src}" style="${style}">${image(RED)}`);
      const page = await mount(`<div style="display: flex; align-items: start">${native}${tag}</div>`);
      await page.firstChild.decode();
      expect(getComputedStyle(page.lastChild.firstChild).opacity).to.equal('0');
      const [expected, actual] = [await screenshot(page.firstChild), await screenshot(page.lastChild)];
      expect(difference(actual, expected).worst, style).to.be.at.most(6);
    }
  });

  it('takes the size of its first child', async () => {
    const tag = await mount(
      `<image-transition><img src="${pngUrl(60, 20, () => RED)}">${image(GREEN)}</image-transition>`,
    );
    await eventually(() => expect([tag.offsetWidth, tag.offsetHeight]).to.eql([60, 20]));
  });

  it('loads only the neighbours, waits for none of them, and exposes one child', async () => {
    const colors = [RED, GREEN, BLUE, YELLOW, GREY];
    const urls = await Promise.all(
      colors.map((color, n) =>
        serve(
          `${n}.png`,
          pngBytes(8, 8, () => color),
          { hold: n === 4 },
        ),
      ),
    );
    const tag = await mount(
      show({ duration: 0 }, `${urls.map((src) => `<img loading="lazy" src="${src}">`).join('')}<p>Hi</p>`),
    );
    const asked = () => Promise.all(urls.map(async (_, n) => (await requests(`${n}.png`)).length > 0));
    expectColor(corner(tag), RED);
    await eventually(async () => expect(await asked()).to.eql([true, true, false, false, true]));
    expect(exposed(tag)).to.eql([true, false, false, false, false, true]);
    tag.previous();
    await release('4.png');
    await eventually(() => expectColor(corner(tag), GREY));
    expect(exposed(tag)).to.eql([false, false, false, false, true, true]);
    await eventually(async () => expect(await asked()).to.eql([true, true, false, true, true]));
  });

  it('moves between a video and an effect tag, which draws only while it shows', async () => {
    const video = `<video muted src="${await videoUrl(['lime', 'lime'])}"></video>`;
    const effect = shaderTag(shader('vec4(0, 0, 250. / 255., iTime)'));
    const tag = await mount(show({ duration: 0 }, image(RED) + video + effect));
    await expectIdle();
    // Video colours pass through YUV, and browsers guess at its matrix.
    expectColor(await colorWith(tag, { index: 1, progress: 0.6 }), between(GREEN, BLUE, 0.6), 20);
    expectColor(await colorWith(tag, { progress: 1 }), BLUE);
    expect((await growth(() => pixelsWith(tag, {}))).draws).to.be.above(0);
    expectColor(await colorWith(tag, { progress: 2 }), RED);
    await expectIdle();
  });

  it('follows children that come and go, takes layers, and comes back from a lost context', async () => {
    const tag = await mount(show({ index: 2 }, ''));
    tag.innerHTML = [GREY, GREEN, YELLOW].map((color) => image(color)).join('');
    await eventually(() => expectColor(corner(tag), YELLOW));
    tag.lastChild.src = pngUrl(8, 8, () => RED);
    await eventually(() => expectColor(corner(tag), RED));
    tag.lastChild.remove();
    await eventually(() => expectColor(corner(tag), GREY));
    tag.insertAdjacentHTML('beforeend', '<pixel-art palette="red, blue"></pixel-art>');
    await eventually(() => expect(corner(tag)[1]).to.equal(0));
    await (
      await loseContext()
    )();
    expect((await colorWith(tag, {}))[1]).to.equal(0);
    expect(tag.index).to.equal(0);
  });

  it('reports a child that fails once, and goes on with the others', async () => {
    const missing = await serve('missing.png', 'no', { status: 404 });
    const errors = await logged('error', async () => {
      const tag = await mount(
        show({ duration: 0, index: 1 }, `${image(RED)}<img src="${missing}" alt="Lost">${image(BLUE)}`),
      );
      expect(getComputedStyle(tag.children[1]).opacity).to.equal('1');
      expectColor(await colorWith(tag, { index: 2 }), BLUE);
    });
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include('missing.png');
  });

  it('shows its children as they are when its shader does not compile', async () => {
    let tag;
    const errors = await logged(
      'error',
      async () => (tag = await mount(show({ code: `float a = 1.;\n${MIX}\nwrong b;` }))),
    );
    expect(errors.join()).to.include('line 3');
    expectColor((await screenshot(tag)).at(8, 8), RED);
    await logged('error', async () => {
      tag.next();
      await eventually(async () => expectColor((await screenshot(tag)).at(8, 8), GREEN));
    });
  });

  it('shows the first child without WebGL', async () => {
    const frame = await openPage(`<body style="margin: 0"><script>
      for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
        const real = prototype.getContext;
        prototype.getContext = function (type, ...rest) { return type === 'webgl2' ? null : real.call(this, type, ...rest); };
      }
      console.error = () => {};
    </script>${show({ interval: 0.05, style: 'display: block' })}<script type="module" src="/dist/shader-elements.js"></script>`);
    const tag = frame.contentDocument.querySelector('image-transition');
    await until(() => tag.whenRendered);
    await tag.whenRendered();
    expectColor((await screenshot(frame)).at(8, 8), RED);
    expect(exposed(tag)).to.eql([true, false, false]);
  });

  describe('the gl-transitions format', () => {
    it('gives uniforms attributes, with the defaults in their comments', async () => {
      const code = `uniform float red; // = 0.2 ; // a note
        uniform vec2 rest /* = vec2(0.4, 0.6) */;
        uniform bool on, off; // = true
        uniform float duration; // = 1
        vec4 transition(vec2 uv) { return vec4(red * duration, rest, on && off); }`;
      const tag = await mount(show({ code, progress: 0.5 }));
      expect(corner(tag)).to.eql([51, 102, 153, 255]);
      tag.setAttribute('rest', '1 0');
      tag.setAttribute('uniform-duration', 2);
      expect(await colorWith(tag, { red: 0.4 })).to.eql([204, 255, 0, 255]);
    });

    it('runs what only GLSL ES 1.00 allows', async () => {
      const code = `float twice = progress * 2., half2 = twice / 4.;
        #ifdef MISSING
        float unused = progress;
        #endif
        float round(float sample) { return sample; }
        uniform sampler2D map;
        vec4 transition(vec2 uv) { return vec4(round(twice), half2 * ratio, texture2D(map, uv).b, 1.); }`;
      const tag = await mount(show({ code, progress: 0.4, width: 32, map: pngUrl(1, 1, () => [0, 0, 7]) }));
      expect(corner(tag)).to.eql([204, 102, 7, 255]);
    });
  });

  it('has presets that leave one picture and reach the next with no jump', async () => {
    const [from, to] = [0, 1].map((n) => pngUrl(32, 32, (x, y) => (n ? [200, x * 7, 40] : [30, 90, 20 + y * 7])));
    const tag = fixtureSync(show({ code: '', width: 32, height: 32 }, `<img src="${from}"><img src="${to}">`));
    const names = Object.keys(tag.constructor.definition.presets);
    expect(names.length).to.be.at.least(8);
    const ends = [await pixelsWith(tag, { progress: 0 }), await pixelsWith(tag, { progress: 1 })];
    for (const preset of names) {
      for (const [n, progress] of [1e-4, 1 - 1e-4].entries())
        expect(
          difference(await pixelsWith(tag, { preset, progress }), ends[n]).worst,
          `${preset} at ${n}`,
        ).to.be.at.most(2);
      const middle = await pixelsWith(tag, { progress: 0.5 });
      for (const end of ends)
        expect(difference(middle, end, 16).count, preset).to.be.above(pixels(tag).data.length / 4 / 5);
    }
  });
});
