import { keyText } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { signals } from '../core/signals.js';
import { withGetters } from '../core/with-getters.js';
import { useTexture } from '../media/pixels.js';
import { isMap, type ImageSource, type MapParam } from '../params/map.js';
import type { Preset } from '../params/param.js';
import { isEmptyList } from '../shading/declare-layers.js';
import type { Layer, LayerMap, LayerSetup } from '../shading/stack.js';
import { readLayerCode } from '../shading/stages.js';
import { typeOfValue } from '../shading/uniforms.js';
import { surfaceParams } from '../subjects/params.js';
import type { Subject } from '../subjects/subject.js';
import { reachesWords } from './contrast.js';
import type { EffectNode } from './definition.js';
import { codeOf, optionsOf, type LayerOptions } from './layer-options.js';
import { layerParams } from './layer-params.js';

type TagValues = Parameters<NonNullable<LayerOptions['setup']>>[0];

export type Strength = Pick<Layer, 'strength' | 'mask' | 'partial' | 'minContrast'>;

const mapParams = ({ params }: LayerOptions): [string, MapParam][] =>
  Object.entries(params).filter((entry): entry is [string, MapParam] => isMap(entry[1]));

/** The textures of a layer's maps. Calling it early has their files travel alongside the subject. */
export function useMaps(scope: Scope, options: LayerOptions, sourceOf: (name: string) => unknown): LayerMap[] {
  return mapParams(options).map(([name, param]) => {
    const source = sourceOf(name) as ImageSource | null;
    const space = (param.space ?? 'data') === 'data' ? 'data' : 'color';
    const mipmaps = param.kind === 'gradient' ? false : (space === 'color' && !param.nearest) || undefined;
    const texture = source ? useTexture(scope, source, { space, nearest: param.nearest, mipmaps }) : undefined;
    return { name, param, texture };
  });
}

const isOff = (scope: Scope, node: EffectNode): boolean => scope.derive(() => !node.valuesOf(layerParams).strength);

/** A layer that starts at strength 0 is left out until that changes. One that gets there later, or by a motion, is only skipped. */
export const isLeftOut = (scope: Scope, node: EffectNode): boolean =>
  !!node.values.disabled ||
  (!node.moves('strength') && !signals.untracked(() => node.valuesOf(layerParams).strength) && isOff(scope, node));

function isLegible(node: EffectNode): boolean {
  const legible = optionsOf(node)?.legible;
  return typeof legible === 'function' ? legible(node.values as TagValues) : !!legible;
}

/** How far an effect applies, by the attributes that every layer has. */
export function useStrength(scope: Scope, node: EffectNode): Strength {
  const values = node.valuesOf(layerParams);
  const { mask, minContrast } = values;
  return {
    strength: scope.follow(() => values.strength),
    minContrast: minContrast ?? (scope.derive(() => isLegible(node)) ? 'usual' : 0),
    mask: mask ? useTexture(scope, mask) : undefined,
    partial: !!mask || scope.derive(() => node.isSet('strength') || node.moves('strength') || values.strength < 1),
  };
}

/** All of a setup that a plan is built on. */
function shapeOf({ uniforms = {}, maps = {}, features, skip, moves, grid, ...rest }: LayerSetup): string {
  const fields = Object.entries(uniforms).map(([name, value]) => [name, typeOfValue(value), isEmptyList(value)]);
  const { glsl, margin, rim, relief, translucent, shell } = rest;
  const parts = [
    glsl,
    JSON.stringify(features),
    skip,
    moves,
    !grid,
    margin,
    rim === undefined,
    relief,
    translucent,
    shell,
  ];
  return keyText([parts, fields, Object.entries(maps)]);
}

/** A surface tag as a layer. `inherited` holds the stand-in's values, or the light of the tag with the subject. */
export function useSurfaceLayer(
  scope: Scope,
  node: EffectNode,
  subject: Subject,
  inherited?: Preset,
): Layer | undefined {
  const options = optionsOf(node)!;
  const { element, css, isSet } = node;
  const plain = node.valuesWith(inherited) as TagValues;
  const defaults = options.defaults && scope.follow(() => options.defaults!(plain, subject), JSON.stringify).current;
  const values = node.valuesWith(inherited, defaults);
  const setup = scope.follow(
    () => options.setup?.(values as TagValues, { scope, subject, element, css, isSet }) ?? {},
    (current) => `${shapeOf(current)} ${reachesWords(current, subject, scope.size)}`,
  );
  const { glsl, maps = {}, skip, shell, translucent } = setup.current;
  // These change how a model is drawn, which no uniform can take back.
  if ((shell || translucent) && isOff(scope, node)) return;
  const code = glsl
    ? scope.use(['layer code', options, glsl], () => readLayerCode({ ...options, glsl: `${glsl}\n${options.glsl}` }))
    : codeOf(options);
  const { stages, readsTime } = code;
  const { wrap, materials } = node.valuesOf(surfaceParams, inherited);
  const { strength, ...masking } = useStrength(scope, node);
  scope.steps.push((frame) => strength.current && setup.current.animate?.(frame));
  return withGetters(
    {
      element,
      id: node.id,
      code,
      values,
      strength,
      ...masking,
      wrap,
      materials,
      periodic: options.periodic,
      blooms: useBlooms(scope, node, values),
      stages: stages.filter((stage) => !skip?.includes(stage)),
      maps: useMaps(scope, options, (name) => (name in maps ? maps[name] : values[name])),
    },
    {
      setup: () => setup.current,
      animated: () => strength.current > 0 && (setup.current.animated ?? (readsTime || !!setup.current.animate)),
      until: () => setup.current.until,
    },
  );
}

/** Whether a tag has a `bloom`, or a motion that may give it one. */
export const useBlooms = (scope: Scope, node: EffectNode, values: Layer['values']): boolean =>
  node.moves('bloom') || scope.derive(() => (values.bloom as number) > 0);
