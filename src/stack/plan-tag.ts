import { Chunk } from '../core/chunk.js';
import type { Scope } from '../core/scope.js';
import type { Params } from '../params/param.js';
import { combine, withinBleed, type Picture } from '../picture/picture.js';
import { commonParams } from './common-params.js';
import type { Definition, EffectNode, StackOutcome, UsePage } from './definition.js';

const crossFadeChunk = new Chunk(() => import('../picture/cross-fade.js'));

/** A tag's layers, and those of its family inside it. */
export const layersOf = (node: EffectNode): EffectNode[] => [...node.layers, ...node.children.flatMap(layersOf)];

export const movesText = (node: EffectNode): boolean => !!node.definition.moveText && !node.values.disabled;

/** Whether a tag or any of its layers does. */
export const stackMovesText = (node: EffectNode): boolean => movesText(node) || layersOf(node).some(stackMovesText);

/**
 * Reads each overridable row, so that a bad value gets its warning even if nothing uses it. This follows the plan,
 * because a shader's uniform may have taken the row's name, and then has other values.
 */
function checkShared(scope: Scope, node: EffectNode): void {
  const table = { ...commonParams, ...node.definition.params } as Params;
  const values = node.valuesOf(table);
  for (const name in table) if (table[name].overridable) scope.follow(() => values[name]);
  for (const layer of node.layers) checkShared(scope, layer);
}

/** A standalone effect has no code for stacks, so it takes that of a layer inside it. */
const stackDefinitionOf = (node: EffectNode): Definition | undefined =>
  [node, ...layersOf(node)].find(({ definition }) => definition.planStack)?.definition;

function hasPeriod(node: EffectNode, scope: Scope): boolean {
  const common = node.valuesOf(commonParams);
  return !!scope.owner.period || scope.derive(() => common.period > 0);
}

/** `undefined` for a standalone effect with no layer, which takes no subject. */
export const stackOutcomeOf = (node: EffectNode): StackOutcome | undefined =>
  stackDefinitionOf(node)?.outcomeOf?.(node);

const chunksToStack = (node: EffectNode): Chunk[] => stackDefinitionOf(node)?.stackChunksOf?.(node) ?? [];

/** Whether `planTag()` will plan a stack, which asks about the page. Its code can then be loaded beforehand. */
export const asksAboutPage = (node: EffectNode): boolean => chunksToStack(node).length > 0;

/** The chunks that `planTag()` needs. It parses no value, as a shader's uniform may yet take a shared row's name. */
export const chunksToPlan = (node: EffectNode, scope: Scope): Chunk[] => [
  ...chunksToStack(node),
  ...(scope.owner.period || node.isSet('period') ? [crossFadeChunk] : []),
];

/** The picture of a tag with all that is part of it. */
export function planTag(node: EffectNode, scope: Scope, usePage: UsePage): Picture | undefined {
  const planStack = stackDefinitionOf(node)?.planStack;
  const planIn = (each: Scope): Picture | undefined =>
    planStack ? planStack(node, each, usePage) : node.definition.plan(node, each);
  let picture = planIn(scope);
  const { bleed } = node.valuesOf(commonParams);
  if (picture && hasPeriod(node, scope)) picture = crossFadeChunk.use(scope)?.closeLoop(scope, picture, planIn);
  if (!scope.loading) checkShared(scope, node);
  if (!picture || bleed === null) return picture;
  return combine([picture], { draw: withinBleed(picture).draw, bleed, maxPixelRatio: picture.maxPixelRatio });
}
