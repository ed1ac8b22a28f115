import type { Frame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import type { RenderTarget } from '../gl/render-target.js';
import { Texture, type DrawnPixels, type Pixels, type TextureOptions } from '../gl/texture.js';
import convert from './convert.glsl';
import { useOffscreen, useTarget, type Offscreen } from './offscreen.js';
import { usePass } from './pass.js';
import type { Picture } from './picture.js';
import srgb from './srgb.glsl';

/** A target that stands where an uploaded texture would. */
class DrawnTexture extends Texture {
  constructor(
    pixels: Pixels,
    private readonly target: RenderTarget,
  ) {
    super(pixels, { ...target.options, mipmaps: !!target.options.mipmaps });
  }

  override sample(): WebGLTexture {
    return this.target.sample();
  }
}

/**
 * What is drawn off screen, as the pixels of an image of about `width` by `height`. The plan's steps keep them up to
 * date. Converted textures hold the box alone.
 */
export function drawnPixels(
  scope: Scope,
  { target, box, still }: Pick<Offscreen, 'target' | 'box'> & Pick<DrawnPixels, 'still'>,
  width: number,
  height: number,
): Pixels {
  const texture = (options: TextureOptions, flipped?: boolean): Texture => {
    const { space = 'data', nearest, mipmaps = space !== 'data' && !nearest, wrap } = options;
    const converted = useTarget(scope, { space, nearest, mipmaps, wrap });
    const pass = usePass(scope, {
      fragment: `#define SPACE_${space}\n${flipped ? '#define FLIPPED\n' : ''}${srgb}${convert}`,
      uniforms: { uDrawn: target, uBox: box },
    });
    scope.steps.push(() => {
      converted.begin(box[2] || 1, box[3] || 1);
      pass(converted);
    });
    return new DrawnTexture(pixels, converted);
  };
  const raw = (): Texture => new DrawnTexture(pixels, target);
  const pixels: Pixels = { width, height, source: new Uint8Array(), live: true, drawn: { box, raw, texture, still } };
  return pixels;
}

export interface PicturePixelsOptions {
  mipmaps?: boolean;
  /** It is drawn only for the frames of which this holds. */
  needed?(frame: Frame): boolean;
}

/** A picture of the same plan as an image of the box's size, drawn before each frame. */
export function usePicturePixels(scope: Scope, picture: Picture, options: PicturePixelsOptions = {}): Pixels {
  const offscreen = useOffscreen(scope, picture, options);
  scope.steps.push((frame) => options.needed?.(frame) === false || offscreen.update(frame));
  return drawnPixels(scope, offscreen, scope.size.width, scope.size.height);
}

/** A picture of the same plan as a texture, with its top row at v = 0 unless `flipped`. It holds the box alone. */
export const usePictureTexture = (
  scope: Scope,
  picture: Picture,
  { flipped, ...options }: TextureOptions & { flipped?: boolean } = {},
): Texture => usePicturePixels(scope, picture).drawn!.texture(options, flipped);
