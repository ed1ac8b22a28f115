import type { Param } from './param.js';

/** RGBA rows from the top down. Floats are linear; bytes are encoded as the map that takes them expects. */
export interface RawImage {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray | Float32Array;
  /** Images with the same key hold the same pixels, and share a texture. */
  readonly key?: string;
}

/** A URL, `#id`, or anything else that holds a picture. Canvases and videos are read again on every frame. A source of sound gives its wave and its spectrum. */
export type ImageSource =
  | string
  | Blob
  | RawImage
  | ImageBitmap
  | HTMLImageElement
  | HTMLCanvasElement
  | OffscreenCanvas
  | HTMLVideoElement
  | HTMLAudioElement
  | MediaStream
  | AudioNode;

/**
 * - `data`: the file's own numbers, with no colour conversion, premultiplication or mipmaps.
 * - `color`: sRGB with straight alpha, which the sampler decodes to linear.
 * - `picture`: sRGB and premultiplied, so that it scales as an `<img>` does. The shader decodes it.
 */
export type ColorSpace = 'data' | 'color' | 'picture';

export interface MapOptions {
  /** `data` unless given. */
  space?: ColorSpace;
  /** Reads the nearest texel, without filtering. */
  nearest?: boolean;
  /** Gives a layer a `Map` to read where it likes, instead of the `vec4` at its own UV. */
  lookup?: boolean;
}

export type MapParam = Param<ImageSource | null, ImageSource | null> & MapOptions;

export const isMap = (param: Param): param is MapParam => param.kind === 'map' || param.kind === 'gradient';

/** Every object that is an `ImageSource` has one of these members. It may come from another window, where `instanceof` fails. */
const TELLTALES = ['width', 'arrayBuffer', 'networkState', 'getAudioTracks', 'numberOfOutputs'];

/** A 2D image. */
export const map = (options: MapOptions = {}): MapParam => ({
  ...options,
  kind: 'map',
  image: true,
  default: null,
  expects: 'a URL, #id or an image',
  parse(input) {
    const isSource = typeof input === 'string' || TELLTALES.some((member) => member in Object(input));
    return isSource ? (input as ImageSource) : undefined;
  },
});
