import { packCells, type Cell } from '../core/pack-cells.js';
import { gpu, type Gl } from './context.js';
import { Resource } from './resource.js';
import {
  bindForUpload,
  isFloat,
  setSampling,
  setUnpacking,
  takeChange,
  type Texture,
  type Uploaded,
} from './texture.js';

/**
 * Any number of images of any sizes, all bytes or all floats, side by side in one array texture. Shaders read it with
 * `texelFetch` and filter for themselves. It takes the maps that do not get a texture unit of their own.
 */
export class TexturePack extends Resource<{ texture: WebGLTexture; uploaded: Uploaded[] }> {
  readonly cells: Cell[];
  readonly #size: [width: number, height: number, pages: number];

  constructor(private readonly members: Texture[]) {
    super();
    this.cells = members.map(({ pixels: { width, height } }) => ({ x: 0, y: 0, page: 0, width, height }));
    this.#size = packCells(this.cells, Math.max(2048, ...this.cells.flatMap((cell) => [cell.width, cell.height])), 0);
  }

  protected create(gl: Gl): { texture: WebGLTexture; uploaded: Uploaded[] } {
    const texture = gl.createTexture();
    bindForUpload(gl, gl.TEXTURE_2D_ARRAY, texture);
    setSampling(gl, gl.TEXTURE_2D_ARRAY, { nearest: true });
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, isFloat(this.members[0].pixels) ? gl.RGBA32F : gl.RGBA8, ...this.#size);
    return { texture, uploaded: this.members.map(() => ({ serial: -1 })) };
  }

  protected destroy(gl: Gl, { texture }: { texture: WebGLTexture }): void {
    gl.deleteTexture(texture);
  }

  sample(): WebGLTexture {
    const { handle, members } = this;
    const gl = gpu.gl!;
    for (let i = 0; i < members.length; i++) {
      const { pixels, space } = members[i];
      if (!takeChange(handle.uploaded[i], pixels)) continue;
      const { x, y, page, width, height } = this.cells[i];
      const type = isFloat(pixels) ? gl.FLOAT : gl.UNSIGNED_BYTE;
      bindForUpload(gl, gl.TEXTURE_2D_ARRAY, handle.texture);
      setUnpacking(gl, pixels, space);
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        x,
        y,
        page,
        width,
        height,
        1,
        gl.RGBA,
        type,
        pixels.source as ImageBitmap,
      );
    }
    return handle.texture;
  }
}
