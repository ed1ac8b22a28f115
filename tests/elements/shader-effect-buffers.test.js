import { census, loseContext } from '../support/gl-census.js';
import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { minimumLimits, requests, serve } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { corner, mountShader, shader, shaderTag } from '../support/media.js';
import { expectColor, expectSame, logged, markup, mount, pixels, pixelsWith, readImage } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

const SIDE = 24;
const script = (code, attributes) => markup('script', { type: 'x-shader/x-fragment', ...attributes }, code);
const pass = (header, code) => `\n#pragma pass ${header}\n${code}\n`;
const fetched = (n) => `texelFetch(iChannel${n}, ivec2(pixel), 0)`;

/** Green holds the generation, so that a picture says which one it shows. */
const LIFE = [
  script('int cell(sampler2D grid, ivec2 at) { return int(texelFetch(grid, (at + 24) % 24, 0).r); }', {
    'data-pass': 'common',
  }),
  script(
    `void mainImage(out vec4 next, in vec2 pixel) {
      ivec2 at = ivec2(pixel);
      int self = cell(iChannel0, at), around = -self;
      for (int i = 0; i < 9; i++) around += cell(iChannel0, at + ivec2(i % 3, i / 3) - 1);
      bool alive = iFrame == 0 ? (at.x * at.x * 7 + at.y * 13 + at.x * at.y * 5) % 11 < 4 : around == 3 || around + self == 3;
      next = vec4(alive, iFrame, 0, 0);
    }`,
    { 'data-pass': 'buffer-a', 'data-channel0': 'buffer-a' },
  ),
  script(`void mainImage(out vec4 color, in vec2 pixel) {
    vec4 state = ${fetched(0)};
    color = vec4(state.r, mod(state.g, 256.) / 255., floor(state.g / 256.) / 255., 1);
  }`),
].join('');

/** Rows from the bottom up. */
function life(generation) {
  const fill = (rule) => Array.from({ length: SIDE * SIDE }, (_, i) => +rule(i % SIDE, Math.floor(i / SIDE)));
  let grid = fill((x, y) => (x * x * 7 + y * 13 + x * y * 5) % 11 < 4);
  const cell = (x, y) => grid[((y + SIDE) % SIDE) * SIDE + ((x + SIDE) % SIDE)];
  while (generation--) {
    grid = fill((x, y) => {
      const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => (dx || dy ? cell(x + dx, y + dy) : 0)));
      const count = around.reduce((sum, each) => sum + each);
      return count === 3 || (count === 2 && cell(x, y));
    });
  }
  return grid;
}

const generationOf = (image) => image.at(0, 0)[1] + 256 * image.at(0, 0)[2];

function expectLife(image, generation) {
  expect(generationOf(image), 'generation').to.equal(generation);
  const expected = life(generation);
  expect(expected).to.include(1);
  expect(expected.map((_, i) => image.at(i % SIDE, SIDE - 1 - Math.floor(i / SIDE))[0] / 255)).to.eql(expected);
}

const side = SIDE / devicePixelRatio;
const lifeTag = (attributes) =>
  markup('shader-effect', { width: side, height: side, channel0: 'buffer-a', ...attributes }, LIFE);
const exported = async (tag, options) => readImage(await createImageBitmap(await tag.toBlob(options)));

/** Red is the sum of `gain` over the steps. */
const SUM =
  shader(`vec4(${fetched(0)}.rg / 255., 0, 1)`) +
  pass('buffer-a channel0=buffer-a', shader(`${fetched(0)} + vec4(gain, 1, 0, 0)`, 'uniform float gain = 1.;'));
const mountSum = (attributes) => mountShader(SUM, { channel0: 'buffer-a', paused: true, ...attributes });

if (minimumLimits) {
  it('<shader-effect> says that buffers need floats, on a device that cannot draw them', async () => {
    const errors = await logged('error', () => mount(lifeTag()));
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include('floats, which this device cannot draw');
  });
}

(minimumLimits ? describe.skip : describe)('<shader-effect> buffers', () => {
  describe('the Game of Life', () => {
    it('starts when it is first seen, and shows the right generation after playing and seeking back', async () => {
      const tag = await mount(lifeTag());
      await until(() => generationOf(pixels(tag)) > 20);
      const played = await pixelsWith(tag, { paused: true });
      expect(generationOf(played)).to.be.below(tag.currentTime * 60);
      expectLife(played, generationOf(played));
      for (const generation of [7, 150, 0, 31])
        expectLife(await pixelsWith(tag, { currentTime: generation / 60 }), generation);
    });

    it('replays for an export, and after a context loss', async () => {
      const tag = await mount(lifeTag({ paused: true, 'current-time': 0.5 }));
      expectLife(await exported(tag, { time: 2 }), 120);
      expect(generationOf(await exported(tag, { time: 50 }))).to.equal(3000);
      expectLife(pixels(tag), 30);
      const restore = await loseContext();
      await restore();
      const { draws } = census;
      await until(() => census.draws > draws + 30);
      expectLife(await pixelsWith(tag, {}), 30);
      await expectIdle();
    });

    it('replays in batches over several frames, and reads nothing back to time them', async () => {
      const tag = await mount(lifeTag({ paused: true }));
      const { readbacks, frameRequests } = census;
      expectLife(await pixelsWith(tag, { currentTime: 5 }), 300);
      expect(census.frameRequests - frameRequests).to.be.above(4);
      expect(census.readbacks).to.equal(readbacks);
    });

    it('goes on from its last state past the limit, with one warning', async () => {
      const tag = await mount(lifeTag({ paused: true, 'current-time': 0.5 }));
      const warnings = await logged('warn', async () => {
        expectLife(await pixelsWith(tag, { currentTime: 1e5 }), 30);
        expectLife(await pixelsWith(tag, { currentTime: 1e5 + 0.1 }), 36);
        expectLife(await exported(tag), 36);
        expectLife(await pixelsWith(tag, { currentTime: 500 }), 36);
      });
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('more than a minute');
      expectLife(await pixelsWith(tag, { currentTime: 0.2 }), 12);
    });
  });

  it('runs A before B, so that B reads this step of A, and A the last step of B', async () => {
    const code =
      pass('buffer-b channel1=buffer-a', shader(`vec4(${fetched(1)}.r * 2., 0, 0, 0)`)) +
      pass(
        'image channel0=buffer-a channel1=buffer-b',
        shader(`vec4(${fetched(0)}.r, ${fetched(1)}.r, 0, 255) / 255.`),
      ) +
      pass('buffer-a channel2="Buffer B"', shader(`${fetched(2)} + 1.`));
    const tag = await mountShader(code, { paused: true, 'current-time': 0 });
    expect(corner(tag)).to.eql([1, 2, 0, 255]);
    expect((await pixelsWith(tag, { currentTime: 3 / 60 })).at(0, 0)).to.eql([15, 30, 0, 255]);
  });

  it('keeps negative, large and exact values through a chain, which needs no replay and no frames', async () => {
    const code =
      shader(`vec4(${fetched(0)} == vec4(-7, 2e6 + 2., 32769. / 16384., -1) && iChannelResolution[0] == iResolution)`) +
      pass('buffer-a', shader('vec4(-3.5, 1e6 + 1., 32769. / 32768., -.5)')) +
      pass('buffer-b channel0=buffer-a', shader(`2. * ${fetched(0)}`));
    let tag;
    const warnings = await logged('warn', async () => {
      tag = await mountShader(code, { channel0: 'buffer-b', 'current-time': 5000 });
    });
    expect([corner(tag), warnings]).to.eql([[255, 255, 255, 255], []]);
    await expectIdle();
  });

  it('gives each reader of a buffer its own filter and wrap', async () => {
    const at = 'vec2(1. + 1. / iResolution.x, .5)';
    const code =
      shader(`vec4(texture(iChannel0, ${at}).r / iResolution.x, ${fetched(1)}.r / 5., 0, 1)`) +
      pass('buffer-a', shader('vec4(floor(pixel.x) + 1.)')) +
      pass('buffer-b channel0=buffer-a channel-wrap=repeat', shader(`texture(iChannel0, ${at})`));
    expectColor(corner(await mountShader(code, { channel0: 'buffer-a', channel1: 'buffer-b' })), [255, 76.5, 0], 1);
  });

  it('replays for a uniform or a size that changes at rest, as a new tag would', async () => {
    const tag = await mountSum({ 'current-time': 9 / 60 });
    expect(corner(tag)).to.eql([10, 10, 0, 255]);
    expect((await pixelsWith(tag, { gain: 3 })).at(0, 0)).to.eql([30, 10, 0, 255]);
    const wider = await pixelsWith(tag, { width: 20 });
    expect(wider.at(wider.width - 1, 0)).to.eql([30, 10, 0, 255]);
  });

  it('repeats under a period, round after round', async () => {
    const tag = await mountSum({ period: 1, 'current-time': 0 });
    const first = pixels(tag);
    expect(first.at(0, 0)).to.eql([61, 61, 0, 255]);
    for (const round of [1, 2]) {
      await pixelsWith(tag, { currentTime: round - 0.9 });
      expect((await pixelsWith(tag, { currentTime: round - 0.5 })).at(0, 0)).to.eql([31, 31, 0, 255]);
      expectSame(await pixelsWith(tag, { currentTime: round }), first);
    }
  });

  it('keeps its size with texelFetch, and keeps to max-pixel-ratio with buffers', async () => {
    const moving = { width: 40, height: 40, 'max-pixel-ratio': 0.25, channel1: 'none' };
    const codes = [shader('vec4(iTime)'), shader(`${fetched(1)} + iTime`)];
    const tags = [...codes.map((code) => shaderTag(code, moving)), shaderTag(SUM, { ...moving, channel0: 'buffer-a' })];
    const page = await mount(`<p>${tags.join('')}</p>`);
    const full = 40 * devicePixelRatio;
    await eventually(() => expect([...page.children].map((tag) => pixels(tag).width)).to.eql([10, full, 10]));
  });

  it('names the pass and the line of an error', async () => {
    const image = shader(fetched(0));
    for (const [tag, place] of [
      [shaderTag(image + pass('buffer-c', `\n${shader('wrong')}`), { channel0: 'buffer-c' }), 'buffer-c, line 6'],
      [shaderTag(`#pragma pass common\nwrong a;${pass('image channel0=none', image)}`), 'common, line 2'],
      [markup('shader-effect', {}, script(image, { 'data-pass': 'buffer-a' })), 'no image pass'],
      [shaderTag(image + pass('buffer-a', image) + pass('bufferA', image)), 'two passes named buffer-a'],
    ]) {
      const errors = await logged('error', () => mount(tag));
      expect(errors, place).to.have.length(1);
      expect(errors[0]).to.include(place);
    }
  });

  describe("from Shadertoy's JSON", () => {
    const sampler = { filter: 'nearest', wrap: 'clamp', vflip: 'true', srgb: 'false' };
    const redOverBlue = pngBytes(2, 2, (x, y) => (y ? [0, 0, 200] : [200, 0, 0]));
    const project = (filepath, vflip = 'true') => ({
      ver: '0.1',
      renderpass: [
        {
          type: 'image',
          code: shader(`${fetched(2)} + vec4(0, GREEN, 0, 0)`),
          inputs: [{ id: 'XsXGR8', type: 'buffer', channel: 2, filepath: '/media/previz/buffer01.png', sampler }],
        },
        { type: 'common', name: 'Common', code: '#define GREEN .2', inputs: [] },
        {
          type: 'buffer',
          name: 'Buffer B',
          code: shader('texture(iChannel1, uv)'),
          inputs: [{ id: 'a', type: 'texture', channel: 1, filepath, sampler: { ...sampler, vflip } }],
          outputs: [{ id: 'XsXGR8', channel: 0 }],
        },
      ],
    });

    it('runs it, with its media from beside the file', async () => {
      await serve('toy/media/a/deep.png', redOverBlue);
      await serve('toy/flat.png', redOverBlue);
      for (const [name, json, top] of [
        ['export', project('/media/a/deep.png'), [200, 51, 0, 255]],
        ['api', { Shader: project('https://www.shadertoy.com/media/a/flat.png', 'false') }, [0, 51, 200, 255]],
        ['list', [project('/media/a/deep.png')], [200, 51, 0, 255]],
      ]) {
        const url = await serve(`toy/${name}.json`, JSON.stringify(json));
        expect(corner(await mountShader('', { shader: url })), name).to.eql(top);
      }
      expect(await requests('toy/flat.png')).to.not.be.empty;
    });

    it('names what it leaves out, once', async () => {
      const inputs = [{ type: 'music', channel: 0, filepath: '/media/a/song.mp3' }];
      const renderpass = [
        { type: 'image', code: shader('texture(iChannel0, uv) + .2'), inputs },
        { type: 'sound', code: 'vec2 mainSound(int n, float t) { return vec2(0); }' },
      ];
      const tag = fixtureSync(shaderTag(JSON.stringify({ renderpass })));
      const warnings = await logged('warn', async () => (await tag.whenRendered(), pixelsWith(tag, { width: 9 })));
      expect(warnings).to.have.length(1);
      expect(warnings.join()).to.match(/sound pass is not supported/);
      expect(corner(tag), 'the wave of silence').to.eql([179, 179, 179, 255]);
      inputs[0].type = 'volume';
      for (const [code, cause] of [
        [JSON.stringify({ renderpass }), 'volumes are not supported'],
        ['{"Error": "Shader not found"}', 'not a Shadertoy export'],
        ['{"renderpass": [', 'nor valid JSON'],
      ])
        expect((await logged('error', () => pixelsWith(tag, { code }))).join()).to.include(cause);
    });
  });
});
