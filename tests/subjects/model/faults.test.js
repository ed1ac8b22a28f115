import { expect } from '@open-wc/testing';
import { rendererOf } from '../../../src/gl/context.js';
import { minimumLimits, openPage, serve } from '../../support/commands.js';
import { coverage, expectSame, logged, markup, mount, pixels, record } from '../../support/tags.js';
import { gltfFile, png, unlit } from './gltf-file.js';
import { colorAt, PLAIN_VIEW, quarters, serveModel, showModel } from './show-model.js';

// prettier-ignore
const [RED, GREEN, BLUE, WHITE] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255]];
// prettier-ignore
const FOUR = [[RED, GREEN], [BLUE, WHITE]];
const CORNERS = [-1, 1, 0, 1, 1, 0, -1, -1, 0, 1, -1, 0];

// Eight texels square, in the four colours above. ktx2-encoder made them.
const KTX2 = {
  UASTC:
    'q0tUWCAyMLsNChoKAAAAAAEAAAAIAAAACAAAAAAAAAAAAAAAAQAAAAEAAAACAAAAaAAAACwAAACUAAAAJAAAAAAAAAAAAAAAAAAAAAAAAAC4AAAAAAAAAC8AAAAAAAAAQAAAAAAAAAAsAAAAAAAAAAIAKACmAQIAAwMAABAAAAAAAAAAAAB/AAAAAAAAAAAA/////x8AAABLVFh3cml0ZXIAQmFzaXMgVW5pdmVyc2FsIDIuNTAAACi1L/0gQDUBAOD3HwDgH3oAF+Af4B8CDwDg/x8C4AH3////H3zvBEAHoAAycxcg',
  ETC1S:
    'q0tUWCAyMLsNChoKAAAAAAEAAAAIAAAACAAAAAAAAAAAAAAAAQAAAAEAAAABAAAAaAAAACwAAACUAAAAJAAAALgAAAAAAAAAiQAAAAAAAABBAQAAAAAAAAIAAAAAAAAAAAAAAAAAAAAsAAAAAAAAAAIAKACjAQIAAwMAAAgAAAAAAAAAAAA/AAAAAAAAAAAA/////x8AAABLVFh3cml0ZXIAQmFzaXMgVW5pdmVyc2FsIDIuNTAAAAQAAgArAAAACQAAAC0AAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAgwEQAAAAAAADiBAQwEQAAAAAAgCQQACYAAAAAAAAQAoAJAAAAAAAABDA2rKqqqlJVVVUFAMFEAAAAAAAA8l+NAJgBAAAAAABAwggwIUAAAAAABJFTCgAmAAAAAAAAEEAAEAY=',
};

const pictured = (info) => unlit([1, 1, 1, 1], { pbrMetallicRoughness: { baseColorTexture: info } });
const oneQuad = (options) => showModel((file) => file.show({ mesh: file.quad(options(file)) }));
const expectFour = (tag, tolerance = 0) =>
  quarters(tag)
    .flat()
    .forEach((level, i) => expect(level).to.be.closeTo(FOUR.flat(2)[i], tolerance));

describe('a model as exporters leave it', () => {
  it('finds its files beside the URL that it was redirected to', async () => {
    const file = gltfFile((each) =>
      each.show({ mesh: each.quad({ material: pictured({ index: each.texture('four.png') }) }) }),
    );
    await Promise.all([serve('v2/four.png', png(FOUR)), serve('v2/data.bin', file.bytes)]);
    const location = await serve('v2/chair.gltf', file.gltf('data.bin'));
    const src = await serve('latest/chair.gltf', '', { status: 302, headers: { location } });
    expectFour(await mount(markup('rim-light', { ...PLAIN_VIEW, src })));
  });

  it('is framed by what it draws: not by an unused vertex, a flat triangle or a node scaled to nothing', async () => {
    const red = unlit([1, 0, 0, 1]);
    const strays = await showModel((file) => {
      const attributes = { POSITION: file.accessor([...CORNERS, 60, 0, 0, 0, 90, 0], 3), TEXCOORD_0: undefined };
      const indices = file.accessor(Uint16Array.of(0, 2, 1, 1, 2, 3, 3, 5, 5), 1);
      const mesh = file.quad({ material: red, attributes, indices });
      file.show({ mesh });
      file.show({ mesh, translation: [0, 0, 500], scale: [0, 0, 0] });
    });
    expectSame(pixels(strays), pixels(await oneQuad(() => ({ material: red }))));
  });

  const unreadable = {
    'lost.png: the server answered 404': (file) => file.texture('lost.png'),
    'image 0: it is damaged': (file) =>
      file.add('textures', { source: file.add('images', { bufferView: file.view(new Uint8Array(9)) }) }),
    'refers to texture 4': () => 4,
    '100 megapixels': (file) => {
      const huge = png(FOUR);
      for (const at of [16, 20]) new DataView(huge.buffer, huge.byteOffset).setUint32(at, 20_000);
      return file.add('textures', { source: file.add('images', { bufferView: file.view(huge) }) });
    },
  };
  for (const [cause, texture] of Object.entries(unreadable)) {
    it(`is drawn without a texture, and says "${cause}"`, async () => {
      const src = await serveModel((file) => {
        const pbrMetallicRoughness = { baseColorTexture: { index: texture(file) } };
        file.show({ mesh: file.quad({ material: unlit([0, 1, 0, 1], { pbrMetallicRoughness }) }) });
      });
      const tag = await mount(markup('rim-light', { ...PLAIN_VIEW, shape: 'plane' }));
      const loads = record(tag, 'load');
      const warnings = await logged('warn', () => Object.assign(tag, { src }).whenRendered());
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(src).and.include(cause);
      expect(loads).to.have.length(1);
      expect(colorAt(tag, 0, 0)).to.eql(GREEN);
    });
  }

  it('shows an unlit material in its base colour alone', async () => {
    const tag = await oneQuad(() => ({ material: unlit([1, 0, 0, 1], { emissiveFactor: [0, 1, 0] }) }));
    expect(colorAt(tag, 0, 0)).to.eql(RED);
  });

  it('reads each of four UV sets, and reports a set that is not there', async () => {
    const withSet = (texCoord, sets = 4) =>
      oneQuad((file) => ({
        material: pictured({ index: file.texture(FOUR), texCoord }),
        attributes: Object.fromEntries(
          Array.from({ length: sets }, (_, set) => [
            `TEXCOORD_${set}`,
            file.accessor(Array(4).fill([(set & 1) / 2 + 0.25, (set >> 1) / 2 + 0.25]), 2),
          ]),
        ),
      }));
    for (const [set, color] of FOUR.flat().entries()) expect(colorAt(await withSet(set), 0, 0)).to.eql(color);
    expect((await logged('warn', () => withSet(4, 5))).join()).to.include('TEXCOORD_4');
    expect((await logged('warn', () => withSet(2, 2))).join()).to.include('TEXCOORD_2');
  });

  // It takes anisotropic filtering, which is not used on Mesa's software renderer.
  const onMesa = rendererOf(document.createElement('canvas').getContext('webgl2')).includes('llvmpipe');
  (minimumLimits || onMesa ? it.skip : it)('keeps stripes sharp on a surface that is seen at a slant', async () => {
    const row = Array.from({ length: 64 }, (_, x) => (x & 2 ? RED : BLUE));
    const sampler = { magFilter: 9729, minFilter: 9987 };
    const material = (file) => pictured({ index: file.texture(Array(64).fill(row), sampler) });
    const tag = await showModel((file) => file.show({ mesh: file.quad({ material: material(file) }) }), {
      pitch: 75,
      width: 96,
    });
    const reds = Array.from({ length: 30 }, (_, i) => colorAt(tag, i / 100, 0)[0]);
    expect(Math.max(...reds) - Math.min(...reds)).to.be.above(150);
  });

  it('follows the joints of every set', async () => {
    // Twelve joints, of which only the last moves. It carries half of the weight, so the quad goes half of its way.
    const tag = await showModel((file) => {
      file.show({ mesh: file.quad({ material: unlit([0, 0, 1, 1]), z: -0.1 }) });
      const joints = Array.from({ length: 12 }, (_, i) => file.add('nodes', { translation: [i === 11 ? 2 : 0, 0, 0] }));
      const attributes = {};
      [
        [0.07, 0.07, 0.07, 0.07],
        [0.07, 0.07, 0.08, 0],
        [0, 0, 0, 0.5],
      ].forEach((weights, set) => {
        attributes[`JOINTS_${set}`] = file.accessor(
          new Uint8Array(16).map((_, i) => 4 * set + (i % 4)),
          4,
        );
        attributes[`WEIGHTS_${set}`] = file.accessor(Array(4).fill(weights), 4);
      });
      const mesh = file.quad({ material: unlit([1, 0, 0, 1]), box: [-1, -1, 0, 1], attributes });
      file.show({ mesh, skin: file.add('skins', { joints }) });
    });
    expect([-0.9, -0.08, 0.08, 0.9].map((x) => colorAt(tag, x, 0))).to.eql([BLUE, BLUE, RED, RED]);
  });

  for (const alphaMode of ['OPAQUE', 'BLEND'])
    it(`looks the same in 1,600 ${alphaMode} nodes as in one, mirrored or not, and still moves`, async () => {
      const tag = await showModel((file) => {
        const meshes = FOUR.flat().map((color) =>
          file.quad({
            material: unlit(
              color.map((level) => level / 255),
              { alphaMode },
            ),
          }),
        );
        const children = Array.from({ length: 1600 }, (_, i) => {
          const [x, y] = [i % 40, Math.floor(i / 40)];
          const mesh = meshes[(x < 20 ? 0 : 1) + (y < 20 ? 0 : 2)];
          return file.add('nodes', { mesh, translation: [2 * x - 39, 39 - 2 * y, 0], scale: [i % 3 ? 1 : -1, 1, 1] });
        });
        const node = file.show({ children: [file.add('nodes', { children, scale: [3, 3, 3] })] });
        const values = [
          [0, 0, 0, 1],
          [0, 0, 1, 0],
          [0, 0, 1, 0],
        ];
        file.clip('turn', { node, path: 'rotation', times: [0, 1, 2], values, interpolation: 'STEP' });
      });
      expectFour(tag);
      expect(coverage(pixels(tag))).to.be.closeTo(coverage(pixels(await oneQuad(() => ({})))), 0.01);
      await Object.assign(tag, { currentTime: 1.5 }).whenRendered();
      expect(quarters(tag)).to.eql(FOUR.flat().reverse());
    });

  describe('with KTX2 textures', () => {
    const basisu = (file, bytes, more) => {
      const source = file.add('images', { bufferView: file.view(bytes), mimeType: 'image/ktx2' });
      const sampler = file.add('samplers', { magFilter: 9728, minFilter: 9728 });
      file.json.extensionsRequired = ['KHR_texture_basisu'];
      return {
        material: pictured({
          index: file.add('textures', { sampler, extensions: { KHR_texture_basisu: { source } }, ...more }),
        }),
      };
    };
    const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

    for (const [name, base64] of Object.entries(KTX2))
      it(`shows ${name}`, async () => expectFour(await oneQuad((file) => basisu(file, bytesOf(base64))), 8));

    it('names what a content security policy must allow', async () => {
      const src = await serveModel((file) => file.show({ mesh: file.quad(basisu(file, bytesOf(KTX2.ETC1S))) }));
      const warningsUnder = async (allowed) => {
        const html =
          '<script type="module" src="/dist/shader-elements.js"></script><rim-light shape="plane" width="8"></rim-light>';
        const { contentWindow: page } = await openPage(html, { csp: `script-src 'self' '${allowed}'` });
        const warnings = [];
        page.console.warn = (message) => warnings.push(message);
        await Object.assign(page.document.querySelector('rim-light'), { src }).whenRendered();
        return warnings.join();
      };
      expect(await warningsUnder('wasm-unsafe-eval')).to.include("must allow 'unsafe-eval'");
      expect(await warningsUnder('unsafe-eval')).to.equal('');
    });

    it('falls back on the plain picture when one is damaged, and otherwise says so', async () => {
      const cut = bytesOf(KTX2.UASTC).slice(0, 120);
      expectFour(
        await oneQuad((file) =>
          basisu(file, cut, { source: file.add('images', { bufferView: file.view(png(FOUR)) }) }),
        ),
      );
      expect((await logged('warn', () => oneQuad((file) => basisu(file, cut)))).join()).to.include(
        'image 0: it is damaged',
      );
    });
  });
});
