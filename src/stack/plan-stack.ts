import { MAX_LAYERS } from '../core/limits.js';
import type { Scope } from '../core/scope.js';
import type { Preset } from '../params/param.js';
import { BLANK, type Picture } from '../picture/picture.js';
import { LIGHT } from '../subjects/model/params.js';
import { surfaceParams } from '../subjects/params.js';
import type { Subject, SubjectTag } from '../subjects/subject.js';
import { commonParams } from './common-params.js';
import { isSurface, type EffectNode } from './definition.js';
import { optionsOf } from './layer-options.js';
import { planPasses, useMixed, type Effects } from './passes.js';
import { useImageCode, useStandIn, useSubject } from './pick-subject.js';
import { layersOf } from './plan-tag.js';
import { isLeftOut, useMaps, useStrength, useSurfaceLayer } from './set-up-layers.js';

/** The effects inside a tag, in document order. The layers of a background belong to that background alone. */
const effectsIn = (node: EffectNode): EffectNode[] =>
  layersOf(node).flatMap((layer) => (isSurface(layer.definition) ? [layer, ...effectsIn(layer)] : layer));

/** The innermost of the tags that are fused into one stack: the one that gives the subject. */
const holderOf = (node: EffectNode): EffectNode =>
  node.wrapped && node.layers.includes(node.wrapped) ? holderOf(node.wrapped) : node;

/** The light that one of these tags has set, the first counting most. It is live, so a change needs no new plan. */
function lightOf(...nodes: EffectNode[]): Preset {
  const get = (name: string): unknown =>
    ((nodes.find((node) => node.isSet(name)) ?? nodes[0]).element as unknown as Preset)[name];
  return Object.defineProperties({}, Object.fromEntries(LIGHT.map((name) => [name, { get: () => get(name) }])));
}

function useWrapped(scope: Scope, wrapped: EffectNode, tag: SubjectTag): Subject | undefined {
  const [width, height] = wrapped.definition.size ?? [300, 300];
  const given = wrapped.valuesOf(commonParams);
  scope.layout.width = +given.width! || (+given.height! * width) / height || width;
  scope.layout.aspect = (+given.height! && scope.layout.width / +given.height!) || width / height;
  const picture = planStack(wrapped, scope);
  const code = useImageCode(scope);
  return picture && code?.drawnSubject(scope, picture, tag.values);
}

const useBackgroundCode = (scope: Scope) => scope.use('background layer code', () => import('./background-layer.js'));

/** Asks for what the layers will need, so that it travels alongside the subject. */
function fetchAhead(scope: Scope, nodes: EffectNode[]): void {
  for (const node of nodes) {
    const options = optionsOf(node);
    if (node.definition.kind === 'background') useBackgroundCode(scope);
    if (!options || node.values.disabled) continue;
    useMaps(scope, options, (name) => node.values[name]);
    if (node.valuesOf(surfaceParams).bloom) scope.use('bloom code', () => import('../picture/bloom.js'));
  }
}

/** One tag's subject and the effects on it. */
interface Stacked {
  root: EffectNode;
  nodes: EffectNode[];
  subject: Subject;
  /** Defaults for a layer: the stand-in's values, or the light of the tag with the subject. */
  inherit?(node: EffectNode): Preset | undefined;
  /** Backgrounds fill the box, and not just the subject's shape. */
  covers?: boolean;
}

/** Sets each effect up, and sorts them into backgrounds, materials and filters. */
function useEffects(scope: Scope, { root, nodes, subject, inherit, covers = false }: Stacked): Effects {
  const effects: Effects = { backgrounds: [], materials: [], filters: [] };
  for (const node of nodes) {
    const { definition } = node;
    if (node.values.disabled) continue;
    if (isSurface(definition)) {
      const layer = !isLeftOut(scope, node) && useSurfaceLayer(scope, node, subject, inherit?.(node));
      if (layer) (definition.kind === 'filter' || layer.setup.grid ? effects.filters : effects.materials).push(layer);
      continue;
    }
    // Its plan comes first, because that may claim the name `strength`. The root's layers are among `nodes` already.
    const redraw = definition.redraw?.(node, scope);
    const waits = redraw || scope.loading;
    const picture = waits ? undefined : node === root ? definition.plan(node, scope) : planOwn(node, scope, false);
    const code = redraw ? undefined : useBackgroundCode(scope);
    if (scope.loading || isLeftOut(scope, node)) continue;
    if (redraw) effects.filters.push({ redraw, ...useStrength(scope, node) });
    if (code && picture) effects.backgrounds.push(code.useBackgroundLayer(scope, node, picture, covers));
  }
  return effects;
}

function planEffects(scope: Scope, stacked: Stacked, wrap: string): Picture | undefined {
  const { root, nodes, subject } = stacked;
  if (nodes.length > MAX_LAYERS)
    throw new Error(`the stack has ${nodes.length} layers, past the limit of ${MAX_LAYERS} layers`);
  return planPasses(scope, subject, useEffects(scope, stacked), wrap, root.valuesOf(commonParams).bleed);
}

/** A tag that draws for itself, under its layers. Unless `faded` is off, a background's own strength applies. */
function planOwn(root: EffectNode, scope: Scope, faded: boolean): Picture | undefined {
  const { definition } = root;
  let picture = definition.plan(root, scope);
  if (picture && faded && definition.planStack) {
    const { strength, mask, partial } = useStrength(scope, root);
    if (partial) picture = useMixed(scope, BLANK, picture, { strength, mask });
  }
  const nodes = effectsIn(root);
  const code = nodes.length ? useImageCode(scope) : undefined;
  if (!picture || !nodes.length) return picture;
  if (!code) return void fetchAhead(scope, nodes);
  const values = root.valuesOf(surfaceParams);
  const subject = code.drawnSubject(scope, picture, values);
  const light = lightOf(root);
  return planEffects(
    scope,
    { root, nodes, subject, inherit: () => light, covers: definition.kind === 'background' },
    values.wrap,
  );
}

/** A tag that is the first effect on a subject. */
function planOnSubject(root: EffectNode, scope: Scope): Picture | undefined {
  const holder = holderOf(root);
  const nodes = [root, ...effectsIn(root)];
  const standIn = useStandIn(scope, holder);
  const light = lightOf(holder, root);
  const values = holder.valuesOf(surfaceParams, standIn, holder === root ? undefined : light);
  const isSet = (name: string): boolean => holder.isSet(name) || (LIGHT.includes(name) && root.isSet(name));
  const tag: SubjectTag = { element: holder.element, values, css: holder.css, isSet };
  const subject = holder.wrapped ? useWrapped(scope, holder.wrapped, tag) : !scope.loading && useSubject(scope, tag);
  if (!subject) return void fetchAhead(scope, nodes);
  const inherit = (node: EffectNode) => (node === holder && holder === root ? standIn : light);
  return planEffects(scope, { root, nodes, subject, inherit }, values.wrap);
}

/** Plans a tag with its layers. */
export function planStack(root: EffectNode, scope: Scope): Picture | undefined {
  const { definition, element } = root;
  const onSubject =
    isSurface(definition) || definition.joins?.(element) || (scope.layout.content && element === scope.element);
  return onSubject ? planOnSubject(root, scope) : planOwn(root, scope, true);
}
