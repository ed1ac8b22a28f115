import type { Scope } from '../../core/scope.js';
import type { Pixels } from '../../gl/texture.js';
import { textureOf, useTexture } from '../../media/pixels.js';
import { defines } from '../../shading/defines.js';
import type { Stack } from '../../shading/stack.js';
import { marginOf, type FlatSurface } from '../../shading/surface-pass.js';
import type { Radii } from './lengths.js';
import type { SubjectValues } from '../subject.js';
import { placeSubject } from './fit.js';
import glsl from './flat.glsl';
import { useRelief, type Relief } from './relief.js';

export interface FlatImage {
  pixels: Pixels;
  /** Width over height. Without it the image fills the box. */
  aspect?: number;
  /** `color` has straight alpha and `picture` is premultiplied. */
  space: 'color' | 'picture';
  /** On unless this says otherwise. */
  mipmaps?: false;
  /** Makes its relief, if that should not come from `pixels` alone. */
  relief?(): Relief | undefined;
  /** GLSL and uniforms that it brings, with any relief among them. No other is made then. */
  own?: Relief;
}

/** For layers, where `PICTURE` is defined: the subject's own image, premultiplied sRGB, averaged over about so many pixels. */
const IMAGE_AT = 'vec4 imageAt(vec2 uv,float pixels);\n';

/** For the relief: the distance to the box's rounded edge, in heights of the picture and positive inside. */
const CROP_AT = 'float cropAt(vec2 uv);\n';

export const needsRelief = ({ layers }: Stack): boolean => layers.some(({ setup }) => setup.relief);

/** A canvas that reaches past the box cannot take its `border-radius`, so the subject is rounded as it is shaded. */
function radiiOf(stack: Stack, values: SubjectValues): Radii | undefined {
  const reachesOut = stack.glows || needsRelief(stack) || marginOf(stack.layers) || values.bleeds;
  const radii = reachesOut ? values.radii?.() : undefined;
  return radii?.x.some(Boolean) ? radii : undefined;
}

function reliefFor(scope: Scope, stack: Stack, image: FlatImage): Relief | undefined {
  if (image.own || !needsRelief(stack)) return image.own;
  return image.relief ? image.relief() : useRelief(scope, image);
}

/** An image, or without one an empty rectangle, placed in the box. */
export function flatSurface(scope: Scope, stack: Stack, values: SubjectValues, image?: FlatImage): FlatSurface {
  const drawn = image?.pixels.drawn;
  const texture =
    image &&
    (drawn?.raw() ??
      textureOf(scope, image.pixels, { space: image.space, mipmaps: image.mipmaps, nearest: values.crisp }));
  const normalMap = values.normalMap ? useTexture(scope, values.normalMap) : undefined;
  const relief = image && reliefFor(scope, stack, image);
  const radii = radiiOf(stack, values);
  const switches = {
    FLAT: true,
    PICTURE: image,
    DRAWN: drawn,
    PREMULTIPLIED: drawn || (image?.space === 'picture' && !(image.pixels.source instanceof Float32Array)),
    NORMAL_MAP: normalMap,
    ROUNDED: radii,
    PIXELATED: values.crisp,
  };
  const rectangle = new Float32Array(4);
  const placing = scope.follow(() => ({ fit: values.fit, inset: values.inset, placed: values.placed }));
  return {
    header: defines(switches) + IMAGE_AT + CROP_AT + (relief?.glsl ?? ''),
    glsl,
    uniforms: {
      ...relief?.uniforms,
      uRectangle: rectangle,
      ...(texture && { uPicture: texture }),
      ...(drawn && { uDrawnBox: drawn.box }),
      ...(normalMap && { uNormalMap: normalMap }),
      ...(radii && { uRadiiX: radii.x, uRadiiY: radii.y }),
    },
    place: (frame) => placeSubject(rectangle, frame.screenWidth, frame.screenHeight, image?.aspect, placing.current),
  };
}
