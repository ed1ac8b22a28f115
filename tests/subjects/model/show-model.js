import 'shader-elements';
import { serve } from '../../support/commands.js';
import { markup, mount, pixels } from '../../support/tags.js';
import { gltfFile } from './gltf-file.js';
import { EVEN_LIGHT } from './sphere.js';

let served = 0;

/** The URL of a GLB that `build(file)` fills. */
export const serveModel = (build) => serve(`model-${++served}.glb`, gltfFile(build).glb());

/** Seen squarely, in its own colours, with no effect on it. */
export const PLAIN_VIEW = {
  ...EVEN_LIGHT,
  lighting: 'matte',
  intensity: 0,
  yaw: 0,
  pitch: 0,
  'field-of-view': 0,
  width: 64,
  paused: true,
};

/** An attribute that is `null` is left out. */
export async function showModel(build, attributes, children) {
  const all = Object.entries({ src: await serveModel(build), ...PLAIN_VIEW, ...attributes });
  return mount(markup('rim-light', Object.fromEntries(all.filter(([, value]) => value !== null)), children));
}

/** The pixel at x and y in -1..1, with y up, of a model that is about as large as that square. */
export function colorAt(tag, x, y) {
  const image = pixels(tag);
  return image.at(image.width * (0.5 + 0.44 * x), image.height * (0.5 - 0.44 * y));
}

/** Top left, top right, bottom left, bottom right. */
export const quarters = (tag) => [0.5, -0.5].flatMap((y) => [-0.5, 0.5].map((x) => colorAt(tag, x, y)));
