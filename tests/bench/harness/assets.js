// The files that contenders load, made afresh for each run of the benchmark.
import { Document, NodeIO } from '@gltf-transform/core';
import { encode } from 'fast-png';

function png(width, height, colorAt) {
  const data = new Uint8Array(width * height * 3);
  for (let i = 0; i < width * height; i++)
    data.set(colorAt((i % width) / width, Math.floor(i / width) / height), i * 3);
  return encode({ width, height, data, channels: 3 });
}

/** A route that covers the whole picture and runs from left to right three times. It has a texel a pixel. */
export const traceMap = () => png(1280, 720, (u) => [255 * (1 - Math.abs(((u * 3) % 2) - 1)), 0, 255]);

/** Soft hills of colour with fine detail, as a photo has. */
export const photo = () =>
  png(1280, 720, (u, v) =>
    [3, 5, 8].map((waves) => 128 + 80 * Math.sin(waves * (u + v * v)) + 30 * Math.sin(400 * u * v)),
  );

/** A black ring with a bar through it, on transparency. */
export function logo() {
  const data = new Uint8Array(4 * 512 * 512);
  for (let i = 0; i < 512 * 512; i++) {
    const [x, y] = [(i % 512) - 256, Math.floor(i / 512) - 256];
    const depth = Math.max(40 - Math.abs(Math.hypot(x, y) - 170), Math.min(30 - Math.abs(y), 170 - Math.abs(x)));
    data[4 * i + 3] = 255 * Math.min(1, Math.max(0, depth));
  }
  return encode({ width: 512, height: 512, data, channels: 4 });
}

/** A textured ball of 9,216 triangles. Being round, it is framed alike by any viewer. */
export function modelFile() {
  const [columns, rows] = [96, 48];
  const [positions, uvs, indices] = [[], [], []];
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column <= columns; column++) {
      const [around, down] = [(2 * Math.PI * column) / columns, (Math.PI * row) / rows];
      positions.push(Math.sin(down) * Math.sin(around), Math.cos(down), Math.sin(down) * Math.cos(around));
      uvs.push(column / columns, row / rows);
      const [corner, below] = [row * (columns + 1) + column, (row + 1) * (columns + 1) + column];
      if (row < rows && column < columns) indices.push(corner, below, corner + 1, corner + 1, below, below + 1);
    }

  const model = new Document();
  const buffer = model.createBuffer();
  const accessor = (type, array) => model.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const checks = png(512, 512, (u, v) =>
    (Math.floor(u * 16) + Math.floor(v * 8)) % 2 ? [240, 140, 40] : [60, 40, 200],
  );
  const texture = model.createTexture().setImage(checks).setMimeType('image/png');
  const primitive = model
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(positions)))
    .setAttribute('NORMAL', accessor('VEC3', new Float32Array(positions)))
    .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs)))
    .setIndices(accessor('SCALAR', new Uint16Array(indices)))
    .setMaterial(model.createMaterial().setBaseColorTexture(texture).setMetallicFactor(0).setRoughnessFactor(0.5));
  const scene = model.createScene().addChild(model.createNode().setMesh(model.createMesh().addPrimitive(primitive)));
  model.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(model);
}
