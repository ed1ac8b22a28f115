import { census } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, layer } from 'shader-elements';
import { mouse, release, requests, screenshot, serve } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { videoUrl } from '../support/media.js';
import { expectColor, frames, logged, mount, pixels } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';
import { BLACK, BLUE, colorAt, GREEN, RED, WHITE } from './support.js';

const test = (name, glsl, setup) => defineEffect(name, layer({ params: {}, glsl, setup: () => setup ?? {} }));
/** Red becomes green, and green red. */
test('test-swap', 'void material(Params p, inout Surface s) { s.base = s.base.grb; }');
test('test-swap-filter', 'void finish(Params p, Surface s, inout vec4 color) { color = color.grba; }');
test('test-broken', 'void material(Params p, inout Surface s) { s.base = missing; }');
const ALONG = 'void material(Params p, inout Surface s) { s.base = toLinear(vec3(alongAt(s.uv), 0, 0)); }';
test('test-along', ALONG, { relief: true });
test('test-rim', ALONG, { rim: 4 });

const BIG = 'font: 900 60px/90px sans-serif';
/** How many pixels of an element's box on screen have this colour. */
async function count(element, color) {
  const { data } = await screenshot(element);
  return data.filter((_, at) => at % 4 === 0 && color.every((value, c) => Math.abs(value - data[at + c]) < 12)).length;
}
const shows = (element, color, not) =>
  eventually(async () => {
    expect(await count(element, color), `pixels in ${color}`).to.be.above(20);
    if (not) expect(await count(element, not), `pixels in ${not}`).to.equal(0);
  });
const stateOf = (tag) => ['loading', 'ready', 'error'].filter((state) => tag.matches(`:state(${state})`)).join();

describe('wrapped text', () => {
  it('follows edits, a theme, its neighbours and its width, and then rests', async () => {
    const page = await mount(
      `<div style="${BIG}; width: 400px"><style>.dark b { color: #0f0 }</style><i></i><test-swap style="color: red">H <b>H</b></test-swap></div>`,
    );
    const [before, bold] = ['i', 'b'].map((name) => page.querySelector(name));
    await shows(bold, GREEN, RED);
    page.parentNode.className = 'dark';
    await shows(bold, RED, GREEN);
    bold.firstChild.data = 'HHHH';
    before.textContent = 'xx';
    await shows(bold, RED, GREEN);
    page.style.width = '220px';
    await shows(bold, RED, GREEN);
    await expectIdle();
  });

  it('is drawn in its place under a transform', async () => {
    const page = await mount(
      `<div style="${BIG}; width: 200px; margin: 60px; rotate: 45deg; scale: 0.8"><test-swap style="color: red">I <b style="color: #0f0">H</b></test-swap></div>`,
    );
    const { x, y, width, height } = page.querySelector('b').getBoundingClientRect();
    expectColor(
      colorAt(await screenshot({ x: x + width / 2 - 1, y: y + height / 2 - 1, width: 2, height: 2 }), 0, 0),
      RED,
      12,
    );
  });

  it('keeps its links and its selection, and leaves what it cannot redraw', async () => {
    const fill = 'background: blue; background-clip: text; color: transparent';
    const tag = await mount(
      `<test-swap style="${BIG}"><a href="#" style="color: red">HH</a> <b style="${fill}">H</b></test-swap>`,
    );
    const [link, gradient] = tag.children;
    await shows(link, GREEN);
    await shows(link, RED);
    await shows(gradient, BLUE);
    const { x, y } = link.getBoundingClientRect();
    expect(document.elementFromPoint(x + 20, y + 30)).to.equal(link);
    getSelection().selectAllChildren(tag);
    expect(`${getSelection()}`).to.equal('HH H');
    getSelection().removeAllRanges();
  });

  const GRADIENT = 'background: linear-gradient(90deg, red 50%, blue 0); background-clip: text; color: transparent';
  for (const [where, html] of Object.entries({
    'in it': `<test-swap><b style="${GRADIENT}">HH HH</b></test-swap>`,
    'on it': `<test-swap style="${GRADIENT}">HH HH</test-swap>`,
    'round it': `<b style="${GRADIENT}"><test-swap>HH HH</test-swap></b>`,
  }))
    it(`takes a gradient fill ${where}, across a line break`, async () => {
      const block = fixtureSync(`<div style="${BIG}; width: 130px">${html}</div>`);
      await shows(block, GREEN, RED);
      await shows(block, BLUE);
      const { data } = await screenshot(block);
      const blue = data.findIndex((value, at) => at % 4 === 0 && value < 12 && data[at + 2] > 243);
      expect(blue, 'blue starts on the second line').to.be.above(data.length / 2);
      await expectIdle();
    });

  it('keeps the gradient of a heading round it where it has no picture', async () => {
    const block = fixtureSync(`<div style="${BIG}; ${GRADIENT}"><test-broken>HH</test-broken></div>`);
    await logged('error', () => block.firstChild.whenRendered());
    expect(stateOf(block.firstChild)).to.equal('error');
    await shows(block, RED);
  });

  for (const [text, dir, expected] of [
    ['HHH HHH', 'ltr', [0, 0.5, 0.5, 1]],
    ['םםם םםם', 'rtl', [0.5, 0, 1, 0.5]],
  ])
    it(`has one route through its lines, ${dir}`, async () => {
      const page = await mount(`<div dir="${dir}" style="${BIG}; width: 150px"><test-along>${text}</test-along></div>`);
      const picture = pixels(page.firstChild);
      const ends = [0.27, 0.79].flatMap((down) => {
        const row = Array.from({ length: picture.width }, (_, x) => picture.at(x, down * picture.height)).filter(
          (pixel) => pixel[3] === 255,
        );
        return [row[0][0], row.at(-1)[0]];
      });
      expectColor(
        ends,
        expected.map((share) => 255 * share),
        12,
      );
    });

  it('draws nearly every frame of a colour transition and of changing text, and bakes once for each shape', async () => {
    const tag = await mount(`<test-along text="0" style="${BIG}; color: red"></test-along>`);
    const { getImageData } = CanvasRenderingContext2D.prototype;
    let bakes = 0;
    CanvasRenderingContext2D.prototype.getImageData = function (...area) {
      return (bakes++, getImageData.apply(this, area));
    };
    const framesDrawn = async (change) => {
      let drawn = 0;
      for (let frame = 0; frame < 40; frame++) {
        const { draws } = census;
        change(frame);
        await frames(1);
        drawn += census.draws > draws;
      }
      return drawn;
    };
    try {
      Object.assign(tag.style, { transition: 'color 600s linear', color: 'blue' });
      const [transition] = tag.getAnimations();
      expect(await framesDrawn((frame) => (transition.currentTime = 1e4 * (frame + 1)))).to.be.at.least(36);
      transition.finish();
      await tag.whenRendered();
      expect(bakes, 'for a colour').to.equal(0);
      tag.text = '01';
      await tag.whenRendered();
      expect(bakes, 'for a keystroke').to.equal(1);
      expect(await framesDrawn((frame) => (tag.text = `${frame}`))).to.be.at.least(36);
    } finally {
      CanvasRenderingContext2D.prototype.getImageData = getImageData;
    }
  });

  it('is refused past its limit, and stays readable', async () => {
    const tag = await mount(`<test-swap style="color: red; ${BIG}">H</test-swap>`);
    const lines = await logged('error', () => (tag.append(' word'.repeat(2001)), tag.whenRendered()));
    expect(lines.join()).to.include('past the limit of 10000');
    await shows({ x: 0, y: 0, width: 100, height: 100 }, RED, GREEN);
  });

  it('takes a background in its letters', async () => {
    const code = 'void mainImage(out vec4 color, vec2 at) { color = vec4(0, 0, 1, 1); }';
    const tag = await mount(`<shader-effect subject="text" code="${code}" style="${BIG}">H H</shader-effect>`);
    await shows(tag, BLUE, BLACK);
    await shows(tag, WHITE);
  });
});

describe('a wrapped box', () => {
  it('is redrawn under its content, and follows its colour, its corners and its transform', async () => {
    const tag = await mount(
      `<test-swap><div style="${BIG}; width: 120px; margin: 20px; background: red; color: blue">H</div></test-swap>`,
    );
    const card = tag.firstChild;
    await shows(card, GREEN, RED);
    await shows(card, BLUE);
    card.style.cssText += 'background: #0f0; border-radius: 0 40px 0 0; translate: 100px';
    await shows(card, RED, GREEN);
    const shot = await screenshot(card);
    expect([colorAt(shot, 0.97, 0.05), colorAt(shot, 0.97, 0.95)]).to.eql([
      [...WHITE, 255],
      [...RED, 255],
    ]);
    await expectIdle();
  });

  for (const kind of ['a gradient', 'a file'])
    it(`has ${kind} in its background filtered, dissolved and followed`, async () => {
      const file = await serve(
        'halves.png',
        pngBytes(800, 600, (x) => (x < 400 ? RED : BLUE)),
      );
      const image = kind === 'a file' ? `url(${file}) 0 0 / 100% 100%` : 'linear-gradient(90deg, red 50%, blue 0)';
      const tag = await mount(`<test-swap-filter><dissolve-reveal progress="1" pattern="iris">
        <div style="width: 120px; height: 60px; background: ${image}">.</div></dissolve-reveal></test-swap-filter>`);
      const card = tag.querySelector('div');
      const halves = (...colors) =>
        eventually(async () => {
          const shot = await screenshot(card);
          colors.forEach((color, half) => expectColor(colorAt(shot, 0.25 + half / 2, 0.7), color, 3));
        });
      await halves(GREEN, BLUE);
      card.style.background = 'linear-gradient(90deg, blue 50%, lime 0)';
      await halves(BLUE, RED);
      card.parentElement.progress = 0;
      await halves(WHITE, WHITE);
    });

  it('has an even route round its border, shades only its rim, and catches no pointer', async () => {
    const style = 'width: 140px; height: 40px; margin: 30px; border: 0; border-radius: 20px; background: #fff';
    const tag = await mount(`<test-rim bleed="20"><button style="${style}"></button></test-rim>`);
    const button = tag.firstChild;
    const [shot, around] = [await screenshot(button), 200 + 40 * Math.PI];
    // prettier-ignore
    for (const [x, y, length] of [[70, 1, 50], [138, 19.5, 100 + 10 * Math.PI], [40, 38, 180 + 20 * Math.PI], [7, 7, around - 5 * Math.PI]])
      expectColor(colorAt(shot, (x + 0.5) / 140, (y + 0.5) / 40), [(255 * length) / around, 0, 0], 3, `at ${x}, ${y}`);
    expectColor(colorAt(shot, 0.5, 0.5), WHITE);
    const { x, y } = button.getBoundingClientRect();
    expect(document.elementFromPoint(x + 70, y + 1)).to.equal(button);
    expect(document.elementFromPoint(x + 70, y - 10)).not.to.equal(tag);
    const clicked = new Promise((resolve) => (button.onclick = resolve));
    await mouse.click(x + 70, y + 2);
    await clicked;
  });
});

describe('a media child', () => {
  const red = pngBytes(4, 4, () => RED);

  it('is fetched when the browser wants it, from its srcset', async () => {
    const [plain, chosen] = [await serve('plain.png', red), await serve('chosen.png', red)];
    const page = await mount(
      `<div style="margin-top: 20000px"><test-swap><img loading="lazy" src="${plain}" srcset="${chosen} 1x" width="40" height="40"></test-swap></div>`,
    );
    expect([await requests('chosen.png'), stateOf(page.firstChild)]).to.eql([[], 'loading']);
    page.style.marginTop = 0;
    await shows(page.querySelector('img'), GREEN, RED);
    expect(await requests('plain.png')).to.eql([]);
  });

  it('keeps its top row when it lies half a pixel down', async () => {
    // In doubles, 150 × (84 / 150) is a little over 84.
    const src = await serve(
      'topped.png',
      pngBytes(150, 150, (x, y) => (y < 2 ? RED : BLUE)),
    );
    const style = 'display: flex; position: fixed; left: 0; top: 10.5px';
    const page = await mount(`<div style="${style}"><test-swap><img src="${src}" width="84"></test-swap></div>`);
    const top = pixels(page.firstChild).at(40, 0);
    expect(top[1], 'green in the top row').to.be.above(200);
  });

  it('may be in a link, which still takes clicks', async () => {
    const src = await serve(
      'linked.png',
      pngBytes(2, 2, () => RED),
    );
    const tag = await mount(`<test-swap><a href="#"><img src="${src}" width="60" height="40" alt=""></a></test-swap>`);
    const image = tag.querySelector('img');
    await shows(image, GREEN, RED);
    expect(getComputedStyle(image).objectPosition, 'its own pixels are hidden').to.not.equal('50% 50%');
    const { x, y, width, height } = image.getBoundingClientRect();
    expect([width, height]).to.eql([60, 40]);
    expect(document.elementFromPoint(x + 30, y + 20)).to.equal(image);
  });

  it('keeps its image-rendering', async () => {
    const src = await serve(
      'pair.png',
      pngBytes(2, 1, (x) => (x ? RED : BLUE)),
    );
    const tag = await mount(`<test-swap><img src="${src}" width="80" style="image-rendering: pixelated"></test-swap>`);
    const shot = await screenshot(tag.firstChild);
    expect([colorAt(shot, 0.47, 0.5), colorAt(shot, 0.53, 0.5)]).to.eql([
      [...BLUE, 255],
      [...GREEN, 255],
    ]);
  });

  it('stays as it is if it is a video that cannot be read', async () => {
    const src = await serve('far.webm', await (await fetch(await videoUrl(['red', 'red'], ['red', 'red']))).blob(), {
      crossOrigin: true,
      ranges: true,
    });
    let tag;
    await logged('error', async () => {
      tag = await mount(`<test-swap><video src="${src}" width="60" muted autoplay loop></video></test-swap>`);
      await until(() => stateOf(tag) === 'error');
    });
    await shows(tag.firstChild, RED);
  });
});

describe('loading', () => {
  it('shows the poster until the first frame, and has the state of the newest values', async () => {
    const src = await serve(
      'held.png',
      pngBytes(4, 4, () => RED),
      { hold: true },
    );
    const tag = fixtureSync(
      `<test-swap src="${src}" width="40" height="40"><p slot="poster" style="margin: 0; background: blue; scale: 1.2"></p></test-swap>`,
    );
    await shows(tag, BLUE);
    expect(stateOf(tag)).to.equal('loading');
    await release('held.png');
    await shows(tag, GREEN, BLUE);
    expect([stateOf(tag), tag.firstChild.checkVisibility()]).to.eql(['ready', false]);
    await logged('error', () => ((tag.src = '/no-such-file.png'), tag.whenRendered()));
    expect(stateOf(tag)).to.equal('error');
    await shows(tag, GREEN);
    tag.src = src;
    await tag.whenRendered();
    expect(stateOf(tag)).to.equal('ready');
  });
});
