import type { Scope } from '../../core/scope.js';
import type { Uniforms } from '../../gl/program.js';
import type { Pixels } from '../../gl/texture.js';
import { textureOf, useTexture } from '../../media/pixels.js';
import { defines } from '../../shading/defines.js';
import type { Stack } from '../../shading/stack.js';
import type { FlatSurface } from '../../shading/surface-pass.js';
import type { SubjectValues } from '../subject.js';
import { placeSubject } from './fit.js';
import glsl from './flat.glsl';

/** A flat subject's rounded body: GLSL that defines `RELIEF`, `reliefAt()` and `reliefNormal()`, and its uniforms. */
export interface Relief {
  glsl: string;
  uniforms: Uniforms;
}

export interface FlatImage {
  pixels: Pixels;
  /** Width over height. Without it the image fills the box. */
  aspect?: number;
  /** `color` has straight alpha and `picture` is premultiplied. */
  space: 'color' | 'picture';
  /** Makes its relief with the lazy chunk given, if that should not come from `pixels`. */
  relief?(code: typeof import('./relief.js')): Relief | undefined;
}

/** For layers, where `PICTURE` is defined: the subject's own image, premultiplied sRGB, averaged over about so many pixels. */
const IMAGE_AT = 'vec4 imageAt(vec2 uv,float pixels);\n';

export const needsRelief = ({ layers }: Stack): boolean => layers.some(({ setup }) => setup.relief);

/** An image, or without one an empty rectangle, placed in the box. */
export function flatSurface(scope: Scope, stack: Stack, values: SubjectValues, image?: FlatImage): FlatSurface {
  const drawn = image?.pixels.drawn;
  const texture = image && (drawn?.raw() ?? textureOf(scope, image.pixels, { space: image.space }));
  const normalMap = values.normalMap ? useTexture(scope, values.normalMap) : undefined;
  const code = image && needsRelief(stack) && scope.use('relief code', () => import('./relief.js'));
  const relief = code ? (image.relief ? image.relief(code) : code.useRelief(scope, image)) : undefined;
  const switches = {
    FLAT: true,
    PICTURE: image,
    DRAWN: drawn,
    PREMULTIPLIED: drawn || (image?.space === 'picture' && !(image.pixels.source instanceof Float32Array)),
    NORMAL_MAP: normalMap,
  };
  const rectangle = new Float32Array(4);
  const placing = scope.follow(() => ({ fit: values.fit, inset: values.inset }));
  return {
    header: defines(switches) + IMAGE_AT + (relief?.glsl ?? ''),
    glsl,
    uniforms: {
      ...relief?.uniforms,
      uRectangle: rectangle,
      uPicture: texture!,
      uDrawnBox: drawn?.box as never,
      uNormalMap: normalMap!,
    },
    place: (frame) => placeSubject(rectangle, frame.screenWidth, frame.screenHeight, image?.aspect, placing.current),
  };
}
