import type { ColorSpace, RawImage } from '../params/map.js';
import { gpu, type Gl } from './context.js';
import { Resource } from './resource.js';

/** Pixels that are ready to upload. Row 0 is the top, and so is v = 0. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly source: TexImageSource | RawImage['data'];
  /** Read again for every frame. */
  readonly live?: boolean;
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
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface TextureOptions {
  space?: ColorSpace;
  nearest?: boolean;
  /** On for colours unless `nearest`, and off for data. */
  mipmaps?: boolean;
  /** `clamp` unless given. A pair sets u and v apart. */
  wrap?: Wrap | readonly [Wrap, Wrap];
}

export const isFloat = (pixels: Pixels): boolean => pixels.source instanceof Float32Array;

/** Binds a texture for changing it, on a unit that no program samples from, so that it is safe in mid-draw. */
export function bindForUpload(gl: Gl, target: number, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE31);
  gl.bindTexture(target, texture);
}

export function setSampling(gl: Gl, target: number, { nearest, mipmaps, wrap = 'clamp' }: TextureOptions): void {
  const filter = nearest ? gl.NEAREST : gl.LINEAR;
  const modes = { repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT };
  const [u, v = u] = [wrap].flat();
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, modes[u]);
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, modes[v]);
}

/** Says how the next upload converts. Bitmaps ignore it: they were converted as they were decoded. */
export function setUnpacking(gl: Gl, { source }: Pixels, space: ColorSpace): void {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, space === 'picture' && !(source instanceof Float32Array));
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, space === 'data' ? gl.NONE : gl.BROWSER_DEFAULT_WEBGL);
}

/**
 * Float pixels keep all 32 bits when they are read without filtering. Filtered ones are stored as half floats, the only
 * kind that every device can filter.
 */
export class Texture extends Resource<{ texture: WebGLTexture; serial: number }> {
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
    this.mipmaps = !isFloat(pixels) && (options.mipmaps ?? (this.space !== 'data' && !this.nearest));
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
    const { handle, pixels } = this;
    if (handle.serial < 0 || (pixels.live && handle.serial !== gpu.serial)) {
      const gl = gpu.gl!;
      const float = isFloat(pixels);
      const format = float
        ? this.nearest
          ? gl.RGBA32F
          : gl.RGBA16F
        : this.space === 'color'
          ? gl.SRGB8_ALPHA8
          : gl.RGBA8;
      const type = float ? gl.FLOAT : gl.UNSIGNED_BYTE;
      bindForUpload(gl, gl.TEXTURE_2D, handle.texture);
      setUnpacking(gl, pixels, this.space);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        format,
        pixels.width,
        pixels.height,
        0,
        gl.RGBA,
        type,
        pixels.source as ImageBitmap,
      );
      if (this.mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
      handle.serial = gpu.serial;
    }
    return handle.texture;
  }
}
