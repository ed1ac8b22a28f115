import type { Gl } from './context.js';
import type { Sampled } from './program.js';
import { Resource } from './resource.js';
import { bindForUpload, setSampling, setUnpacking, type Pixels, type TextureOptions } from './texture.js';

/** Six still pictures as a `samplerCube`, in the order +x, -x, +y, -y, +z, -z. Their numbers arrive unconverted. */
export class CubeTexture extends Resource<WebGLTexture> implements Sampled {
  constructor(
    private readonly faces: readonly Pixels[],
    private readonly options: Pick<TextureOptions, 'nearest' | 'mipmaps'> = {},
  ) {
    super();
    const side = faces[0].width;
    if (faces.some(({ width, height }) => width !== side || height !== side)) {
      const sizes = faces.map(({ width, height }) => `${width} by ${height}`);
      throw new Error(`the faces of a cube map must be squares of one size, not ${[...new Set(sizes)].join(' and ')}`);
    }
    if (faces.some(({ live }) => live)) throw new Error('the faces of a cube map must be still images');
  }

  protected create(gl: Gl): WebGLTexture {
    const texture = gl.createTexture();
    const float = this.faces[0].source instanceof Float32Array;
    const [format, type] = float ? [gl.RGBA16F, gl.FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
    const mipmaps = this.options.mipmaps && !float;
    bindForUpload(gl, gl.TEXTURE_CUBE_MAP, texture);
    setSampling(gl, gl.TEXTURE_CUBE_MAP, { nearest: this.options.nearest, mipmaps });
    this.faces.forEach((face, n) => {
      const { width, source } = face;
      setUnpacking(gl, face, 'data');
      gl.texImage2D(
        gl.TEXTURE_CUBE_MAP_POSITIVE_X + n,
        0,
        format,
        width,
        width,
        0,
        gl.RGBA,
        type,
        source as ImageBitmap,
      );
    });
    if (mipmaps) gl.generateMipmap(gl.TEXTURE_CUBE_MAP);
    return texture;
  }

  protected destroy(gl: Gl, texture: WebGLTexture): void {
    gl.deleteTexture(texture);
  }

  sample(): WebGLTexture {
    return this.handle;
  }
}
