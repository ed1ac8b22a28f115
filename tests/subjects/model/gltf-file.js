// Writes small glTF files by hand, so that a test controls every byte and can make files that no exporter would.
import { encode } from 'fast-png';

const COMPONENTS = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125 };
const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
const padded = (length) => Math.ceil(length / 4) * 4;

/** An RGBA PNG from rows of `[r, g, b, a]`. */
export const png = (rows) =>
  encode({ width: rows[0].length, height: rows.length, data: Uint8Array.from(rows.flat(2)), channels: 4 });

export const unlit = (baseColorFactor, more = {}) => ({
  ...more,
  pbrMetallicRoughness: { baseColorFactor, ...more.pbrMetallicRoughness },
  extensions: { KHR_materials_unlit: {}, ...more.extensions },
});

export class GltfFile {
  json = { asset: { version: '2.0' }, scenes: [{ nodes: [] }], extensionsUsed: ['KHR_materials_unlit'] };
  bytes = new Uint8Array();

  /** Appends to one of the top-level lists, and returns the index. */
  add(list, item) {
    return (this.json[list] ??= []).push(item) - 1;
  }

  uses(...names) {
    this.json.extensionsUsed.push(...names);
    return this;
  }

  view(array, more) {
    const byteOffset = this.bytes.length;
    const grown = new Uint8Array(byteOffset + padded(array.byteLength));
    grown.set(this.bytes);
    grown.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), byteOffset);
    this.bytes = grown;
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: array.byteLength, ...more });
  }

  /** A plain array is stored as floats. */
  accessor(values, size, more) {
    const array = Array.isArray(values) ? Float32Array.from(values.flat()) : values;
    const componentType = COMPONENTS[array.constructor.name] ?? 5126;
    const count = array.length / size;
    return this.add('accessors', { bufferView: this.view(array), componentType, count, type: TYPES[size], ...more });
  }

  /** A texture from rows of pixels, or from a URI. It is read without filtering. */
  texture(picture, sampler = {}) {
    const image =
      typeof picture === 'string' ? { uri: picture } : { bufferView: this.view(png(picture)), mimeType: 'image/png' };
    const filters = { magFilter: 9728, minFilter: 9728, ...sampler };
    return this.add('textures', { source: this.add('images', image), sampler: this.add('samplers', filters) });
  }

  /** A mesh of one rectangle that faces +Z. Its vertices are top left, top right, bottom left, bottom right. */
  quad({ material, box: [left, bottom, right, top] = [-1, -1, 1, 1], z = 0, attributes, ...more } = {}) {
    const corners = [left, top, z, right, top, z, left, bottom, z, right, bottom, z];
    const primitive = {
      attributes: {
        POSITION: this.accessor(corners, 3),
        TEXCOORD_0: this.accessor([0, 0, 1, 0, 0, 1, 1, 1], 2),
        ...attributes,
      },
      indices: this.accessor(Uint16Array.of(0, 2, 1, 1, 2, 3), 1),
      material: material && this.add('materials', material),
      ...more,
    };
    return this.add('meshes', { primitives: [primitive] });
  }

  /** A mesh of a unit sphere. */
  ball({ material }) {
    const [columns, rows, points, uvs, indices] = [48, 24, [], [], []];
    for (let i = 0; i < (columns + 1) * (rows + 1); i++) {
      const [column, row, below] = [i % (columns + 1), Math.floor(i / (columns + 1)), i + columns + 1];
      const [turn, down] = [(2 * Math.PI * column) / columns, (Math.PI * row) / rows];
      points.push(Math.sin(down) * Math.sin(turn), Math.cos(down), Math.sin(down) * Math.cos(turn));
      uvs.push(column / columns, row / rows);
      if (row < rows && column < columns) indices.push(i, below, i + 1, i + 1, below, below + 1);
    }
    const POSITION = this.accessor(points, 3);
    const attributes = { POSITION, NORMAL: POSITION, TEXCOORD_0: this.accessor(uvs, 2) };
    return this.quad({ material, attributes, indices: this.accessor(Uint16Array.from(indices), 1) });
  }

  /** Adds a node at the top of the scene. */
  show(node) {
    const index = this.add('nodes', node);
    this.json.scenes[0].nodes.push(index);
    return index;
  }

  /** Adds a clip. A track is `{ node, path, times, values, interpolation }`, with one array a value. */
  clip(name, ...tracks) {
    const samplers = tracks.map(({ path, times, values, interpolation }) => ({
      input: this.accessor(times, 1),
      output: this.accessor(values, path === 'weights' ? 1 : values[0].length),
      interpolation,
    }));
    const channels = tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }));
    return this.add('animations', { name, samplers, channels });
  }

  /** As JSON text. The data is at `uri`, or embedded. */
  gltf(uri = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...this.bytes))}`) {
    return JSON.stringify({ ...this.json, buffers: [{ byteLength: this.bytes.length, uri }] }, null, 1);
  }

  glb() {
    const buffers = [{ byteLength: this.bytes.length }, ...(this.json.buffers ?? [])];
    const text = new TextEncoder().encode(JSON.stringify({ ...this.json, buffers }));
    const binaryStart = 20 + padded(text.length);
    const file = new Uint8Array(binaryStart + 8 + this.bytes.length).fill(0x20);
    const words = new Uint32Array(file.buffer);
    words.set([0x46546c67, 2, file.length, binaryStart - 20, 0x4e4f534a]);
    words.set([this.bytes.length, 0x004e4942], binaryStart / 4);
    file.set(text, 20);
    file.set(this.bytes, binaryStart + 8);
    return file;
  }
}

/** A file after `build(file)` has filled it. */
export function gltfFile(build) {
  const file = new GltfFile();
  build(file);
  return file;
}
