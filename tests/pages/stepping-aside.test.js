import { census, growth, loseContext } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, exportClip, layer } from 'shader-elements';
import { mouse, screenshot, serve } from '../support/commands.js';
import { pngBytes, pngUrl, solidUrl } from '../support/images.js';
import { videoUrl } from '../support/media.js';
import { coverage, expectColor, expectSame, frames, logged, mount, pixels, readImage } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';
import { BLUE, colorAt, GREEN, RED, WHITE } from './support.js';

/** Red becomes green, and green red. */
defineEffect(
  'test-swap',
  layer({ params: {}, glsl: 'void material(Params p, inout Surface s) { s.base = s.base.grb; }' }),
);

const BLOCK = 'font: 60px/100px sans-serif; color: red';
const IMAGE = `<img src="${solidUrl(...RED)}" style="width: 60px; height: 40px">`;
const isAside = (tag) => tag.matches(':state(aside)');
const shows = (element, color, tolerance = 3) =>
  eventually(async () => expectColor(colorAt(await screenshot(element), 0.5, 0.5), color, tolerance));

describe('a tag steps aside', () => {
  for (const [name, content] of Object.entries({
    text: '<b>█</b>',
    'a box': '<p style="background: red">&nbsp;</p>',
    'an image': IMAGE,
  }))
    it(`while it changes nothing of ${name}`, async () => {
      const tag = await mount(`<test-swap style="${BLOCK}">${content}</test-swap>`);
      for (const off of [{ strength: 0 }, { disabled: true }]) {
        Object.assign(tag, off);
        await until(() => isAside(tag));
        await shows(tag.firstChild, RED);
        Object.assign(tag, { strength: 1, disabled: false });
        await shows(tag.firstChild, GREEN);
        expect(isAside(tag)).to.equal(false);
      }
    });

  it('while its text is selected, which then has the colours of the selection', async () => {
    fixtureSync('<style>::selection { color: blue; background: white }</style>');
    const tag = await mount(`<test-swap style="${BLOCK}"><b>█</b></test-swap>`);
    getSelection().selectAllChildren(tag);
    await shows(tag.firstChild, BLUE);
    getSelection().removeAllRanges();
    await shows(tag.firstChild, GREEN);
  });

  it('once a reveal has ended', async () => {
    const tag = fixtureSync(`<dissolve-reveal subject="text" duration="0.1" style="${BLOCK}">█</dissolve-reveal>`);
    await new Promise((resolve) => tag.addEventListener('ended', resolve));
    await until(() => isAside(tag));
    await shows(tag, RED);
    await expectIdle();
  });

  it('and keeps what a reveal has hidden, or fades it', async () => {
    const tag = await mount(
      `<dissolve-reveal subject="text" progress="0" style="${BLOCK}; font-size-adjust: 0.5"><b>█</b></dissolve-reveal>`,
    );
    expect(isAside(tag)).to.equal(true);
    await shows(tag.firstChild, WHITE);
    tag.progress = 0.5;
    await shows(tag.firstChild, [255, 128, 128]);
    tag.style.fontSizeAdjust = '';
    tag.progress = 0;
    await until(() => !isAside(tag));
    const restore = await loseContext();
    await until(() => isAside(tag));
    await shows(tag.firstChild, WHITE);
    await restore();
  });

  it('while the picture of new content is not ready', async () => {
    const tag = await mount(`<test-swap>${IMAGE}</test-swap>`);
    const mask = await serve(
      'slow.png',
      pngBytes(1, 1, () => WHITE),
      { hold: true },
    );
    Object.assign(tag, { mask });
    tag.firstChild.src = solidUrl(...BLUE);
    await shows(tag.firstChild, BLUE);
    expect(isAside(tag)).to.equal(true);
  });

  it('and leaves no rule behind when it moves into another tag and out again', async () => {
    const page = await mount(
      `<div style="${BLOCK}"><test-swap><u>█</u></test-swap><test-swap text="."></test-swap></div>`,
    );
    const [inner, outer] = page.children;
    outer.removeAttribute('text');
    outer.append(inner);
    await outer.whenRendered();
    await shows(inner.firstChild, RED);
    page.append(inner);
    outer.innerHTML = '<p style="background: blue; color: lime; display: inline-block">█</p>';
    await shows(inner.firstChild, GREEN);
    await shows(outer.firstChild, GREEN);
    const { length } = document.adoptedStyleSheets;
    page.remove();
    await until(() => document.adoptedStyleSheets.length < length);
  });
});

describe('wrapped content', () => {
  it('is drawn anew within two frames of an event', async () => {
    const page = await mount(
      `<div style="${BLOCK}"><style>:checked ~ * b { color: #0f0 }</style><input type="checkbox"><test-swap><b>█</b></test-swap></div>`,
    );
    await expectIdle();
    page.querySelector('input').click();
    await frames(3);
    // The third callback comes before that frame's own drawing.
    expectColor(colorAt(pixels(page.lastChild), 0.5, 0.5), RED, 3);
  });

  it('has pixels of its own under a scale', async () => {
    const page = await mount(`<div style="${BLOCK}; font-size: 20px"><test-swap>H</test-swap></div>`);
    const { width } = pixels(page.firstChild);
    page.style.scale = 3;
    await eventually(() => expect(pixels(page.firstChild).width).to.be.within(2.4 * width, 3.2 * width));
  });

  it('keeps its focus ring', async () => {
    const tag = await mount(
      `<test-swap><img tabindex="0" src="${solidUrl(...RED)}" style="margin: 10px; width: 40px"></test-swap>`,
    );
    // A window that is not the active one has no `:focus`.
    fixtureSync('<style>img:is(:focus, :hover) { outline: 6px solid blue }</style>');
    const { x, y } = tag.firstChild.getBoundingClientRect();
    await mouse.click(x + 5, y + 5);
    await shows({ x: x - 5, y: y + 10, width: 4, height: 4 }, BLUE);
    await shows(tag.firstChild, GREEN);
  });

  it('keeps the captions of a video', async () => {
    const src = await videoUrl(['red', 'red'], ['red', 'red']);
    const page = await mount(`<div><style>::cue { background: blue; color: blue; font-size: 40px }</style>
      <test-swap><video src="${src}" muted style="width: 200px; height: 120px; object-fit: fill"></video></test-swap></div>`);
    const video = page.querySelector('video');
    const track = Object.assign(video.addTextTrack('captions'), { mode: 'showing' });
    track.addCue(new VTTCue(0, 99, 'Hello'));
    video.currentTime = 0.1;
    await eventually(async () => {
      const { data } = await screenshot(video);
      const count = (channel) =>
        data.filter((value, at) => at % 4 === channel && value > 200 && data[at - channel] < 60).length;
      expect([count(1) > 5000, count(2) > 200]).to.eql([true, true]);
    });
  });

  it('keeps a link that stretches over its card', async () => {
    const card =
      await mount(`<div style="position: relative; height: 200px"><style>a::after { content: ''; position: absolute; inset: 0 }</style>
      <test-swap style="${BLOCK}"><a href="#" style="color: red">█</a></test-swap></div>`);
    const link = card.querySelector('a');
    expect(document.elementFromPoint(400, card.offsetTop + 190)).to.equal(link);
    await shows(link, GREEN);
  });

  it('is not smoothed under image-rendering: pixelated, as a file or as a sheet', async () => {
    const src = pngUrl(4, 1, (x) => (x % 2 ? RED : BLUE));
    for (const [more, edge] of [
      ['', 0.25],
      ['sheet="2 1" sheet-fps="0"', 0.5],
    ]) {
      const tag = await mount(
        `<test-swap src="${src}" ${more} width="160" style="image-rendering: pixelated"></test-swap>`,
      );
      const picture = pixels(tag);
      expectColor(colorAt(picture, edge - 0.01, 0.5), BLUE, 1);
      expectColor(colorAt(picture, edge + 0.01, 0.5), GREEN, 1);
    }
  });

  it('is never replaced by the stand-in, in a loop or after a failure', async () => {
    const src = await videoUrl(['red', 'red'], ['red', 'red']);
    const tag = await mount(`<test-swap period="2" paused><video src="${src}" muted width="40"></video></test-swap>`);
    const start = readImage(await createImageBitmap(await tag.toBlob({ time: 0.01 })));
    expectColor(colorAt(start, 0.1, 0.1), [...GREEN, 255], 12);
    const bare = await mount('<test-swap width="40"></test-swap>');
    await logged('error', () => Object.assign(bare, { src: '/no-such-file.png' }).whenRendered());
    await shows(bare, WHITE);
    expect(
      await exportClip(bare, { format: 'apng', duration: 0.1 }).then(
        () => 'a file',
        () => 'refused',
      ),
    ).to.equal('refused');
  });

  it('is measured again only from the line that changed', async () => {
    const words = `${'lorem ipsum '.repeat(500)}\nThe last line`;
    const tag = await mount(`<test-swap style="font: 10px sans-serif; white-space: pre-line">${words}</test-swap>`);
    await expectIdle();
    const { getClientRects } = Range.prototype;
    let calls = 0;
    Range.prototype.getClientRects = function () {
      calls++;
      return getClientRects.call(this);
    };
    try {
      const before = pixels(tag);
      tag.firstChild.appendData(' grows');
      await tag.whenRendered();
      expect(coverage(pixels(tag))).to.not.equal(coverage(before));
    } finally {
      Range.prototype.getClientRects = getClientRects;
    }
    expect(calls, 'of 1,000 words').to.be.below(150);
  });

  it('leaves its size behind when the tag is given a subject of its own', async () => {
    const tag = await mount('<test-swap><div style="width: 200px; height: 20px; background: red"></div></test-swap>');
    tag.replaceChildren();
    Object.assign(tag, { path: 'M0 0H9V9z', width: 40, height: 40 });
    await eventually(() => expect(pixels(tag).width).to.equal(40 * devicePixelRatio));
  });

  it('is not measured off screen', async () => {
    const page =
      await mount(`<div style="margin-top: 5000px"><style>@keyframes pulse { to { background: blue } }</style>
      <test-swap><p style="background: red; animation: pulse 1s infinite">Card</p></test-swap></div>`);
    await expectIdle();
    const before = pixels(page.lastChild);
    const { draws } = census;
    expect((await growth(() => (page.classList.add('other'), frames(5)))).draws + draws).to.equal(draws);
    expectSame(pixels(page.lastChild), before);
  });
});
