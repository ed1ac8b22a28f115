// The code for flat subjects. A page with only models or lone backgrounds loads none of it.
import { Chunk } from '../core/chunk.js';
import type { EffectNode } from './definition.js';
import { layerParams } from './layer-params.js';
import { layersOf } from './plan-tag.js';

/** Images, videos, whole elements, and what another tag has drawn. */
export const imageChunk = new Chunk(() => import('./image-subjects.js'));

/** Text and boxes. */
export const textChunk = new Chunk(() => import('./text-subjects.js'));

/** The chunk for a stack's subject, where the tags tell. What a file needs is asked for beside that file. */
export function subjectChunkOf(root: EffectNode): Chunk | undefined {
  const { source } = root;
  if (source === 'text' || source === 'content') return textChunk;
  if (source === 'named' || source === 'stand-in') return;
  const isAlone = source === 'own' && !layersOf(root).length && !root.valuesOf(layerParams).minContrast;
  return isAlone ? undefined : imageChunk;
}
