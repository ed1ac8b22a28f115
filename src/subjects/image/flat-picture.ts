import { textureOf, usePixels, useTexture } from '../../media/pixels.js';
import type { Pixels } from '../../gl/texture.js';
import type { ImageSource } from '../../params/map.js';
import { usePass } from '../../picture/pass.js';
import type { Scope } from '../../core/scope.js';
import { defines } from '../../shading/defines.js';
import { placeSubject } from './fit.js';
import flat from './flat.glsl';
import { composeMaterial } from '../../shading/stack-shader.js';
import type { Stack } from '../../stack/stack.js';
import type { Body, Subject, SubjectValues } from '../../stack/pick-subject.js';

export interface FlatPicture {
  pixels: Pixels;
  /** Width over height. */
  aspect: number;
  /** `color` has straight alpha and `picture` is premultiplied. */
  space: 'color' | 'picture';
}

/** Draws a picture, or without one an empty rectangle, under a stack. */
export function flatBody(
  scope: Scope,
  picture: FlatPicture | undefined,
  stack: Stack,
  values: SubjectValues,
  finish: boolean,
): Body | undefined {
  const texture = picture && textureOf(scope, picture.pixels, { space: picture.space });
  const normalMap = values.normalMap ? useTexture(scope, values.normalMap) : undefined;
  const relief =
    picture &&
    stack.layers.some(({ setup }) => setup.relief) &&
    scope.use('relief code', () => import('./relief.js'))?.useRelief(scope, picture);
  const material = composeMaterial(scope, stack, 'src', 3);
  if (!material) return;
  const switches = {
    FLAT: true,
    PICTURE: picture,
    PREMULTIPLIED: picture?.space === 'picture' && !(picture.pixels.source instanceof Float32Array),
    MOVED: material.movesBase,
    NORMAL_MAP: normalMap,
    FINISH: finish,
    GLOW: stack.bloom,
  };
  const [rectangle, shotValues] = [new Float32Array(4), new Float32Array(4)];
  const pass = usePass(scope, {
    fragment: defines(switches) + (relief ? relief.glsl : '') + material.fragment + flat,
    uniforms: {
      ...material.uniforms,
      uRectangle: rectangle,
      uShot: shotValues,
      uPicture: texture!,
      uNormalMap: normalMap!,
      ...(relief && { uRelief: textureOf(scope, relief.pixels) }),
    },
  });
  return {
    draw(to, frame, shot) {
      placeSubject(rectangle, frame.width, frame.height, picture?.aspect, values);
      shotValues[0] = shot.width;
      shotValues[1] = shot.height;
      // A grid cell shows the one screen pixel at its centre, not the average of all that it covers.
      shotValues[2] = shot.coarse ? shot.width / frame.width : 1;
      shotValues[3] = +shot.glow;
      pass(to);
    },
  };
}

export function pictureSubject(scope: Scope, source: ImageSource): Subject {
  return {
    kind: 'picture',
    body(stack, values, finish) {
      // Premultiplied pixels filter without fringes, but lose the precision that a grid's colour levels need.
      const space = stack.grid ? 'color' : 'picture';
      const pixels = usePixels(scope, source, space);
      if (!pixels) return;
      const aspect = (scope.layout.aspect = pixels.width / pixels.height);
      return flatBody(scope, { pixels, aspect, space }, stack, values, finish);
    },
  };
}

/** No subject: the layers' maps fill the box, and the first of them gives it its shape. */
export function emptySubject(scope: Scope): Subject {
  return {
    kind: 'none',
    body(stack, values, finish) {
      const first = stack.layers
        .flatMap((layer) => layer.maps)
        .find(({ texture, param }) => texture && param.kind === 'map')?.texture!.pixels;
      if (first && first.height > 1) scope.layout.aspect = first.width / first.height;
      return flatBody(scope, undefined, stack, values, finish);
    },
  };
}
