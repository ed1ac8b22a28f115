import type { MutableFrame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import { combine, withinBleed, type Picture } from '../picture/picture.js';
import { commonParams } from './common-params.js';
import type { EffectNode } from './definition.js';

/** A tag's layers, and those of its family inside it. */
export const layersOf = (node: EffectNode): EffectNode[] => [...node.layers, ...node.children.flatMap(layersOf)];

/** The picture of a tag with all that is part of it. */
export function planTag(node: EffectNode, scope: Scope): Picture | undefined {
  const common = node.valuesOf(commonParams);
  const period = { current: 0 };
  scope.steps.push((frame) => ((frame as MutableFrame).period = period.current));
  const plan = [node, ...layersOf(node)].find(({ definition }) => definition.planStack)?.definition.planStack;
  const picture = (plan ?? node.definition.plan)(node, scope);
  scope.follow(() => (period.current = common.period));
  const { bleed } = common;
  if (!picture || bleed === null) return picture;
  return combine([picture], { draw: withinBleed(picture).draw, bleed, maxPixelRatio: picture.maxPixelRatio });
}
