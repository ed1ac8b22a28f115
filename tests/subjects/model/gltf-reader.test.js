import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mat4, quat } from 'gl-matrix';
import { loadModel } from '../../../src/subjects/model/gltf/load-model.js';
import { gltfFile, png } from './gltf-file.js';

const FOLDER = 'https://models.test/shop/';
const utf8 = (text) => new TextEncoder().encode(text);
const oneQuad = (options) => gltfFile((file) => file.show({ mesh: file.quad(options?.(file)) }));

/** Reads `bytes` as a file in FOLDER, beside `others`. Resolves to the model, with the URLs asked for in `fetched`. */
async function read(bytes, others = {}) {
  const fetched = [];
  const model = await loadModel(typeof bytes === 'string' ? utf8(bytes) : bytes, `${FOLDER}chair.gltf?v=2`, {
    async fetchBytes(url) {
      fetched.push(url);
      return others[decodeURIComponent(url.replace(FOLDER, ''))] ?? Promise.reject(new Error(`fetched ${url}`));
    },
    decodeImage: (image) => createImageBitmap(new Blob([image])),
    warn() {},
  });
  return { ...model, fetched };
}

const refusal = (bytes, others) =>
  read(bytes, others).then(
    () => 'it loaded',
    (error) => error.message,
  );

describe('the glTF reader', () => {
  describe('reads a file as people save it', () => {
    const file = oneQuad();
    const text = file.gltf();
    const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });
    const forms = {
      'embedded data': [text],
      'a byte-order mark and CRLF': [`\uFEFF\r\n${text.replaceAll('\n', '\r\n')}`],
      'spaces and non-ASCII letters in a name': [
        file.gltf('mein Stühl 椅子.bin'),
        { 'mein Stühl 椅子.bin': file.bytes },
      ],
      'an escaped name': [file.gltf('my%20chair.bin'), { 'my chair.bin': file.bytes }],
      'a Windows path': [file.gltf('data\\chair.bin'), { 'data/chair.bin': file.bytes }],
      'no scene': [edited({ scenes: undefined })],
      'a later minor version': [edited({ asset: { version: '2.1' } })],
      'required lights': [edited({ extensionsRequired: ['KHR_lights_punctual'] })],
      'an optional extension that we lack': [edited({ extensionsUsed: ['ACME_sparkle'] })],
      'a GLB with bytes after its end': [Uint8Array.of(...file.glb(), 10)],
      'a GLB at an odd place in memory': [Uint8Array.of(0, ...file.glb()).subarray(1)],
    };
    for (const [name, [bytes, others]] of Object.entries(forms)) {
      it(name, async () => {
        expect((await read(bytes, others)).parts).to.deep.equal((await read(file.glb())).parts);
      });
    }
  });

  it('fetches only the pictures that it draws, each once', async () => {
    const file = oneQuad((each) => {
      const index = each.texture('color.png');
      each.add('materials', { normalTexture: { index: each.texture('unused.png') } });
      const extensions = { KHR_materials_clearcoat: { clearcoatTexture: { index: each.texture('no-coat.png') } } };
      return {
        material: { pbrMetallicRoughness: { baseColorTexture: { index } }, emissiveTexture: { index }, extensions },
      };
    });
    const { fetched } = await read(file.glb(), { 'color.png': png([[[1, 2, 3, 255]]]) });
    expect(fetched).to.deep.equal([`${FOLDER}color.png`]);
  });

  it('unrolls strips, fans and loops with their winding', async () => {
    const indices = async (mode) => [
      ...(await read(oneQuad(() => ({ mode, indices: undefined })).glb())).parts[0].mesh.indices,
    ];
    expect(await indices(2)).to.deep.equal([0, 1, 1, 2, 2, 3, 3, 0]);
    expect(await indices(3)).to.deep.equal([0, 1, 1, 2, 2, 3]);
    expect(await indices(5)).to.deep.equal([0, 1, 2, 1, 3, 2]);
    expect(await indices(6)).to.deep.equal([0, 1, 2, 0, 2, 3]);
  });

  it('takes tangents only together with normals', async () => {
    const tangentsOf = async (...semantics) => {
      const attributes = (file) =>
        Object.fromEntries(semantics.map(([name, value]) => [name, file.accessor(Array(4).fill(value), value.length)]));
      return (await read(oneQuad((file) => ({ attributes: attributes(file) })).glb())).parts[0].mesh.tangents;
    };
    const tangent = ['TANGENT', [1, 0, 0, 1]];
    expect(await tangentsOf(tangent, ['NORMAL', [0, 0, 1]])).to.have.length(16);
    expect(await tangentsOf(tangent)).to.equal(undefined);
  });

  it('reads interleaved data', async () => {
    const file = oneQuad((each) => {
      const bufferView = each.view(
        Int16Array.from({ length: 24 }, (_, i) => i - 3),
        { byteStride: 12 },
      );
      const accessor = (byteOffset, type) =>
        each.add('accessors', { bufferView, byteOffset, type, componentType: 5122, count: 4 });
      return { attributes: { POSITION: accessor(0, 'VEC3'), TEXCOORD_0: accessor(8, 'VEC2') } };
    });
    const { positions, uvs } = (await read(file.glb())).parts[0].mesh;
    expect([...positions]).to.deep.equal([-3, -2, -1, 3, 4, 5, 9, 10, 11, 15, 16, 17]);
    expect([...uvs]).to.deep.equal([1, 2, 7, 8, 13, 14, 19, 20]);
  });

  it('keeps any matrix of a move, a turn and a scale, mirrored or flattened', async () => {
    const numbers = (length, from) => fc.array(fc.constantFrom(...from), { minLength: length, maxLength: length });
    const scales = numbers(3, [-2, -1, 0, 0.5, 1, 3]).filter((scale) => scale.filter(Boolean).length > 1);
    const holds = async (translation, angles, scale) => {
      const matrix = mat4.fromRotationTranslationScale([], quat.fromEuler([], ...angles), translation, scale);
      const [node] = (await read(gltfFile((file) => file.show({ mesh: file.quad(), matrix })).glb())).nodes;
      return mat4.equals(mat4.fromRotationTranslationScale([], node.rotation, node.translation, node.scale), matrix);
    };
    const property = fc.asyncProperty(numbers(3, [-7, 0, 2]), numbers(3, [0, 30, 90, 180, 250]), scales, holds);
    await fc.assert(property, { seed: 5, numRuns: 100 });
  });

  it('reads float, quantized and sparse keyframes alike', async () => {
    const file = oneQuad();
    const track = { node: 0, path: 'weights', times: [0, 2], values: [0, 1] };
    for (const name of ['float', 'quantized', 'sparse']) file.clip(name, track);
    const [, quantized, sparse] = file.json.animations.map(({ samplers }) => samplers[0]);
    quantized.output = file.accessor(Uint8Array.of(0, 255), 1, { normalized: true });
    const indices = { bufferView: file.view(Uint8Array.of(1)), componentType: 5121 };
    const values = { bufferView: file.view(Float32Array.of(1)) };
    sparse.output = file.accessor([0, 0], 1, { sparse: { count: 1, indices, values } });
    const { clips } = await read(file.glb());
    expect(clips.map(({ duration, tracks }) => [duration, ...tracks[0].values])).to.deep.equal(
      Array(3).fill([2, 0, 1]),
    );
  });

  describe('names the cause', () => {
    const broken = (change) => {
      const file = oneQuad();
      change(file.json, file);
      return file.glb();
    };
    const cases = [
      [/not glTF/, '<!doctype html><h1>Not found</h1>'],
      [/JSON, but not glTF/, '{"error": "no such model"}'],
      [/glTF 1\.0/, '{"asset": {"version": "1.0"}}'],
      [/cut short, at 200 of/, oneQuad().glb().slice(0, 200)],
      [/chair\.bin is cut short/, oneQuad().gltf('chair.bin'), { 'chair.bin': new Uint8Array(8) }],
      [/requires ACME_sparkle/, broken((json) => (json.extensionsRequired = ['ACME_sparkle']))],
      [
        /node 0 \("Leg"\) has null in its matrix/,
        broken((json) => Object.assign(json.nodes[0], { name: 'Leg', matrix: Array(16).fill(NaN) })),
      ],
      [/node 0 has "1" in its scale/, broken((json) => (json.nodes[0].scale = [1, '1', 1]))],
      [/rotation of node 0 is not a list of 4/, broken((json) => (json.nodes[0].rotation = [0, 90, 0]))],
      [
        /material 0 has null in its emissiveFactor/,
        oneQuad(() => ({ material: { emissiveFactor: [NaN, 0, 0] } })).glb(),
      ],
      [
        /NaN in its scale keys/,
        broken((_, file) => file.clip('grow', { node: 0, path: 'scale', times: [0], values: [[1, NaN, 1]] })),
      ],
      [/nothing but NaN/, broken((_, file) => file.bytes.fill(255, 0, 48))],
      [/not a tree/, broken((json) => (json.nodes[0].children = [0]))],
      [/refers to mesh 7/, broken((json) => (json.nodes[0].mesh = 7))],
      [/accessor 0 does not fit/, broken((json) => (json.accessors[0].count = 5))],
      [/refers to vertex 3/, broken((json) => (json.accessors[0].count = 3))],
      [/fewer TEXCOORD_0/, broken((json) => (json.accessors[1].count = 3))],
      [/not valid glTF/, broken((json) => delete json.meshes[0].primitives)],
      [/no mesh/, broken((json) => delete json.nodes[0].mesh)],
    ];
    for (const [message, bytes, others] of cases) {
      it(message.source, async () => expect(await refusal(bytes, others)).to.match(message));
    }
  });

  describe('refuses from the JSON alone, before it fetches a buffer', () => {
    const withTriangles = (triangles, change) => {
      const file = oneQuad();
      file.json.accessors[2].count = 3 * triangles;
      change?.(file);
      return refusal(file.gltf('huge.bin'));
    };

    it('more than 5 million triangles', async () => {
      expect(await withTriangles(5_000_001)).to.equal('it has 5,000,001 triangles, over the limit of 5 million');
      expect(await withTriangles(5_000_000)).to.equal(`fetched ${FOLDER}huge.bin`);
    });

    it('counting each node and each instance of a mesh', async () => {
      expect(await withTriangles(3e6, (file) => file.show({ mesh: 0 }))).to.include('6,000,000 triangles');
      const instanced = (file) => {
        const attributes = { TRANSLATION: file.accessor([0, 0, 0], 3, { count: 7000 }) };
        file.json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
      };
      expect(await withTriangles(1000, instanced)).to.include('7,000,000 triangles');
    });

    it('data that unpacks to more than 1 GB', async () => {
      const zeros = (file) => file.add('accessors', { componentType: 5126, type: 'VEC4', count: 2 ** 27 });
      expect(await withTriangles(2, zeros)).to.include('over the limit of 1 GB');
    });
  });

  it('loads a damaged file with every index in range, or rejects it with an Error', async () => {
    const clean = oneQuad().glb();
    const damage = fc.array(fc.tuple(fc.nat(clean.length - 1), fc.integer({ min: 44, max: 57 })), { maxLength: 3 });
    const holds = async (changes) => {
      const bytes = clean.slice();
      for (const [at, value] of changes) bytes[at] = value;
      const result = await read(bytes).catch((error) => error);
      const inRange = ({ mesh }) => mesh.indices.every((index) => index < mesh.positions.length / 3);
      return result instanceof Error || result.parts.every(inRange);
    };
    await fc.assert(fc.asyncProperty(damage, holds), { seed: 3, numRuns: 300 });
  });
});
