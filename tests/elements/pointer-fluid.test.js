import { glObjects } from '../support/gl-census.js';
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { minimumLimits, mouse } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { coverage, expectDifferent, expectSame, markup, mount, pixels, pixelsWith } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const PHOTO = `<img src="${pngUrl(64, 64, (x, y) => [x * 4, y * 4, (x + y) % 8 < 4 ? 255 : 0])}" style="display: block">`;
const AT_THE_CORNER = 'position: fixed; left: 0; top: 0';

const fluid = (attributes, content) => mount(markup('pointer-fluid', attributes, content));

(minimumLimits ? describe.skip : describe)('<pointer-fluid>', () => {
  it('is ripples that do not stir themselves round an image', async () => {
    const splashed = async (attributes) => {
      const tag = await fluid({ paused: true, 'current-time': 0, ...attributes }, PHOTO);
      tag.splash();
      return pixelsWith(tag, { currentTime: 0.1 });
    };
    const bare = await splashed();
    expectSame(bare, await splashed({ pattern: 'ripples', stir: 0 }));
    expectDifferent(bare, await splashed({ intensity: 0 }));
  });

  it('ripples a photo under the mouse, and settles to exactly that photo with no frames and no buffers', async () => {
    const tag = await fluid({ lifetime: 0.5, style: AT_THE_CORNER }, PHOTO);
    const plain = pixels(tag);
    const { Texture: textures } = glObjects();
    let moves = 0;
    await eventually(async () => {
      await mouse.move(moves++ % 2 ? 10 : 50, 30);
      expectDifferent(pixels(tag), plain);
      expect(glObjects().Texture).to.be.above(textures);
    });
    await expectIdle();
    expectSame(pixels(tag), plain);
    expect(glObjects().Texture).to.be.at.most(textures);
  });

  it('shows a splash where it falls, again after a seek back, and nothing before or long after', async () => {
    const tag = await fluid({ width: 64, height: 32, stir: 0, colors: 'red', paused: true, 'current-time': 10 });
    tag.splash({ x: 16, y: 16 });
    const splashed = await pixelsWith(tag, { currentTime: 10.1 });
    expect(splashed.at(splashed.width / 4, splashed.height / 2)[3]).to.be.above(100);
    expect(splashed.at(0.75 * splashed.width, splashed.height / 2)[3]).to.equal(0);
    for (const currentTime of [9.9, 20]) expect(coverage(await pixelsWith(tag, { currentTime }))).to.equal(0);
    expectSame(await pixelsWith(tag, { currentTime: 10.1 }), splashed);
    expect(() => tag.splash({ x: '5' })).to.throw(TypeError, 'x must be a number');
  });
});
