import type { TraceOptions } from '../../bake/trace.js';
import type { Scope } from '../../core/scope.js';
import { withGetters } from '../../core/with-getters.js';
import type { Pixels } from '../../gl/texture.js';
import { aspectOf, useSubjectPixels } from '../../media/subject-pixels.js';
import type { ColorSpace, ImageSource } from '../../params/map.js';
import { usePicturePixels } from '../../picture/drawn-pixels.js';
import type { Picture } from '../../picture/picture.js';
import { imageArtwork } from '../model/extrude/image-artwork.js';
import type { Subject, SubjectValues } from '../subject.js';
import { flatSurface, needsRelief, type FlatImage } from './flat-surface.js';

/** A raster image, a video, a canvas or the picture of a tag elsewhere. */
export function imageSubject(scope: Scope, source: ImageSource, values: SubjectValues): Subject {
  const pixelsIn = (space: ColorSpace): Pixels | undefined => useSubjectPixels(scope, source, space, values);
  const keyCode = () => scope.use('key code', () => import('./key.js'));
  // Nothing is loaded or surveyed for a stack that has no use for the silhouette.
  const figureOf = (pixels?: Pixels) => {
    const code = keyCode();
    return pixels && code?.useFigure(scope, pixels, values.keyColor);
  };
  let routed = false;
  return withGetters(
    {
      kind: 'picture',
      artwork: () => imageArtwork(scope, source),
      surface(stack) {
        // Premultiplied pixels filter without fringes, but lose the precision that a grid's colour levels need.
        const space = stack.coarse ? 'color' : 'picture';
        const pixels = pixelsIn(space);
        const keyed = routed || needsRelief(stack) || typeof values.keyColor !== 'string';
        const ground = keyed ? figureOf(pixels)?.ground : undefined;
        if (!pixels) return;
        const aspect = aspectOf(pixels);
        scope.layout.aspect = aspect;
        if (keyed && !keyCode()) return;
        const image: FlatImage = { pixels, aspect, space, relief: (code) => code.useRelief(scope, image, ground) };
        const surface = flatSurface(scope, stack, values, image);
        return ground ? keyCode()!.onGround(surface, ground) : surface;
      },
    },
    {
      ground: () => figureOf(pixelsIn('picture'))?.ground,
      traceMap: () => {
        routed = true;
        const pixels = pixelsIn('picture');
        const figure = figureOf(pixels);
        if (!pixels || !figure || pixels.live) return undefined;
        return (options: TraceOptions) =>
          scope.use(['route', pixels, figure.ground, options.order, options.fill], async () =>
            (await import('./route.js')).routeOf(pixels, figure, options),
          );
      },
    },
  );
}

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
