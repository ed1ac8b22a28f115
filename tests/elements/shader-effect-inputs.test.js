// The habits of Shadertoy shaders that break in ports.
import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { eventually } from '../support/waiting.js';
import { corner, mountShader, shader, shaderTag, videoUrl } from '../support/media.js';
import { mouse } from '../support/commands.js';
import { pngUrl, rawImage } from '../support/images.js';
import { expectColor, mount, pixels, pixelsWith } from '../support/tags.js';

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

    it('follows a hovering pointer when asked, through a CSS transform', async () => {
      const attributes = { style: `${style}; rotate: 180deg`, pointer: 'hover' };
      const tag = await mountShader(shader(`vec4(${percent('iMouse.xy')}, 0, 1)`), attributes);
      await mouse.move(110, 70);
      await shows(tag, [90, 20, 0]);
    });
  });
});
