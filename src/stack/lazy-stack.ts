// What a tag that can be a layer has of the code for stacks. A background that is alone loads no more of it.
import { Chunk } from '../core/chunk.js';
import type { Scope } from '../core/scope.js';
import type { Picture } from '../picture/picture.js';
import type { EffectNode, UsePage } from './definition.js';
import { layerParams } from './layer-params.js';
import { layersOf } from './plan-tag.js';
import { imageChunk, textChunk } from './subject-chunks.js';

const stackChunk = new Chunk(() => import('./plan-stack.js'));

/** Whether the tags ask for more than the picture that the outermost draws for itself. */
const isStacked = (root: EffectNode): boolean =>
  root.source !== 'own' || layersOf(root).length > 0 || Object.keys(layerParams).some(root.isSet);

/** The chunks for a stack, as far as its tags tell. What a file turns out to need is asked for beside that file. */
export function stackChunksOf(root: EffectNode): Chunk[] {
  const { source } = root;
  if (!isStacked(root)) return [];
  if (source === 'named' || source === 'stand-in') return [stackChunk];
  return [stackChunk, source === 'text' || source === 'content' ? textChunk : imageChunk];
}

/** Plans a tag with its layers. */
export function planStack(root: EffectNode, scope: Scope, usePage: UsePage): Picture | undefined {
  if (isStacked(root)) {
    const page = usePage();
    const code = stackChunk.use(scope);
    return page && code?.planStack(root, scope, page);
  }
  const picture = root.definition.plan(root, scope);
  // A preset may set these too.
  const values = root.valuesOf(layerParams);
  if (!picture || scope.derive(() => values.strength === 1 && !values.mask && !values.minContrast)) return picture;
  const page = usePage();
  const code = stackChunk.use(scope);
  return page && code?.finishOwn(root, scope, page, picture);
}
