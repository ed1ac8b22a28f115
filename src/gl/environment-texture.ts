import type { Gl } from './context.js';
import { Resource } from './resource.js';
import { bindForUpload, setSampling } from './texture.js';

/** Linear RGB on six square faces, one after another in GL's order. */
export interface Cube {
  size: number;
  data: Float32Array;
}

/** Light from all round, with the given mipmaps. Its format holds any brightness, and every device can filter it. */
export class EnvironmentTexture extends Resource<WebGLTexture> {
  constructor(private readonly levels: Cube[]) {
    super();
  }

  protected create(gl: Gl): WebGLTexture {
    const { levels } = this;
    const texture = gl.createTexture();
    bindForUpload(gl, gl.TEXTURE_CUBE_MAP, texture);
    setSampling(gl, gl.TEXTURE_CUBE_MAP, { mipmaps: true });
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texStorage2D(gl.TEXTURE_CUBE_MAP, levels.length, gl.RGB9_E5, levels[0].size, levels[0].size);
    levels.forEach(({ size, data }, level) => {
      for (let face = 0; face < 6; face++) {
        const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
        gl.texSubImage2D(target, level, 0, 0, size, size, gl.RGB, gl.FLOAT, data, 3 * size * size * face);
      }
    });
    return texture;
  }

  protected destroy(gl: Gl, texture: WebGLTexture): void {
    gl.deleteTexture(texture);
  }

  sample(): WebGLTexture {
    return this.handle;
  }
}
