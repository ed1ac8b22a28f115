// Shapes that the backgrounds and the presets of `<shader-effect>` both draw. Each text stands alone.
import blobs from './pattern-blobs.glsl';
import caustics from './pattern-caustics.glsl';
import curtain from './pattern-curtain.glsl';
import folds from './pattern-folds.glsl';

/** `addBlob` and `blobSurface`: drops that melt into each other. */
export const blobsGlsl: string = blobs;
/** `caustics`: sunlight under waves. */
export const causticsGlsl: string = caustics;
/** `curtain`: one curtain of an aurora. */
export const curtainGlsl: string = curtain;
/** `folded`: a plane bent by sine waves. */
export const foldsGlsl: string = folds;
