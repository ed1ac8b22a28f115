// Runs the examples of the guides to writing an effect, read from the pages themselves.
import { expect } from '@open-wc/testing';
import { color, defineEffect, gradient, layer, map, number, standalone } from 'shader-elements';
import { mouse, serve } from '../support/commands.js';
import { solidUrl } from '../support/images.js';
import {
  coverage,
  difference,
  expectColor,
  expectSame,
  logged,
  mount,
  pixels,
  pixelsWith,
  record,
} from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';
import { corner } from '../support/media.js';

const pages = ['effects', 'plans'].map(async (name) => (await fetch(`/docs/guides/${name}.md`)).text());
const guide = (await Promise.all(pages)).join('\n');
const blocks = [...guide.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
const example = (part) => blocks.find((code) => code.includes(part));

let runs = 0;
const run = async (code) =>
  import(
    await serve(`example-${runs++}.js`, code.replace("'shader-elements'", "'/dist/shader-elements.js'"), {
      type: 'text/javascript',
    })
  );

function share({ data }, test) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) count += data[i + 3] > 200 && test(...data.subarray(i, i + 3));
  return count / (data.length / 4);
}
const snowy = (r, g, b) => Math.min(r, g, b) > 190;
const glowing = (r, g, b) => r > 240 && g < 150 && b < 60;

describe('the guide to writing an effect', () => {
  it('makes a dissolve that stacks with <snow-cover> on a model', async () => {
    await run(example("'dissolve-layer',"));
    const stack = example('<snow-cover').replace('src="', 'width="96" paused src="/docs/');
    const page = await mount(`<div>${stack}${stack.replace(/<dissolve.*/, '')}</div>`);
    const [tag, plain] = page.children;
    const dissolve = tag.firstElementChild;
    const [half, whole] = [pixels(tag), pixels(plain)];
    expect(coverage(half) / coverage(whole)).to.be.within(0.3, 0.95);
    expect(share(half, glowing)).to.be.above(share(whole, glowing) + 0.005);
    expect(share(half, snowy)).to.be.above(share(await pixelsWith(tag, { amount: 0 }), snowy) + 0.005);
    dissolve.progress = 0;
    expect(difference(await pixelsWith(tag, { amount: 0.5 }), whole).worst).to.be.at.most(1);
    dissolve.progress = '100%';
    expect(coverage(await pixelsWith(tag, {}))).to.equal(0);
  });

  it('runs that dissolve once with the setup shown, alone on a picture', async () => {
    await run(
      example("'dissolve-layer',")
        .replace('dissolve-layer', 'timed-dissolve')
        .replace('include:', `${example('setup()')} include:`),
    );
    const tag = await mount(
      `<timed-dissolve width="32" paused current-time="0" src="${solidUrl(9, 99, 9)}"></timed-dissolve>`,
    );
    const ends = record(tag, 'ended');
    expect(coverage(pixels(tag))).to.equal(1);
    expect(coverage(await pixelsWith(tag, { currentTime: 1.5 }))).to.be.within(0.2, 0.8);
    expect(coverage(await pixelsWith(tag, { currentTime: 3, paused: false }))).to.equal(0);
    await expectIdle();
    expect(ends).to.have.length(1);
  });

  it('has that dissolve step aside once it is whole, with the reveal shown', async () => {
    await run(
      example("'dissolve-layer',")
        .replace('dissolve-layer', 'polite-dissolve')
        .replace('include:', `${example('reveal:')} include:`),
    );
    const tag = await mount('<polite-dissolve paused style="font: 900 48px sans-serif">Il</polite-dissolve>');
    expect(tag.matches(':state(aside)')).to.equal(false);
    tag.progress = 0;
    await eventually(() => expect(tag.matches(':state(aside)')).to.equal(true));
  });

  describe('in under 30 lines', () => {
    const subjects = {
      text: ['text="Il" style="font: 900 48px sans-serif; color: #00f"', ''],
      'a model': ['src="/docs/media/model.glb" width="64"', ''],
      'another tag': ['width="64"', '<orbit-ring color="#00f" thickness="0.1"></orbit-ring>'],
    };
    const opaque = (image) => share(image, () => true) * image.data.length;
    const touched = (image) => coverage(image) * image.data.length;

    before(async () => {
      for (const code of [example("'motion-smear'"), example("'sun-burst'")]) {
        expect(code.trim().split('\n').length).to.be.below(30);
        await run(code);
      }
    });

    for (const [name, [attributes, content]] of Object.entries(subjects)) {
      it(`makes a filter that reads its neighbours, on ${name}`, async () => {
        const tag = await mount(`<motion-smear paused reach="0" ${attributes}>${content}</motion-smear>`);
        const [sharp, smeared] = [pixels(tag), await pixelsWith(tag, { reach: 12 })];
        expect(smeared.width - sharp.width).to.equal(24 * devicePixelRatio);
        expect(touched(smeared)).to.be.above(1.2 * touched(sharp));
        expect(opaque(smeared)).to.be.below(0.8 * opaque(sharp));
      });

      it(`makes a background that fills the shape of ${name}`, async () => {
        const tag = await mount(`<uv-transform paused ${attributes}>${content}</uv-transform>`);
        const plain = pixels(tag);
        tag.insertAdjacentHTML('beforeend', '<sun-burst light="red" dark="red"></sun-burst>');
        const filled = await pixelsWith(tag, {});
        expect(coverage(filled)).to.be.closeTo(coverage(plain), 0.005);
        expect(share(filled, (r, g, b) => r > 1.5 * Math.max(g, b))).to.be.above(0.9 * share(plain, () => true));
      });
    }

    it('makes a background that fills its box alone', async () => {
      const tag = await mount('<sun-burst paused></sun-burst>');
      expect([tag.offsetWidth, coverage(pixels(tag))]).to.eql([320, 1]);
      expect(share(pixels(tag), glowing)).to.be.within(0.4, 0.6);
    });
  });

  it('makes a standalone effect', async () => {
    await run(example("'barber-pole'"));
    const tag = await mount('<barber-pole paused stripes="2" style="color: #369"></barber-pole>');
    const first = pixels(tag);
    expect([tag.offsetWidth, tag.offsetHeight, tag.stripes]).to.eql([240, 16, 2]);
    expect([first.at(0, 0), first.at(first.width / 4, 0)[3]]).to.eql([[51, 102, 153, 255], 0]);
    expect((await pixelsWith(tag, { currentTime: 0.5 })).at(0, 0)[3]).to.equal(0);
  });

  it('draws with a plan, on a clock that follows the pointer', async () => {
    await Promise.all([run(example("'wipe-bar'")), run(example("'pointer-clock'"))]);
    const clock = await mount(
      '<pointer-clock style="width: 100px"><wipe-bar width="40" speed="1"></wipe-bar></pointer-clock>',
    );
    const { x, y } = clock.getBoundingClientRect();
    await mouse.move(x + 25, y + 5);
    await eventually(() => expect(coverage(pixels(clock.firstChild))).to.equal(0.25));
  });
});

describe('defineEffect()', () => {
  it('gives a standalone effect its maps from the top left, and rests without time', async () => {
    const params = { photo: map({ space: 'color' }), ramp: gradient({ space: 'color' }) };
    const glsl = 'vec4 paint(vec2 uv) { return texture(photo, uv) * texture(ramp, uv.yx); } // no time';
    defineEffect('two-maps', standalone({ params, glsl }));
    const tag = await mount('<two-maps width="8"></two-maps>');
    expect(corner(tag)).to.eql([255, 255, 255, 255]);
    const image = await pixelsWith(tag, { photo: solidUrl(100, 0, 200), ramp: 'linear-gradient(red 50%, blue 0)' });
    expectColor(image.at(0, 0), [100, 0, 0], 1);
    expectColor(image.at(0, image.height - 1), [0, 0, 200], 1);
    await expectIdle();
    expectSame(await pixelsWith(tag, { disabled: true }), new ImageData(image.width, image.height));
  });

  it("names the line of a compile error within the author's text", async () => {
    const include = ['float one() {\n  return 1.;\n}\n'];
    defineEffect('bad-paint', standalone({ params: {}, include, glsl: '\n\nvec4 paint(vec2 uv) { return oops; }' }));
    defineEffect(
      'bad-layer',
      layer({ params: {}, include, glsl: '\n\nvoid emit(Params p, inout Surface s) { oops; }' }),
    );
    for (const tag of ['bad-paint', 'bad-layer'])
      expect((await logged('error', () => mount(`<${tag} width="8"></${tag}>`))).join()).to.match(/:3: 'oops'/);
  });

  it('refuses names that are taken', () => {
    for (const name of ['blur', 'key', 'width'])
      expect(() => defineEffect('no-good', standalone({ params: { [name]: number(0) }, glsl: '' }))).to.throw(name);
    expect(() => layer({ params: { src: color('red') }, glsl: '' })).to.throw('src');
  });
});
