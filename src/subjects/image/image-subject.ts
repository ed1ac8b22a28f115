import type { Figure } from '../../bake/figure.js';
import type { TraceOptions } from '../../bake/trace.js';
import type { Scope } from '../../core/scope.js';
import { withGetters } from '../../core/with-getters.js';
import type { Pixels } from '../../gl/texture.js';
import { aspectOf, useSubjectPixels } from '../../media/subject-pixels.js';
import { isWideImage, mayBeWide } from '../../media/wide-gamut.js';
import type { ColorSpace, ImageSource, RawImage } from '../../params/map.js';
import { usePicturePixels } from '../../picture/drawn-pixels.js';
import type { Picture } from '../../picture/picture.js';
import type { Stack } from '../../shading/stack.js';
import type { FlatSurface } from '../../shading/surface-pass.js';
import { emptyTraits } from '../../shading/traits.js';
import { imageArtwork } from '../model/extrude/image-artwork.js';
import type { Subject, SubjectValues } from '../subject.js';
import { flatSurface, needsRelief } from './flat-surface.js';
import { onGround, useFigure } from './key.js';
import { useRelief } from './relief.js';

/** A raster image, a video, a canvas or the picture of a tag elsewhere. */
export function imageSubject(scope: Scope, source: ImageSource, values: SubjectValues): Subject {
  const pixelsIn = (space: ColorSpace): Pixels | undefined => useSubjectPixels(scope, source, space, values);
  const figureOf = (pixels?: Pixels): Figure | undefined => pixels && useFigure(scope, pixels, values.keyColor);

  function surface(stack: Stack): FlatSurface | undefined {
    // Premultiplied pixels filter without fringes, but lose the precision that a grid's colour levels need.
    const space = stack.coarse ? 'color' : 'picture';
    const pixels = pixelsIn(space);
    if (!pixels) return;
    const keyed = needsRelief(stack) || typeof values.keyColor !== 'string';
    const ground = keyed ? figureOf(pixels)?.ground : undefined;
    // A ground that is keyed out was surveyed in sRGB.
    scope.layout.wideGamut ||= !ground && mayBeWide(scope) && isWideImage(scope, pixels);
    const aspect = aspectOf(pixels);
    scope.layout.aspect = aspect;
    const relief = () => useRelief(scope, { pixels, aspect }, ground);
    const whole = flatSurface(scope, stack, values, { pixels, aspect, space, relief });
    return ground ? onGround(whole, ground) : whole;
  }

  function traceMap(options: TraceOptions): RawImage | undefined {
    const pixels = pixelsIn('picture');
    const figure = figureOf(pixels);
    if (!pixels || !figure) return;
    return scope.use(['route', pixels, figure.ground, options.order, options.fill], async () =>
      (await import('./route.js')).routeOf(pixels, figure, options),
    );
  }

  function hasSilhouette(): boolean {
    const pixels = pixelsIn('picture');
    return !!figureOf(pixels) && !pixels?.live;
  }

  // Two traits take a survey of the pixels, which a stack that never asks is spared. Asking changes nothing that is drawn.
  return withGetters(
    { ...emptyTraits(scope.size), fillsBox: true, artwork: () => imageArtwork(scope, source), surface, traceMap },
    { silhouette: hasSilhouette, ground: () => figureOf(pixelsIn('picture'))?.ground },
  );
}

/** A picture of the same plan, such as a background's. It fills the box. */
export const drawnSubject = (scope: Scope, picture: Picture, values: SubjectValues): Subject => ({
  ...emptyTraits(scope.size),
  fillsBox: true,
  plain: picture,
  surface(stack) {
    const pixels = usePicturePixels(scope, picture, { mipmaps: needsRelief(stack) });
    return { ...flatSurface(scope, stack, values, { pixels, space: 'picture' }), shows: picture };
  },
});

/** No subject: the layers' maps fill the box, and the first of them gives it its shape. */
export const emptySubject = (scope: Scope, values: SubjectValues): Subject => ({
  ...emptyTraits(scope.size),
  surface(stack) {
    const first = stack.layers
      .flatMap((layer) => layer.maps)
      .find(({ texture, param }) => texture && param.kind === 'map')?.texture!.pixels;
    if (first && first.height > 1) scope.layout.aspect = first.width / first.height;
    return flatSurface(scope, stack, values);
  },
});
