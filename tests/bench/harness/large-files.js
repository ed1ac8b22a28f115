// Inputs of any size, for the sections on limits and on loading.
import { gltfFile } from '../../subjects/model/gltf-file.js';
import { pngBytes } from '../../support/images.js';

export const image = (width, height) => pngBytes(width, height, (x, y) => [x, y, x ^ y]);

/** Tiny triangles scattered over a square, in a mesh that `copies` nodes show side by side. */
export const model = (triangles, copies = 1) =>
  gltfFile((file) => {
    const corner = (i, axis) => ((Math.floor(i / 3) * [0.618034, 0.7548777, 0][axis]) % 1) + (i % 3 === axis + 1) / 999;
    const positions = Float32Array.from({ length: 9 * triangles }, (_, i) => corner(Math.floor(i / 3), i % 3));
    const mesh = file.add('meshes', { primitives: [{ attributes: { POSITION: file.accessor(positions, 3) } }] });
    while (copies--) file.show({ mesh, translation: [(copies % 150) / 500, Math.floor(copies / 150) / 500, 0] });
  }).glb();

export function svg(shapes) {
  const paths = Array.from({ length: shapes }, (_, i) => `<path d="M${i % 150} ${Math.floor(i / 150)}h.8v.8z"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 150">${paths.join('')}</svg>`;
}

/** Path data of about this many bytes: a spiral. */
export const path = (bytes) =>
  `M0 0${Array.from({ length: bytes / 16 }, (_, i) => `L${((i / 70) * Math.cos(i / 400)).toFixed(3)} ${((i / 70) * Math.sin(i / 400)).toFixed(3)}`).join('')}`;
