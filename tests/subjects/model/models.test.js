import { expect } from '@open-wc/testing';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { serve } from '../../support/commands.js';
import { solidUrl } from '../../support/images.js';
import {
  coverage,
  expectColor,
  expectSame,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  record,
} from '../../support/tags.js';
import { gltfFile, png, unlit } from './gltf-file.js';
import { colorAt, PLAIN_VIEW, quarters, showModel } from './show-model.js';

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];
const [BLACK, NOTHING] = [
  [0, 0, 0, 255],
  [0, 0, 0, 0],
];
const FOUR = [
  [RED, GREEN],
  [BLUE, WHITE],
];
const paint = (color, more) =>
  unlit(
    color.map((channel) => channel / 255),
    more,
  );
const textured = (file, info, more, picture = FOUR, sampler) => ({
  pbrMetallicRoughness: { baseColorTexture: { index: file.texture(picture, sampler), ...info } },
  ...more,
});
const oneQuad = (options, attributes, node) =>
  showModel((file) => file.show({ mesh: file.quad(options(file)), ...node }), attributes);
const BACKDROP = (file) => file.show({ mesh: file.quad({ material: paint(BLACK), z: -0.01 }) });

describe('a model', () => {
  it('shows its texture upright, times its colour factor', async () => {
    expect(quarters(await oneQuad((file) => ({ material: textured(file) })))).to.eql(FOUR.flat());
    const tinted = await oneQuad((file) => ({ material: unlit([0.5, 0.2, 1, 1], textured(file)) }));
    expectColor(colorAt(tinted, 0.5, -0.5), [188, 124, 255], 1);
  });

  it('has anti-aliased edges', async () => {
    const tag = await oneQuad(() => ({}), {}, { rotation: [0, 0, 0.15, Math.sqrt(1 - 0.15 ** 2)] });
    expect(new Set(pixels(tag).data.filter((_, i) => i % 4 === 3)).size).to.be.at.least(5);
  });

  it('reads a second UV set, quantized, and vertex colours', async () => {
    const tag = await oneQuad((file) => ({
      material: textured(file, { texCoord: 1 }),
      attributes: {
        TEXCOORD_1: file.accessor(Uint16Array.of(65535, 0, 0, 0, 65535, 65535, 0, 65535), 2, { normalized: true }),
        COLOR_0: file.accessor(Array(4).fill([1, 1, 0]), 3),
      },
    }));
    expect(quarters(tag)).to.eql([GREEN, RED, [255, 255, 0, 255], BLACK]);
  });

  it('transforms and wraps texture coordinates', async () => {
    const moved = async (KHR_texture_transform, sampler) => {
      const info = { extensions: { KHR_texture_transform } };
      return quarters(
        await oneQuad((file) => ({ material: textured(file.uses('KHR_texture_transform'), info, {}, FOUR, sampler) })),
      );
    };
    expect(await moved({ offset: [0.5, 0] })).to.eql([GREEN, RED, WHITE, BLUE]);
    expect(await moved({ offset: [0.5, 0] }, { wrapS: 33071 })).to.eql([GREEN, GREEN, WHITE, WHITE]);
    expect(await moved({ scale: [1, 0.5] })).to.eql([RED, GREEN, RED, GREEN]);
    expect(await moved({ rotation: Math.PI / 2, offset: [0, 1] })).to.eql([BLUE, RED, WHITE, GREEN]);
  });

  it('shines with its emissive texture in the dark', async () => {
    const material = (file) => ({ emissiveFactor: [1, 1, 0], emissiveTexture: { index: file.texture(FOUR) } });
    const tag = await oneQuad((file) => ({ material: material(file) }), { 'ambient-color': 'black' });
    expect(quarters(tag)).to.eql([RED, GREEN, BLACK, [255, 255, 0, 255]]);
  });

  describe('has the right normals, as snow from one side shows,', () => {
    const snowFrom = async (tag, direction) => {
      tag.innerHTML = markup('snow-cover', { direction, amount: 0.3, noise: 0, fresnel: 0 });
      await tag.whenRendered();
      return quarters(tag)
        .map(([, green]) => +(green > 128))
        .join('');
    };
    const red = { pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] }, doubleSided: true };
    const forwards = (file) => file.accessor(Array(4).fill([0, 0, 1]), 3);

    for (const tangents of [false, true]) {
      it(`under a normal map ${tangents ? 'with' : 'without'} tangents, mirrored or not`, async () => {
        // Leaning right, up, left and down.
        const leaning = [
          [
            [218, 128, 218, 255],
            [128, 218, 218, 255],
          ],
          [
            [37, 128, 218, 255],
            [128, 37, 218, 255],
          ],
        ];
        const options = (file) => ({
          material: { ...red, normalTexture: { index: file.texture(leaning) } },
          attributes: {
            NORMAL: forwards(file),
            TANGENT: tangents ? file.accessor(Array(4).fill([1, 0, 0, 1]), 4) : undefined,
          },
        });
        const [plain, mirrored] = [await oneQuad(options), await oneQuad(options, {}, { scale: [-1, 1, 1] })];
        expect([await snowFrom(plain, '1 0 0'), await snowFrom(plain, '0 1 0')]).to.eql(['1000', '0100']);
        expect([await snowFrom(mirrored, '1 0 0'), await snowFrom(mirrored, '0 1 0')]).to.eql(['0001', '1000']);
      });
    }

    it('on both sides of a double-sided face, with normals or without', async () => {
      for (const given of [false, true]) {
        const tag = await oneQuad((file) => ({ material: red, attributes: given ? { NORMAL: forwards(file) } : {} }));
        expect([await snowFrom(tag, '0 0 1'), await snowFrom(tag, '0 0 -1')]).to.eql(['1111', '0000']);
        tag.yaw = 180;
        expect([await snowFrom(tag, '0 0 1'), await snowFrom(tag, '0 0 -1')]).to.eql(['0000', '1111']);
      }
    });
  });

  it('hides its back faces, also when a node or an instance is mirrored', async () => {
    const tag = await showModel((file) => {
      const mesh = file.uses('EXT_mesh_gpu_instancing').quad({ material: paint(RED), box: [0, 0, 1, 1] });
      file.show({ mesh });
      file.show({ scale: [-1, 1, 1], children: [file.add('nodes', { mesh })] });
      const attributes = { SCALE: file.accessor([1, 1, 1, -1, 1, 1], 3) };
      file.show({ mesh, translation: [0, -1, 0], extensions: { EXT_mesh_gpu_instancing: { attributes } } });
    });
    expect(quarters(tag)).to.eql([RED, RED, RED, RED]);
    expect(coverage(await pixelsWith(tag, { yaw: 180 }))).to.equal(0);
  });

  it('is framed alike at any size and place', async () => {
    const at = async (node) => pixels(await oneQuad((file) => ({ material: textured(file) }), {}, node));
    expectSame(
      await at({ scale: Array(3).fill(2 ** -12) }),
      await at({ scale: [512, 512, 512], translation: [4096, -8192, 1024] }),
    );
  });

  it('draws with 32-bit indices', async () => {
    const tag = await oneQuad((file) => {
      const positions = new Float32Array(3 * 70_000);
      positions.set([-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0], 3 * 69_996);
      const indices = Uint32Array.of(0, 1, 2, 2, 1, 3).map((index) => index + 69_996);
      return {
        attributes: { POSITION: file.accessor(positions, 3), TEXCOORD_0: undefined },
        indices: file.accessor(indices, 1),
      };
    });
    expect(quarters(tag)).to.eql([WHITE, WHITE, WHITE, WHITE]);
  });

  it('keeps an opaque material opaque, and cuts a cut-out at its own cut-off or at the tag’s', async () => {
    const fading = [
      [0, 80],
      [160, 255],
    ].map((row) => row.map((alpha) => [255, 0, 0, alpha]));
    const quad = (more) => oneQuad((file) => ({ material: textured(file, {}, more, fading) }));
    expect(quarters(await quad({}))).to.eql([RED, RED, RED, RED]);
    const tag = await quad({ alphaMode: 'MASK', alphaCutoff: 0.7 });
    expect(quarters(tag)).to.eql([NOTHING, NOTHING, NOTHING, RED]);
    await pixelsWith(tag, { alphaCutoff: 0.2 });
    expect(quarters(tag)).to.eql([NOTHING, RED, RED, RED]);
  });

  it('blends back to front after the opaque parts, unless draw-order says otherwise', async () => {
    const glass = (name, color) => unlit([...color, 0.5], { name, alphaMode: 'BLEND', doubleSided: true });
    const tag = await showModel((file) => {
      file.show({ mesh: file.quad({ material: glass('Red glass', [1, 0, 0]), z: 0.2 }) });
      file.show({ mesh: file.quad({ material: glass('blue', [0, 0, 1]), z: 0.1 }) });
      BACKDROP(file);
    });
    expectColor(colorAt(tag, 0, 0), [128, 0, 64, 255], 1);
    await pixelsWith(tag, { yaw: 180 });
    expectColor(colorAt(tag, 0, 0), [85, 0, 170, 191], 2);
    await pixelsWith(tag, { yaw: 0, drawOrder: 'red glass, blue' });
    expectColor(colorAt(tag, 0, 0), [64, 0, 128, 255], 1);
  });

  it('takes base-map in place of its own texture', async () => {
    const tag = await oneQuad((file) => ({ material: textured(file) }), { 'base-map': solidUrl(...GREEN) });
    expect(quarters(tag)).to.eql([GREEN, GREEN, GREEN, GREEN]);
  });

  describe('moves with the tag’s time', () => {
    const corner = { material: paint(RED), box: [-1, 0, 0, 1] };
    const redAt = async (tag, properties) => {
      await pixelsWith(tag, properties);
      return quarters(tag)
        .map(([red]) => +(red > 128))
        .join('');
    };

    it('in the clip that is named, looping', async () => {
      const tag = await showModel((file) => {
        BACKDROP(file);
        const node = file.show({ mesh: file.quad(corner) });
        const step = (to) => ({
          node,
          path: 'translation',
          times: [0, 1, 2],
          values: [[0, 0, 0], to, to],
          interpolation: 'STEP',
        });
        file.clip('Right', step([1, 0, 0]));
        file.clip('Fall down', step([0, -1, 0]));
      });
      expect(await redAt(tag, { currentTime: 0.5 })).to.equal('1000');
      expect(await redAt(tag, { currentTime: 101.5 })).to.equal('0100');
      expect(await redAt(tag, { animation: ' fall down' })).to.equal('0010');
      expect(await redAt(tag, { animation: 'none' })).to.equal('1000');
      const warnings = await logged('warn', async () => {
        expect(await redAt(tag, { animation: 'jump' })).to.equal('0100');
        await pixelsWith(tag, { zoom: 0.9 });
      });
      expect(warnings).to.eql(['<rim-light>: cannot find animation="jump": expected one of "Right", "Fall down".']);
    });

    it('by a skin, each tag at its own time', async () => {
      const tag = await showModel((file) => {
        BACKDROP(file);
        const joints = [file.show({}), file.show({ translation: [0, 3, 0] })];
        const binds = [0, -3].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]);
        const attributes = {
          JOINTS_0: file.accessor(
            new Uint8Array(16).map((_, i) => i % 2),
            4,
          ),
          WEIGHTS_0: file.accessor(Array(4).fill([0.75, 0.25, 0, 0]), 4),
        };
        const skin = file.add('skins', { joints, inverseBindMatrices: file.accessor(binds, 16) });
        // A skinned mesh ignores its own node's transform.
        file.show({ mesh: file.quad({ ...corner, attributes }), skin, translation: [9, 9, 9] });
        file.clip('pull', {
          node: joints[1],
          path: 'translation',
          times: [0, 1, 2],
          values: [
            [0, 3, 0],
            [4, -1, 0],
            [0, 3, 0],
          ],
        });
      });
      const twin = await mount(markup('rim-light', { ...PLAIN_VIEW, src: tag.src }));
      expect(await Promise.all([redAt(tag, { currentTime: 0 }), redAt(twin, { currentTime: 1 })])).to.eql([
        '1000',
        '0001',
      ]);
    });

    it('by morph targets', async () => {
      const tag = await showModel((file) => {
        BACKDROP(file);
        const targets = [
          [1, 0, 0],
          [0, -1, 0],
        ].map((offset) => ({ POSITION: file.accessor(Array(4).fill(offset), 3) }));
        const node = file.show({ mesh: file.quad({ ...corner, targets }), weights: [0, 1] });
        file.clip('slide', {
          node,
          path: 'weights',
          times: [0, 1, 2],
          values: [
            [0, 0],
            [1, 1],
            [0, 0],
          ],
        });
      });
      expect(await redAt(tag, { currentTime: 0 })).to.equal('1000');
      expect(await redAt(tag, { currentTime: 1 })).to.equal('0001');
      expect(await redAt(tag, { animation: 'none' })).to.equal('0010');
    });
  });

  for (const extension of ['EXT_meshopt_compression', 'KHR_meshopt_compression']) {
    it(`unpacks ${extension}`, async () => {
      await MeshoptEncoder.ready;
      const tag = await oneQuad((file) => {
        const corners = Float32Array.of(-1, 1, 0, 1, 1, 0, -1, -1, 0, 1, -1, 0);
        const packed = MeshoptEncoder.encodeGltfBuffer(new Uint8Array(corners.buffer), 4, 12, 'ATTRIBUTES');
        file.view(packed);
        const stored = file.json.bufferViews.pop();
        const extensions = { [extension]: { ...stored, count: 4, byteStride: 12, mode: 'ATTRIBUTES' } };
        const bufferView = file.add('bufferViews', { buffer: 1, byteLength: 48, extensions });
        Object.assign(file.json, { buffers: [{ byteLength: 48 }], extensionsRequired: [extension] });
        const POSITION = file.add('accessors', { bufferView, componentType: 5126, count: 4, type: 'VEC3' });
        return { material: textured(file), attributes: { POSITION } };
      });
      expect(quarters(tag)).to.eql(FOUR.flat());
    });
  }

  describe('is known by its content', () => {
    const file = gltfFile((each) =>
      each.show({ mesh: each.quad({ material: textured(each, {}, {}, 'Bild für 椅子.png') }) }),
    );
    const forms = {
      'an upper-case extension': () => serve('CHAIR.GLB', file.glb()),
      'no extension and the wrong type': () => serve('download', file.glb(), { type: 'text/html' }),
      'a query string with slashes': async () => `${await serve('chair.gltf', file.gltf())}?from=a/b.png#c/d`,
      'a byte-order mark': () => serve('mein stühl.gltf', `\uFEFF${file.gltf()}`),
    };
    for (const [name, address] of Object.entries(forms)) {
      it(`with ${name}`, async () => {
        await serve('Bild für 椅子.png', png(FOUR));
        expect(quarters(await mount(markup('rim-light', { ...PLAIN_VIEW, src: await address() })))).to.eql(FOUR.flat());
      });
    }
  });

  it('keeps the last good model and fires one error when the next one fails', async () => {
    const tag = await oneQuad((file) => ({ material: textured(file) }));
    const broken = (change) => gltfFile((file) => file.show({ mesh: file.quad(change(file)) })).glb();
    const failures = {
      ACME_sparkle: broken((file) => void (file.json.extensionsRequired = ['ACME_sparkle'])),
      'lost.bin: the server answered 404': gltfFile((file) => file.show({ mesh: file.quad() })).gltf('lost.bin'),
    };
    for (const [index, [cause, bytes]] of Object.entries(failures).entries()) {
      const [errors, src] = [record(tag, 'error'), await serve(`broken-${index}.glb`, bytes)];
      expect(await logged('error', () => pixelsWith(tag, { src }))).to.have.length(1);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.include(src).and.include(cause);
      expect(quarters(tag)).to.eql(FOUR.flat());
    }
  });
});
