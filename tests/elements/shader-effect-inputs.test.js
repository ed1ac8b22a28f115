// The habits of Shadertoy shaders that break in ports.
import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { eventually } from '../support/waiting.js';
import { corner, mountShader, shader, shaderTag, videoUrl } from '../support/media.js';
import { keyboard, mouse, serve } from '../support/commands.js';
import { pngBytes, pngUrl, rawImage } from '../support/images.js';
import { expectColor, logged, mount, pixels, pixelsWith } from '../support/tags.js';

const top = (image) => image.at(image.width / 4, image.height / 4);
const bottom = (image) => image.at(image.width / 4, (image.height * 3) / 4);

describe('<shader-effect> as Shadertoy', () => {
  it('counts gl_FragCoord from its own bottom left, wherever it lies in the atlas', async () => {
    const code = shader('vec4(floor(here()) / 255., here() == pixel, 1)', 'vec2 here() { return gl_FragCoord.xy; }');
    const page = await mount(`<p>${shaderTag(code).repeat(5)}</p>`);
    for (const tag of page.children) {
      const image = pixels(tag);
      expect(image.at(0, image.height - 1)).to.eql([0, 0, 255, 255]);
      expect(image.at(5, image.height - 3)).to.eql([5, 2, 255, 255]);
    }
  });

  it('ignores junk in alpha unless told what it means', async () => {
    for (const junk of ['0.', '-3.', '7.', 'sqrt(-uv.x)'])
      expect(corner(await mountShader(shader(`vec4(.2, .4, 2., ${junk})`))), junk).to.eql([51, 102, 255, 255]);
    const tag = await mountShader(shader('vec4(.4, .2, 0, .4)'));
    expectColor((await pixelsWith(tag, { alpha: 'straight' }, 'black')).at(0, 0), [41, 20, 0], 1);
    expectColor((await pixelsWith(tag, { alpha: 'premultiplied' }, 'blue')).at(0, 0), [102, 51, 153], 1);
  });

  it('lets macros and functions take any name', async () => {
    const names = ['color', 'xy', 'rgb', 'a', 'time', 'resolution', 'fragment', 'fragColor', 'fragCoord'];
    const code = `${names.map((name) => `#define ${name} .2\n`).join('')}#define R iResolution \\\n  .z
      float noise(float hash) { return hash; }
      #if HW_PERFORMANCE == 1
      #define mainImage(O, U) O += vec4(R, noise(time), 0, 0)
      #endif`;
    expect(corner(await mountShader(code))).to.eql([255, 51, 0, 255]);
  });

  it('runs wrappers that rename mainImage, and one that takes an inout colour', async () => {
    const plain = 'void mainImage(out vec4 O, vec2 U) { O = vec4(.2, 0, 0, 1); }';
    for (const code of [
      `void inner(out vec4, vec2);\nvoid mainImage(out vec4 O, vec2 U) { inner(O, U); O.g = 1.; }\n#define mainImage inner\n${plain}`,
      `#define mainImage inner(out vec4, vec2); void mainImage(out vec4 O, vec2 U) { inner(O, U); O.g = 1.; } void inner\n${plain}`,
      'void mainImage(inout vec4 O, const in vec2 U) { O += vec4(.2, 1, 0, 1); }',
    ])
      expect(corner(await mountShader(code)), code).to.eql([51, 255, 0, 255]);
  });

  it('has st_assert, iCh0, and an iFrame that is never negative', async () => {
    const code = `void mainImage(out vec4 color, in vec2 pixel) {
      color = vec4(texture(iCh0.sampler, pixel).r, iCh0.size.x / 255., iCh0.loaded * (iFrame + 1), 1);
      st_assert(pixel.x < 2.);
      st_assert(pixel.y > 2., 2);
    }`;
    const channel0 = pngUrl(3, 3, () => [40, 0, 0]);
    const image = pixels(await mountShader(code, { channel0, paused: true, 'current-time': -3 }));
    expect(image.at(0, 0)).to.eql([40, 3, 255, 255]);
    expect(image.at(4, 0)).to.eql([255, 0, 0, 255]);
    expect(image.at(0, image.height - 1)).to.eql([0, 0, 255, 255]);
  });

  it('sets HW_PERFORMANCE to 0 on a phone', async () => {
    const value = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148';
    Object.defineProperty(navigator, 'userAgent', { value, configurable: true });
    try {
      expect(corner(await mountShader(shader('vec4(HW_PERFORMANCE, 1, 0, 1)')))).to.eql([0, 255, 0, 255]);
    } finally {
      delete navigator.userAgent;
    }
  });

  it('accepts inputs that a port has declared for itself', async () => {
    const code = shader('vec4(iTime, iResolution / 255., 1)', 'uniform float iTime; uniform vec2 iResolution;');
    const tag = await mountShader(code, { paused: true, 'current-time': 0.2 });
    expect(corner(tag)).to.eql([51, pixels(tag).width, pixels(tag).height, 255]);
  });

  it('derives the frame, its length and the date from its time', async () => {
    const tag = await mountShader(shader('vec4(iFrame, iTimeDelta * 600., iFrameRate, 255) / 255.'), { paused: true });
    for (const frame of [0, 1, 123, 245])
      expect((await pixelsWith(tag, { currentTime: frame / 60 })).at(0, 0)).to.eql([frame, 10, 60, 255]);
    const currentTime = (new Date(2041, 2, 9, 0, 1, 40) - performance.timeOrigin) / 1000;
    const code = shader('vec4(iDate.x - 2000., iDate.y * 100. + iDate.z, iDate.w, 255) / 255.');
    expect((await pixelsWith(tag, { code, currentTime })).at(0, 0)).to.eql([41, 209, 100, 255]);
  });

  describe('channels', () => {
    const upright = shader('texture(iChannel1, uv)');
    const redOverBlue = (x, y) => (y < 4 ? [255, 0, 0] : [0, 0, 255]);
    const expectUpright = (image, tolerance) => {
      expectColor(top(image), [255, 0, 0], tolerance, 'top');
      expectColor(bottom(image), [0, 0, 255], tolerance, 'bottom');
    };

    it('shows files and raw images upright, and leaves other tags their own way up', async () => {
      const tag = await mountShader(upright);
      expect(corner(tag), 'not set').to.eql([0, 0, 0, 255]);
      for (const channel1 of [pngUrl(8, 8, redOverBlue), rawImage(8, 8, redOverBlue)])
        expectUpright(await pixelsWith(tag, { channel1 }));
      const other = await mount('<uv-transform width="8"></uv-transform>');
      expectUpright(await pixelsWith(other, { src: rawImage(8, 8, redOverBlue) }));
    });

    it('says once that a channel is read and not set, or is of a kind that it lacks', async () => {
      for (const [channel1, cause, grey = 0] of [
        ['', 'channel1 is not set'],
        ['song.mp3', 'iChannel1 is a sound file', 128],
        ['buffer-c', 'no such pass'],
        ['none'],
      ]) {
        const warnings = await logged('warn', async () => {
          const tag = await mountShader(upright, { channel1 });
          expect((await pixelsWith(tag, { width: 9 })).at(0, 0)).to.eql([grey, grey, grey, 255]);
        });
        expect(warnings, channel1).to.have.length(cause ? 1 : 0);
        if (cause) expect(warnings[0]).to.include(cause);
      }
    });

    it('takes a cube map from six files, or from the first of a numbered set', async () => {
      const names = ['sky.png', ...[1, 2, 3, 4, 5].map((n) => `sky_${n}.png`)];
      const urls = await Promise.all(
        names.map((name, n) =>
          serve(
            name,
            pngBytes(2, 2, (x, y) => [40 * n, 200 * y, 0]),
          ),
        ),
      );
      const code = `void mainImage(out vec4 color, in vec2 pixel) {
        int face = int(pixel.x);
        vec3 towards = vec3(0, .6, 0);
        towards[face / 2 % 3] = face % 2 == 0 ? 1. : -1.;
        color = textureLod(iChannel2, towards, 0.);
      }`;
      const tag = await mountShader(code, { channel2: `cube(${urls[0]})`, 'channel-filter': 'nearest' });
      const reds = (image) => names.map((_, x) => image.at(x, 0)[0] / 40);
      expect(reds(pixels(tag))).to.eql([0, 1, 2, 3, 4, 5]);
      expect(corner(tag)[1], 'up is the top row').to.equal(0);
      expect(reds(await pixelsWith(tag, { channel2: `cube(${urls.toReversed().join(', ')})` }))).to.eql([
        5, 4, 3, 2, 1, 0,
      ]);
      for (const [channel2, cause] of [
        [
          `cube(${urls
            .with(
              1,
              pngUrl(3, 2, () => [0, 0, 0]),
            )
            .join(' ')})`,
          'squares of one size',
        ],
        [`cube(${urls.slice(1)})`, 'one URL or six'],
        [urls[0], 'must be set to cube('],
      ])
        expect((await logged('error', () => pixelsWith(tag, { channel2 }))).join()).to.include(cause);
    });

    it('takes the keyboard, but not what is typed into a field', async () => {
      const row = (n) => `texelFetch(iChannel0, ivec2(65, ${n}), 0).r`;
      const tag = await mountShader(shader(`vec4(${[0, 1, 2].map(row)}, 1)`), { channel0: 'keyboard' });
      const shows = (expected) => eventually(() => expectColor(corner(tag), expected));
      await keyboard.down('a');
      await shows([255, 0, 255]);
      await keyboard.up('a');
      await shows([0, 0, 255]);
      const field = fixtureSync('<input>');
      field.focus();
      await keyboard.press('a');
      expect([field.value, (await pixelsWith(tag, {})).at(0, 0)]).to.eql(['a', [0, 0, 255, 255]]);
      field.blur();
      await keyboard.press('a');
      await shows([0, 0, 0]);
    });

    it('shows a canvas upright and live', async () => {
      const context = fixtureSync('<canvas id="art" width="8" height="8"></canvas>').getContext('2d');
      const fill = (fillStyle, y) => Object.assign(context, { fillStyle }).fillRect(0, y, 8, 4);
      fill('red', 0);
      fill('blue', 4);
      const tag = await mountShader(upright, { channel1: '#art' });
      expectUpright(pixels(tag));
      fill('lime', 0);
      await eventually(() => expectColor(top(pixels(tag)), [0, 255, 0]));
    });

    it('shows a video upright, at its own time', async () => {
      const channel1 = await videoUrl(['lime', 'lime'], ['red', 'blue']);
      // Video colours pass through YUV, and browsers guess at its matrix.
      expectUpright(pixels(await mountShader(upright, { channel1, paused: true, 'current-time': 1.5 })), 30);
    });

    it("gives texelFetch the file's own numbers, with row 0 at the bottom", async () => {
      const channel0 = pngUrl(3, 5, (x, y) => [10 + x, 20 + y, 128]);
      const tag = await mountShader(shader('texelFetch(iChannel0, ivec2(2, 1), 0)'), { channel0 });
      expect(corner(tag)).to.eql([12, 23, 128, 255]);
      const code = shader('vec4(iChannelResolution[0].xy, textureSize(iChannel0, 0).y, 0) / 255.');
      expect((await pixelsWith(tag, { code })).at(0, 0)).to.eql([3, 5, 5, 255]);
    });

    it('keeps the colour under zero alpha', async () => {
      const tag = await mountShader(shader('texture(iChannel0, uv)'), { channel0: pngUrl(1, 1, () => [1, 2, 3, 0]) });
      expect(corner(tag)).to.eql([1, 2, 3, 255]);
    });

    it('repeats and has mipmaps, and treats a declared sampler alike', async () => {
      const photo = pngUrl(8, 8, redOverBlue);
      const tag = await mountShader(shader('texture(photo, uv + 3.)', 'uniform sampler2D photo;'), { photo });
      expectUpright(pixels(tag));
      const code = shader('textureLod(photo, uv, 3.)', 'uniform sampler2D photo;');
      expectColor((await pixelsWith(tag, { code })).at(0, 0), [128, 0, 128], 1);
    });
  });

  describe('iMouse', () => {
    const style = 'position: fixed; left: 100px; top: 50px; width: 100px; height: 100px';
    const percent = (at) => `${at} / iResolution.xy * 100. / 255.`;
    const shows = (tag, expected) => eventually(() => expectColor(corner(tag), expected, 1));
    afterEach(() => mouse.move(0, 0));

    it('follows a drag from the bottom left, also while paused', async () => {
      const tag = await mountShader(shader(`vec4(${percent('iMouse.xy')}, iMouse.z > 0., 1)`), { style, paused: true });
      await mouse.move(110, 70);
      expect((await pixelsWith(tag, {})).at(0, 0)).to.eql([0, 0, 0, 255]);
      await mouse.down();
      await shows(tag, [10, 80, 255]);
      await mouse.move(230, 140);
      await shows(tag, [130, 10, 255]);
      await mouse.up();
      await mouse.move(150, 100);
      await shows(tag, [130, 10, 0]);
      tag.code = shader(`vec4(${percent('-iMouse.zw')}, 0, 1)`);
      await shows(tag, [10, 80, 0]);
    });

    it('is right under CSS zoom', async () => {
      const attributes = { style: `${style}; zoom: 2`, pointer: 'hover' };
      const tag = await mountShader(shader(`vec4(${percent('iMouse.xy')}, 0, 1)`), attributes);
      await mouse.move(220, 140);
      await shows(tag, [10, 80, 0]);
    });

    it('follows a hovering pointer when asked, through a CSS transform', async () => {
      const attributes = { style: `${style}; rotate: 180deg`, pointer: 'hover' };
      const tag = await mountShader(shader(`vec4(${percent('iMouse.xy')}, 0, 1)`), attributes);
      await mouse.move(110, 70);
      await shows(tag, [90, 20, 0]);
    });
  });
});
