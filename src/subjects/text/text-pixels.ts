// What a text's surface reads as textures.
import { withGetters } from '../../core/with-getters.js';
import { sideLimit } from '../../gl/side-limit.js';
import type { Pixels } from '../../gl/texture.js';
import { drawLettering } from './draw-lettering.js';
import { routeOf, scratchOf, type Lettering } from './lettering.js';

const PICTURE_TEXELS = 2 ** 24;

/** Stands for the picture that the shared canvas holds. */
let painted: symbol | undefined;

/** The picture is drawn when it is uploaded, on a canvas that all text shares, so only the GPU keeps a copy. */
export function pixelsOf(lettering: Lettering, [across, down]: number[], owner: Document): Pixels {
  const side = Math.max(across, down);
  const scale = sideLimit(side * Math.min(1, Math.sqrt(PICTURE_TEXELS / (across * down)))) / side;
  const [width, height] = [across, down].map((length) => Math.max(1, Math.round(length * scale)));
  const context = scratchOf(owner);
  const own = Symbol();
  return withGetters(
    { width, height },
    {
      source: () => {
        if (painted !== own) {
          Object.assign(context.canvas, { width, height });
          drawLettering(context, lettering);
        }
        painted = own;
        return context.canvas;
      },
    },
  );
}

/** The map of along.glsl. */
export function linesOf(lettering: Lettering): Pixels {
  const { width, height, vertical, scale } = lettering;
  const [along, across] = vertical ? [height, width] : [width, height];
  const count = Math.min(1024, Math.ceil(across / scale));
  const lineAt = routeOf(lettering);
  const source = new Float32Array(4 * count);
  for (let i = 0; i < count; i++) {
    const { start, end, before, after } = lineAt(((i + 0.5) * across) / count);
    const slope = (after - before) / (end - start || 1);
    source.set([before - start * slope, slope * along, before, after], 4 * i);
  }
  return { width: count, height: 1, source };
}
