import { MAX_LAYERS } from '../core/limits.js';
import type { Scope } from '../core/scope.js';
import type { Preset } from '../params/param.js';
import { mixPictures } from '../picture/mix.js';
import { BLANK, type Picture } from '../picture/picture.js';
import type { Layer } from '../shading/stack.js';
import { arrangeFallback } from '../subjects/fallback.js';
import { drawnSubject } from '../subjects/image/image-subject.js';
import { LIGHT } from '../subjects/model/params.js';
import { surfaceParams } from '../subjects/params.js';
import type { Subject, SubjectTag } from '../subjects/subject.js';
import { commonParams } from './common-params.js';
import { isSurface, type EffectNode } from './definition.js';
import { optionsOf } from './layer-options.js';
import { planPasses, type Effects } from './passes.js';
import { hasSubject, useSubject } from './pick-subject.js';
import { layersOf } from './plan-tag.js';
import { isLeftOut, mapParams, useBackgroundLayer, useMaps, useStrength, useSurfaceLayer } from './set-up-layers.js';

/** The effects inside a tag, in document order. The layers of a background belong to that background alone. */
const effectsIn = (node: EffectNode): EffectNode[] =>
  layersOf(node).flatMap((layer) => (isSurface(layer.definition) ? [layer, ...effectsIn(layer)] : layer));

/** The innermost of the surface tags that are wrapped round one another: the one that gives the subject. */
const holderOf = (node: EffectNode): EffectNode =>
  node.wrapped && isSurface(node.wrapped.definition) ? holderOf(node.wrapped) : node;

function paintsItself(node: EffectNode): boolean {
  const options = optionsOf(node);
  return !!options?.drawsAlone && mapParams(options).some(([name, { kind }]) => kind === 'map' && node.values[name]);
}

/** The values that stand in for a subject; `undefined` when there is a subject, or while they load. */
function useStandIn(scope: Scope, holder: EffectNode, effects: EffectNode[]): Preset | undefined {
  const options = optionsOf(holder);
  if (!options || holder.wrapped || hasSubject(holder.element, holder.valuesOf(surfaceParams))) return;
  if (effects.some(paintsItself)) return;
  const { standIn = () => ({ shape: 'sphere' }) } = options;
  const preset = holder.values.preset as string | null;
  return scope.use(['stand-in', options, preset], async () => standIn(preset));
}

/** The light that one of these tags has set, the first counting most. It is live, so a change needs no new plan. */
function lightOf(...nodes: EffectNode[]): Preset {
  const get = (name: string): unknown =>
    ((nodes.find((node) => node.isSet(name)) ?? nodes[0]).element as unknown as Preset)[name];
  return Object.defineProperties({}, Object.fromEntries(LIGHT.map((name) => [name, { get: () => get(name) }])));
}

/** The picture of a tag that draws for itself, without its layers. */
function ownPicture(scope: Scope, node: EffectNode, faded: boolean): Picture | undefined {
  const picture = node.definition.plan(node, scope);
  if (!picture || !faded || !node.definition.planStack) return picture;
  const { strength, mask, partial } = useStrength(scope, node);
  return partial ? mixPictures(scope, BLANK, picture, strength, mask) : picture;
}

function useWrapped(scope: Scope, wrapped: EffectNode, tag: SubjectTag): Subject | undefined {
  const [width, height] = wrapped.definition.size ?? [300, 300];
  const given = wrapped.valuesOf(commonParams);
  scope.layout.width = +given.width! || (+given.height! * width) / height || width;
  scope.layout.aspect = (+given.height! && scope.layout.width / +given.height!) || width / height;
  const picture = planStack(wrapped, scope);
  return picture && drawnSubject(scope, picture, tag.values);
}

/** Sets each effect up, and sorts them into backgrounds, materials and filters. */
function useEffects(
  scope: Scope,
  nodes: EffectNode[],
  subject: Subject,
  inherit: (node: EffectNode) => Preset | undefined,
  covers: boolean,
): Effects {
  const effects: Effects = { backgrounds: [], materials: [], filters: [] };
  for (const node of nodes) {
    const { kind } = node.definition;
    if (node.values.disabled) continue;
    if (isSurface(node.definition)) {
      const layer: Layer | undefined = isLeftOut(scope, node)
        ? undefined
        : useSurfaceLayer(scope, node, subject, inherit(node));
      if (!layer) continue;
      (kind === 'filter' || layer.setup.grid ? effects.filters : effects.materials).push(layer);
      continue;
    }
    // Its plan comes first, because that may claim the name `strength`.
    const redraw = node.definition.redraw?.(node, scope);
    const picture = redraw || scope.loading ? undefined : planStack(node, scope, false);
    if (scope.loading || isLeftOut(scope, node)) continue;
    if (redraw) effects.filters.push({ redraw, ...useStrength(scope, node) });
    else if (picture) effects.backgrounds.push(useBackgroundLayer(scope, node, picture, covers));
  }
  return effects;
}

/** Plans a tag with its layers. Unless `faded` is off, a background's own strength applies to its picture. */
export function planStack(root: EffectNode, scope: Scope, faded = true): Picture | undefined {
  const { definition, element } = root;
  const holder = holderOf(root);
  const onContent = isSurface(definition) || !!definition.joins?.(element);
  const nodes = onContent ? [root, ...effectsIn(root)] : effectsIn(root);
  if (nodes.length > MAX_LAYERS)
    throw new Error(`the stack has ${nodes.length} layers, past the limit of ${MAX_LAYERS} layers`);
  const own = onContent ? undefined : ownPicture(scope, root, faded);
  if (!onContent && !(own && nodes.length)) return own;

  scope.layout.arrange = arrangeFallback;
  const standIn = useStandIn(scope, holder, nodes);
  const light = lightOf(holder, root);
  const values = holder.valuesOf(surfaceParams, standIn, holder === root ? undefined : light);
  const tag: SubjectTag = { element: holder.element, values, css: holder.css, isSet: holder.isSet };
  const subject = own
    ? drawnSubject(scope, own, values)
    : holder.wrapped
      ? useWrapped(scope, holder.wrapped, tag)
      : !scope.loading && useSubject(scope, tag);
  if (!subject) {
    for (const node of nodes) {
      if (optionsOf(node) && !node.values.disabled) useMaps(scope, optionsOf(node)!, (name) => node.values[name]);
    }
    return;
  }
  const inherit = (node: EffectNode) => (node === holder && holder === root ? standIn : light);
  const effects = useEffects(scope, nodes, subject, inherit, !!own && definition.kind === 'background');
  return planPasses(scope, subject, effects, values.wrap, root.valuesOf(commonParams).bleed);
}
