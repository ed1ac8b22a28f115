import type { ColorSpace, RawImage } from '../params/map.js';
import { gpu, rendererOf, type Gl } from './context.js';
import { Resource } from './resource.js';

/** Pixels that are ready to upload. Row 0 is the top, and so is v = 0. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly source: TexImageSource | RawImage['data'];
  /** The file's own width and height, of which these pixels may be a smaller copy. */
  readonly natural?: readonly [number, number];
  /** Floats that are a file's own numbers, and so are worth twice the memory. */
  readonly precise?: boolean;
  /** Read again for every frame, unless `version` is the same. */
  readonly live?: boolean;
  readonly version?: number;
  /** They are a video's frames. */
  readonly video?: boolean;
  /** They are drawn on the GPU and stay there, so `source` holds nothing. */
  readonly drawn?: DrawnPixels;
}

export interface DrawnPixels {
  /** As drawn: premultiplied sRGB, with row 0 at the bottom. */
  raw(): Texture;
  /** Where the image lies in that: its left, top, width and height in pixels. Around it is its bleed. */
  readonly box: Float32Array;
  /** Converted as an upload with these options would be. */
  texture(options: TextureOptions, flipped?: boolean): Texture;
  /** For another tag's picture: one frame of it as a file, which is `undefined` until it has been exported. */
  still?(): Blob | undefined;
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface TextureOptions {
  space?: ColorSpace;
  nearest?: boolean;
  /** On for colours unless `nearest`, and off for data. */
  mipmaps?: boolean;
  /** Stays sharp on a surface that is seen at a slant, where the device can do that. It needs mipmaps. */
  anisotropic?: boolean;
  /** The browser converts it to Display P3, and not to sRGB. */
  wideGamut?: boolean;
  /** `clamp` unless given. A pair sets u and v apart. */
  wrap?: Wrap | readonly [Wrap, Wrap];
}

export const isFloat = (pixels: Pixels): boolean => pixels.source instanceof Float32Array;

/** What a texture last took from live pixels. */
export interface Uploaded {
  /** The `gpu.serial` at which they were last looked at, or -1 before the first upload. */
  serial: number;
  version?: number;
}

/** Whether the pixels must be uploaded now. It notes that they have been. */
export function takeChange(uploaded: Uploaded, pixels: Pixels): boolean {
  const first = uploaded.serial < 0;
  if (!first && !pixels.live) return false;
  const { version } = pixels;
  const changed = version === undefined ? uploaded.serial !== gpu.serial : version !== uploaded.version;
  uploaded.serial = gpu.serial;
  uploaded.version = version;
  return first || changed;
}

/** Each smaller level of a float image. Only an extension lets GL make them. */
function* floatMipmaps({ width, height, source }: Pixels): Generator<Pixels> {
  for (let from = source as Float32Array; width * height > 1;) {
    const across = width >> 1 || 1;
    const down = height >> 1 || 1;
    const right = width > 1 ? 4 : 0;
    const below = height > 1 ? 4 * width : 0;
    const to = new Float32Array(4 * across * down);
    for (let y = 0, i = 0; y < down; y++) {
      for (let x = 0; x < 4 * across; x++) {
        const at = 2 * y * below + (x >> 2) * 8 + (x & 3);
        to[i++] = (from[at] + from[at + right] + from[at + below] + from[at + below + right]) / 4;
      }
    }
    width = across;
    height = down;
    from = to;
    yield { width, height, source: to };
  }
}

/** Binds a texture for changing it, on a unit that no program samples from, so that it is safe in mid-draw. */
export function bindForUpload(gl: Gl, target: number, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE31);
  gl.bindTexture(target, texture);
}

/** Enough to keep a floor's pattern sharp down to 15 degrees. */
const ANISOTROPY = 4;

function setAnisotropy(gl: Gl, target: number): void {
  const extension = gl.getExtension('EXT_texture_filter_anisotropic');
  // Mesa's software filter can take so long over a triangle that is seen edge on that the context is lost.
  if (!extension || rendererOf(gl).includes('llvmpipe')) return;
  const most = gl.getParameter(extension.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
  gl.texParameterf(target, extension.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(ANISOTROPY, most));
}

export const wrapMode = (gl: Gl, wrap: Wrap): number =>
  ({ repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT })[wrap];

export function setSampling(gl: Gl, target: number, options: TextureOptions): void {
  const { nearest, mipmaps, anisotropic, wrap = 'clamp' } = options;
  if (anisotropic && mipmaps && !nearest) setAnisotropy(gl, target);
  const filter = nearest ? gl.NEAREST : gl.LINEAR;
  const [u, v = u] = [wrap].flat();
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, wrapMode(gl, u));
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, wrapMode(gl, v));
}

/** Says how the next upload converts. Bitmaps ignore it: they were converted as they were decoded. */
export function setUnpacking(gl: Gl, { source }: Pixels, space: ColorSpace, wideGamut = false): void {
  gl.unpackColorSpace = wideGamut ? 'display-p3' : 'srgb';
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, space === 'picture' && !(source instanceof Float32Array));
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, space === 'data' ? gl.NONE : gl.BROWSER_DEFAULT_WEBGL);
}

/**
 * Float pixels keep all 32 bits when they are read without filtering. Filtered ones are stored as half floats, the only
 * kind that every device can filter, unless they are `precise` and this device can filter those.
 */
export class Texture extends Resource<Uploaded & { texture: WebGLTexture }> {
  readonly space: ColorSpace;
  readonly nearest: boolean;
  readonly mipmaps: boolean;

  constructor(
    readonly pixels: Pixels,
    private readonly options: TextureOptions = {},
  ) {
    super();
    this.space = options.space ?? 'data';
    this.nearest = !!options.nearest;
    const filteredColor = this.space !== 'data' && !this.nearest;
    this.mipmaps = isFloat(pixels)
      ? !!options.mipmaps && !this.nearest && !pixels.live
      : (options.mipmaps ?? filteredColor);
  }

  protected create(gl: Gl): { texture: WebGLTexture; serial: number } {
    const texture = gl.createTexture();
    bindForUpload(gl, gl.TEXTURE_2D, texture);
    setSampling(gl, gl.TEXTURE_2D, { ...this.options, mipmaps: this.mipmaps });
    return { texture, serial: -1 };
  }

  protected destroy(gl: Gl, { texture }: { texture: WebGLTexture }): void {
    gl.deleteTexture(texture);
  }

  sample(): WebGLTexture {
    const { handle } = this;
    if (takeChange(handle, this.pixels)) this.upload(gpu.gl!);
    return handle.texture;
  }

  protected upload(gl: Gl): void {
    const { pixels } = this;
    const float = isFloat(pixels);
    const bytesFormat = this.space === 'color' ? gl.SRGB8_ALPHA8 : gl.RGBA8;
    const full = float && (this.nearest || (pixels.precise && gl.getExtension('OES_texture_float_linear')));
    const format = float ? (full ? gl.RGBA32F : gl.RGBA16F) : bytesFormat;
    const type = float ? gl.FLOAT : gl.UNSIGNED_BYTE;
    const send = ({ width, height, source }: Pixels, level: number): void =>
      gl.texImage2D(gl.TEXTURE_2D, level, format, width, height, 0, gl.RGBA, type, source as ImageBitmap);
    bindForUpload(gl, gl.TEXTURE_2D, this.handle.texture);
    setUnpacking(gl, pixels, this.space, this.options.wideGamut);
    send(pixels, 0);
    if (!this.mipmaps) return;
    if (float) [...floatMipmaps(pixels)].forEach((smaller, i) => send(smaller, i + 1));
    else gl.generateMipmap(gl.TEXTURE_2D);
  }
}
