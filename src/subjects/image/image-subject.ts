import type { Scope } from '../../core/scope.js';
import { usePixels } from '../../media/pixels.js';
import type { ImageSource } from '../../params/map.js';
import { usePicturePixels } from '../../picture/drawn-pixels.js';
import type { Picture } from '../../picture/picture.js';
import type { Subject, SubjectValues } from '../subject.js';
import { flatSurface, needsRelief } from './flat-surface.js';

/** A raster image, a video, a canvas or the picture of a tag elsewhere. */
export const imageSubject = (scope: Scope, source: ImageSource, values: SubjectValues): Subject => ({
  kind: 'picture',
  surface(stack) {
    // Premultiplied pixels filter without fringes, but lose the precision that a grid's colour levels need.
    const space = stack.coarse ? 'color' : 'picture';
    const pixels = usePixels(scope, source, space);
    if (!pixels) return;
    const aspect = (scope.layout.aspect = pixels.width / pixels.height);
    return flatSurface(scope, stack, values, { pixels, aspect, space });
  },
});

/** A picture of the same plan, such as a background's. It fills the box. */
export const drawnSubject = (scope: Scope, picture: Picture, values: SubjectValues): Subject => ({
  kind: 'picture',
  plain: picture,
  surface(stack) {
    const pixels = usePicturePixels(scope, picture, { mipmaps: needsRelief(stack) });
    return { ...flatSurface(scope, stack, values, { pixels, space: 'picture' }), shows: picture };
  },
});

/** No subject: the layers' maps fill the box, and the first of them gives it its shape. */
export const emptySubject = (scope: Scope, values: SubjectValues): Subject => ({
  kind: 'none',
  surface(stack) {
    const first = stack.layers
      .flatMap((layer) => layer.maps)
      .find(({ texture, param }) => texture && param.kind === 'map')?.texture!.pixels;
    if (first && first.height > 1) scope.layout.aspect = first.width / first.height;
    return flatSurface(scope, stack, values);
  },
});
