import 'shader-elements';
import { minimumLimits } from '../support/commands.js';
import { corner, mountShader, shader } from '../support/media.js';
import { expectColor } from '../support/tags.js';

// The context is real. Without this extension it reads a filtered 32-bit float texture as black, as an iPhone does.
const { getExtension } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return name === 'OES_texture_float_linear' ? null : getExtension.call(this, name);
};

const withBuffer = (image, buffer, attributes) =>
  mountShader(`${shader(image)}\n#pragma pass buffer-a channel0=buffer-a\n${shader(buffer)}`, {
    channel0: 'buffer-a',
    paused: true,
    ...attributes,
  });

const STRIPES = 'vec4(int(pixel.x) % 2)';

(minimumLimits ? describe.skip : describe)('<shader-effect> on a device that cannot filter 32-bit floats', () => {
  it('filters between the texels of a buffer', async () => {
    const tag = await withBuffer('vec4(texture(iChannel0, vec2(.75, .5) / iResolution.xy).r, 0, 0, 1)', STRIPES);
    expectColor(corner(tag), [64, 0, 0], 1);
  });

  it('gives a buffer mipmaps', async () => {
    const image = 'vec4(textureLod(iChannel0, vec2(.5) / iResolution.xy, 1.).r, 0, 0, 1)';
    const tag = await withBuffer(image, STRIPES, { 'channel-filter': 'mipmap', width: 16, height: 16 });
    expectColor(corner(tag), [128, 0, 0], 1);
  });

  it('keeps 32 bits for passes that fetch texels', async () => {
    const before = 'texelFetch(iChannel0, ivec2(pixel), 0).r';
    const counter = `vec4(iFrame == 0 ? 1e6 : ${before} + 1.)`;
    const tag = await withBuffer(`vec4((${before} - 1e6) / 255., 0, 0, 1)`, counter, { 'current-time': 0.5 });
    expectColor(corner(tag), [30, 0, 0], 0);
  });
});
