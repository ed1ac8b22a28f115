// Files that a file names come from its own origin. The other origin is the test server's second port.
import { expect, fixtureSync } from '@open-wc/testing';
import { configure } from 'shader-elements';
import { gltfFile, unlit } from '../subjects/model/gltf-file.js';
import { colorAt, PLAIN_VIEW } from '../subjects/model/show-model.js';
import { requests, serve } from '../support/commands.js';
import { pngBytes } from '../support/images.js';
import { expectColor, logged, markup, pixels } from '../support/tags.js';

const GREEN = pngBytes(1, 1, () => [0, 255, 0]);
const ELSEWHERE = { crossOrigin: true, headers: { 'access-control-allow-origin': '*' } };
const SHADER = 'void mainImage(out vec4 color, vec2 pixel) { color = texture(iChannel0, vec2(.5)); }';

/** Shows a tag, and resolves to it and to all that it wrote to the console. */
async function show(name, attributes) {
  const tag = fixtureSync(markup(name, { width: 16, paused: true, ...attributes }));
  let errors;
  const warnings = await logged('warn', async () => {
    errors = await logged('error', () => tag.whenRendered());
  });
  return { tag, said: [...warnings, ...errors].join('\n') };
}

async function expectRefused({ said }, url) {
  expect(said)
    .to.include(`${url} is refused`)
    .and.include(`origins: ['${new URL(url).origin}']`);
  expect(await requests(url.split('/').at(-1))).to.eql([]);
}

afterEach(() => configure({ origins: [] }));

describe('a glTF file', () => {
  const textured = (url) =>
    gltfFile((file) => {
      const pbrMetallicRoughness = { baseColorTexture: { index: file.texture(url) } };
      file.show({ mesh: file.quad({ material: unlit([1, 1, 1, 1], { pbrMetallicRoughness }) }) });
    });
  const showModel = async (name, body, options) =>
    show('rim-light', { ...PLAIN_VIEW, src: await serve(name, body, options) });

  it('gets no buffer or texture from another origin', async () => {
    const plain = gltfFile((file) => file.show({ mesh: file.quad() }));
    const buffer = await serve('far.bin', plain.bytes, ELSEWHERE);
    await expectRefused(await showModel('buffer.gltf', plain.gltf(buffer)), buffer);
    const texture = await serve('far.png', GREEN, ELSEWHERE);
    await expectRefused(await showModel('texture.glb', textured(texture).glb()), texture);
  });

  it("gets none from the page's origin either, if it is from elsewhere or from a blob", async () => {
    const texture = await serve('private.png', GREEN);
    const bytes = textured(texture).glb();
    await expectRefused(await showModel('foreign.glb', bytes, ELSEWHERE), texture);
    await expectRefused(await show('rim-light', { src: URL.createObjectURL(new Blob([bytes])) }), texture);
  });

  it('gets those of its own origin, and of origins that are listed in any usual way', async () => {
    const texture = await serve('listed.png', GREEN, ELSEWHERE);
    const { origin, host } = new URL(texture);
    const own = await showModel('own.glb', textured('listed.png').glb(), ELSEWHERE);
    expectColor(colorAt(own.tag, 0, 0), [0, 255, 0]);
    for (const [index, origins] of [[origin], [`${origin}/`], [host], ['*'], origin].entries()) {
      configure({ origins });
      const { tag } = await showModel(`listed-${index}.glb`, textured(texture).glb());
      expectColor(colorAt(tag, 0, 0), [0, 255, 0], 0, `${origins}`);
    }
  });
});

describe('a shader file', () => {
  const json = (input) =>
    JSON.stringify({
      renderpass: [{ type: 'image', code: SHADER, inputs: [{ channel: 0, sampler: null, ...input }] }],
    });
  const withPragma = (channel) => `#pragma pass image channel0=${channel}\n${SHADER}`;
  const showFile = async (name, text, more) => show('shader-effect', { shader: await serve(name, text), ...more });
  const expectGreen = ({ tag }) => expectColor(pixels(tag).at(1, 1), [0, 255, 0]);

  it('gets no texture or cube map from another origin', async () => {
    const url = await serve('channel.png', GREEN, ELSEWHERE);
    await expectRefused(await showFile('flat.json', json({ filepath: url })), url);
    await expectRefused(await showFile('cube.json', json({ filepath: url, type: 'cubemap' })), url);
    await expectRefused(await showFile('flat.glsl', withPragma(url)), url);
    await expectRefused(await showFile('cube.glsl', withPragma(`cube(${url})`)), url);
  });

  it('gets one that is listed, or that the page names', async () => {
    const url = await serve('named.png', GREEN, ELSEWHERE);
    expectGreen(await show('shader-effect', { code: withPragma(url) }));
    expectGreen(await showFile('replaced.json', json({ filepath: `${url}?other` }), { channel0: url }));
    configure({ origins: [url] });
    expectGreen(await showFile('listed.json', json({ filepath: url })));
  });
});
