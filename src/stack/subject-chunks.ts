// The code for flat subjects. A page with only models or lone backgrounds loads none of it.
import { Chunk } from '../core/chunk.js';

/** Images, videos, whole elements, and what another tag has drawn. */
export const imageChunk = new Chunk(() => import('./image-subjects.js'));

/** Text and boxes. */
export const textChunk = new Chunk(() => import('./text-subjects.js'));
