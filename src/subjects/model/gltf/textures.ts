import type { GLTF } from '@gltf-transform/core';
import { once } from '../../../core/once.js';
import type { MaterialTexture } from '../model.js';
import { PICTURE_SOURCES, startDecoder } from './extensions.js';
import { extensionOf, part } from './json.js';

/** How the files that a model refers to are read. Both readers reject with a message that names the cause. */
export interface ModelFiles {
  fetchBytes(url: string): Promise<Uint8Array>;
  decodeImage(bytes: Uint8Array): Promise<MaterialTexture['image']>;
  /** Reports something that the model is drawn without. */
  warn(message: string): void;
}

/** A material's reference to a texture. */
export interface TextureInfo extends GLTF.ITextureInfo {
  scale?: number;
  strength?: number;
}

/** A texture with its picture decoded; `undefined` for none, and for one that could not be read and has been reported. */
export type ReadTexture = (info: TextureInfo | undefined) => Promise<MaterialTexture | undefined>;

interface Transform {
  offset?: readonly number[];
  rotation?: number;
  scale?: readonly number[];
  texCoord?: number;
}

const NEAREST = 9728;
const LINEAR = 9729;
const WRAPS: Record<number, 'clamp' | 'mirror'> = { 33071: 'clamp', 33648: 'mirror' };
const UV_SETS = 4;

/** KHR_texture_transform: scale, then turn counter-clockwise as the picture is seen, then offset. */
export function uvMatrix({ offset = [0, 0], rotation = 0, scale: [x, y] = [1, 1] }: Transform): Float32Array {
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  return Float32Array.of(x * cos, -x * sin, 0, y * sin, y * cos, 0, offset[0], offset[1], 1);
}

const isKtx2 = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(1, 7)) === 'KTX 20';

/** Reads textures as materials ask for them, so that a picture that nothing draws is never fetched. */
export function textureReader(
  json: GLTF.IGLTF,
  views: Uint8Array[],
  files: ModelFiles,
  open: (uri: string) => Promise<Uint8Array>,
): ReadTexture {
  // The transcoder's bindings build functions from text.
  const transcoder = once((name: string) => startDecoder(name, () => import('./ktx2.js'), 'unsafe-eval'));
  const imageOf = once(async (index: number) => {
    const { uri, bufferView } = part(json.images, index, 'image');
    const name = uri && !uri.startsWith('data:') ? uri : `image ${index}`;
    const bytes = uri ? await open(uri) : part(views, bufferView!, 'buffer view');
    try {
      return await (isKtx2(bytes) ? (await transcoder('KHR_texture_basisu'))(bytes) : files.decodeImage(bytes));
    } catch (cause) {
      throw new Error(`cannot load ${name}: ${(cause as Error).message}`, { cause });
    }
  });
  const report = once((cause: string) => files.warn(`it is drawn without a texture: ${cause}`));

  async function pictureOf(texture: GLTF.ITexture) {
    const sources = [...PICTURE_SOURCES.map((name) => extensionOf<GLTF.ITexture>(texture, name)), texture];
    let failure: Error | undefined;
    for (const index of sources.flatMap((each) => each?.source ?? [])) {
      try {
        return await imageOf(index);
      } catch (error) {
        failure ??= error as Error;
      }
    }
    throw failure ?? new Error('it names no picture in a format that this library reads');
  }

  return async (info) => {
    if (!info) return undefined;
    try {
      const texture = part(json.textures, info.index, 'texture');
      const { wrapS, wrapT, magFilter, minFilter } = json.samplers?.[texture.sampler!] ?? {};
      const transform = extensionOf<Transform>(info, 'KHR_texture_transform');
      const set = transform?.texCoord ?? info.texCoord ?? 0;
      if (set >= UV_SETS) throw new Error(`texture ${info.index} reads TEXCOORD_${set}, past the limit of 4 UV sets`);
      return {
        image: await pictureOf(texture),
        uvSet: set,
        transform: transform && uvMatrix(transform),
        wrap: [WRAPS[wrapS!] ?? 'repeat', WRAPS[wrapT!] ?? 'repeat'],
        nearest: magFilter === NEAREST,
        mipmaps: minFilter !== NEAREST && minFilter !== LINEAR,
      };
    } catch (error) {
      report((error as Error).message);
    }
  };
}

/** The same record, once all of its members that are promises have their values. */
export const settled = async <T extends object>(record: T): Promise<{ [Key in keyof T]: Awaited<T[Key]> }> =>
  Object.fromEntries(await Promise.all(Object.entries(record).map(async ([key, value]) => [key, await value])));
