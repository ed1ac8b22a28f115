// A lazy chunk: a flat subject as a solid.
import type { Scope } from '../../../core/scope.js';
import { useLatest } from '../../../core/use-latest.js';
import { sideLimit } from '../../../gl/side-limit.js';
import { createContext } from '../../../media/vector.js';
import type { Artwork } from '../../subject.js';
import { measure } from '../extent.js';
import type { ShownModel } from '../model-picture.js';
import type { Material, Model } from '../model.js';
import { weldModel } from '../smooth-normals.js';
import { traceFace } from './outline.js';
import { spreadColors } from './paint.js';
import { buildSolid } from './solid.js';

/** The outline is traced from a picture of about this many texels. It is found to a fraction of one. */
const TRACED_TEXELS = 2 ** 19;
const PAINTED_TEXELS = 2 ** 20;
const LONGEST_SIDE = 4096;
/** The bevel's width, as a share of the side of a square with the picture's area. */
const BEVEL = 0.014;
/** A glossy plastic. Without reflections, black ink would be a mere silhouette. */
const MATERIAL: Material = { name: 'extrusion', roughness: 0.32, ior: 1.65 };

async function pixelsOf(artwork: Artwork, texels: number): Promise<ImageData> {
  const { aspect } = artwork;
  const long = sideLimit(Math.min(Math.sqrt(texels * Math.max(aspect, 1 / aspect)), LONGEST_SIDE));
  const [width, height] = [long * Math.min(aspect, 1), long / Math.max(aspect, 1)].map(Math.ceil);
  const context = createContext(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(await artwork.rasterize(width, height), 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** `depth` is a share of the longer side. A new colour traces nothing again, and neither does a new depth. */
export function useExtrusion(scope: Scope, artwork: Artwork, depth: number): ShownModel | undefined {
  const face = useLatest(scope, 'traced face', ['traced face', artwork.shape], async () => {
    const pixels = await pixelsOf(artwork, TRACED_TEXELS);
    const { width, height } = pixels;
    return { width, height, polygons: await traceFace(pixels, BEVEL * Math.sqrt(width * height)) };
  });
  const image = useLatest(scope, 'solid paint', ['solid paint', artwork.paint], () =>
    pixelsOf(artwork, PAINTED_TEXELS).then(spreadColors),
  );
  const model =
    face &&
    useLatest(scope, 'solid', ['solid', face, depth], async (): Promise<Model> => {
      const made = {
        parts: [{ mesh: await buildSolid(face.polygons, face, depth), material: MATERIAL }],
        lighting: 'physical' as const,
      };
      // With these done, a plan waits for nothing more, so a depth that keeps changing keeps showing.
      await Promise.all([measure(made), weldModel(made)]);
      return made;
    });
  return (
    model &&
    image && { model, kind: 'extrusion', material: { ...MATERIAL, colorTexture: { image, wrap: ['clamp', 'clamp'] } } }
  );
}
