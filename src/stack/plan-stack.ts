import { keyText, type KeyPart } from '../core/identity.js';
import { MAX_LAYERS } from '../core/limits.js';
import type { Scope } from '../core/scope.js';
import type { Preset } from '../params/param.js';
import { BLANK, type Picture } from '../picture/picture.js';
import { LIGHT } from '../subjects/model/params.js';
import { surfaceParams } from '../subjects/params.js';
import { withSurroundings, type Subject, type SubjectTag } from '../subjects/subject.js';
import type { Layer } from '../shading/stack.js';
import { useBackgroundLayer } from './background-layer.js';
import { commonParams } from './common-params.js';
import type { EffectNode, Page } from './definition.js';
import { optionsOf } from './layer-options.js';
import { layerParams } from './layer-params.js';
import { planPasses, useMixed, type LayersByKind } from './passes.js';
import { inOwnBox, textOf, useStandIn, useSubject } from './pick-subject.js';
import { layersOf, movesText } from './plan-tag.js';
import { isSurface } from './resolve.js';
import { imageChunk, textChunk } from './subject-chunks.js';
import { surroundingsOf } from './surroundings.js';
import { isLeftOut, useMaps, useStrength, useSurfaceLayer, useBlooms } from './set-up-layers.js';

/** The effects inside a tag, in document order. The layers of a background belong to that background alone. */
const effectsIn = (node: EffectNode): EffectNode[] =>
  layersOf(node).flatMap((layer) => (isSurface(layer.definition) ? [layer, ...effectsIn(layer)] : layer));

/** The light that one of these tags has set, the first counting most. It is live, so a change needs no new plan. */
function lightOf(...nodes: EffectNode[]): Preset {
  const get = (name: string): unknown => (nodes.find((node) => node.isSet(name)) ?? nodes[0]).property(name);
  return Object.defineProperties({}, Object.fromEntries(LIGHT.map((name) => [name, { get: () => get(name) }])));
}

/** A tag that is planned for another's picture has no content of its own on the page. */
const withoutContent = (page: Page): Page => ({ ...page, content: undefined });

function useWrapped(scope: Scope, page: Page, wrapped: EffectNode, tag: SubjectTag): Subject | undefined {
  const [width, height] = wrapped.definition.size ?? [300, 300];
  const given = wrapped.valuesOf(commonParams);
  scope.layout.width = +given.width! || (+given.height! * width) / height || width;
  scope.layout.aspect = (+given.height! && scope.layout.width / +given.height!) || width / height;
  const picture = planStack(wrapped, scope, withoutContent(page));
  return picture && imageChunk.use(scope)?.drawnSubject(scope, picture, tag.values);
}

/** Asks for the layers' maps, so that they travel alongside the subject. */
function fetchMaps(scope: Scope, nodes: EffectNode[]): void {
  for (const node of nodes) {
    const options = optionsOf(node);
    if (options && !node.values.disabled) useMaps(scope, options, (name) => node.values[name]);
  }
}

/** One tag's subject and the effects on it. */
interface StackNodes {
  root: EffectNode;
  nodes: EffectNode[];
  subject: Subject;
  page: Page;
  /** Defaults for a layer: the stand-in's values, or the light of the tag with the subject. */
  inherit(node: EffectNode): Preset | undefined;
  /** Backgrounds fill the box, and not just the subject's shape. */
  covers?: boolean;
  /** What a background that is itself the subject keeps for the words on top of it. */
  minContrast?: number;
}

/** Sets each effect up, and sorts them into backgrounds, materials and filters. */
function useEffects(scope: Scope, { root, nodes, subject, page, inherit, covers = false }: StackNodes): LayersByKind {
  const effects: LayersByKind = { backgrounds: [], materials: [], filters: [] };
  for (const node of nodes) {
    const { definition } = node;
    if (node.values.disabled) continue;
    // This runs before `strength` is read, since a user's shader may have a uniform of that name, which wins.
    const redraw = definition.redraw?.(node, scope);
    if (!redraw && optionsOf(node)) {
      const layer = !isLeftOut(scope, node) && useSurfaceLayer(scope, node, subject, inherit(node));
      if (layer) (definition.kind === 'filter' || layer.setup.grid ? effects.filters : effects.materials).push(layer);
      continue;
    }
    // The root's layers are among `nodes` already.
    let picture: Picture | undefined;
    if (!redraw && !scope.loading) {
      picture = definition.plan(node, scope);
      if (picture && node !== root) picture = withLayers(node, scope, page, picture);
    }
    if (scope.loading || isLeftOut(scope, node)) continue;
    // A standalone effect, such as particles, only adds to the picture.
    if (redraw) {
      const values = node.values as Layer['values'];
      const blooms = useBlooms(scope, node, values);
      effects.filters.push({ redraw, repaints: !!definition.kind, values, blooms, ...useStrength(scope, node) });
    }
    if (picture) effects.backgrounds.push(useBackgroundLayer(scope, node, picture, covers));
  }
  return effects;
}

/** What a tag and the tags that it wraps name as their subject. */
const namedIn = (node: EffectNode): KeyPart[] => [
  ...['src', 'text', 'path', 'shape'].map((name) => node.property(name) as KeyPart),
  ...(node.wrapped ? namedIn(node.wrapped) : []),
];

function planEffects(scope: Scope, stack: StackNodes, wrap: string): Picture | undefined {
  const { root, nodes, page, minContrast } = stack;
  if (nodes.length > MAX_LAYERS)
    throw new Error(`the stack has ${nodes.length} layers, past the limit of ${MAX_LAYERS} layers`);
  const subject = withSurroundings(
    stack.subject,
    surroundingsOf(page, root.css, stack.subject.label || !!minContrast),
    () => keyText([namedIn(root), page.contentName(), scope.files]),
  );
  return planPasses(
    scope,
    subject,
    { ...useEffects(scope, { ...stack, subject }), minContrast },
    wrap,
    root.valuesOf(commonParams).bleed,
  );
}

function subjectTagOf(node: EffectNode, ...defaults: (Preset | undefined)[]): SubjectTag {
  const { element, css, isSet } = node;
  return { element, css, isSet, values: node.valuesOf(surfaceParams, ...defaults) };
}

/** The picture that a tag has drawn for itself, under its layers. */
function withLayers(root: EffectNode, scope: Scope, page: Page, picture: Picture): Picture | undefined {
  const nodes = effectsIn(root);
  const covers = root.definition.kind === 'background';
  const minContrast = (covers && root.valuesOf(layerParams).minContrast) || 0;
  if (!nodes.length && !minContrast) return picture;
  const { values } = inOwnBox(subjectTagOf(root), page, !!root.valuesOf(commonParams).bleed);
  const subject = imageChunk.use(scope)?.drawnSubject(scope, picture, values);
  if (!subject) return;
  const light = lightOf(root);
  return planEffects(scope, { root, nodes, subject, page, inherit: () => light, covers, minContrast }, values.wrap);
}

/** Takes the picture that a tag has drawn for itself. A background's own strength fades it. */
export function finishOwn(root: EffectNode, scope: Scope, page: Page, own: Picture): Picture | undefined {
  let picture = own;
  if (root.definition.planStack) {
    const { strength, mask, partial } = useStrength(scope, root);
    if (partial) picture = useMixed(scope, BLANK, picture, { strength, mask });
  }
  return withLayers(root, scope, page, picture);
}

/** A tag that is the first effect on a subject. */
function planOnSubject(root: EffectNode, scope: Scope, page: Page): Picture | undefined {
  const holder = root.holder ?? root;
  const nodes = [root, ...effectsIn(root)];
  const standIn = root.source === 'stand-in' ? useStandIn(scope, holder) : undefined;
  const light = lightOf(holder, root);
  const isSet = (name: string): boolean => holder.isSet(name) || (LIGHT.includes(name) && root.isSet(name));
  const own = { ...subjectTagOf(holder, standIn, holder === root ? undefined : light), isSet };
  const tag = inOwnBox(own, page, !!root.valuesOf(commonParams).bleed);
  const inherit = (node: EffectNode) => (node === holder && holder === root ? standIn : light);
  const mover = nodes.find(movesText);
  const text = mover && !holder.wrapped && !scope.loading && !tag.values.extrude && textOf(scope, page, tag);
  if (text) {
    const others = nodes.filter((node) => !node.definition.moveText && !node.values.disabled);
    const planOthers = (each: Scope, subject: Subject): Picture | undefined =>
      planEffects(each, { root, nodes: others, subject, page, inherit }, tag.values.wrap);
    const values = mover.valuesWith(inherit(mover));
    return textChunk
      .use(scope)
      ?.planMovingText(scope, { ...mover, values }, text, page.document, tag, others.length ? planOthers : undefined);
  }
  const subject = holder.wrapped
    ? useWrapped(scope, page, holder.wrapped, tag)
    : !scope.loading && useSubject(scope, page, tag);
  if (!subject) return void fetchMaps(scope, nodes);
  return planEffects(scope, { root, nodes, subject, page, inherit }, tag.values.wrap);
}

/** Plans a tag with its layers. */
export function planStack(root: EffectNode, scope: Scope, page: Page): Picture | undefined {
  if (root.source !== 'own') return planOnSubject(root, scope, page);
  const picture = root.definition.plan(root, scope);
  return picture && finishOwn(root, scope, page, picture);
}
