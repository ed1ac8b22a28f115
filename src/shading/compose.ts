import { declareSlots, slotReads, type Slot } from './map-reads.js';
import maps from './maps.glsl';
import srgb from '../picture/srgb.glsl';
import surface from './surface.glsl';
import { declareUniforms, type UniformField } from './uniforms.js';
import vertex from './vertex.glsl';

export type Stage = 'vertex' | 'uv' | 'material' | 'light' | 'emit' | 'finish';

export interface LayerSource {
  /** Defines stage functions over `Params`, which stands for this layer's own struct. */
  readonly glsl: string;
  /** The same for the vertex shader, where the struct has no maps. */
  readonly vertex?: string;
  /** Shared GLSL. Each text is included once, however many layers name it. */
  readonly include?: readonly string[];
}

export interface UvChannel {
  /** The layers whose uv stage moves it, by index. */
  movedBy: number[];
  wrap: string;
}

export interface ShaderMap extends UvChannel {
  name: string;
  lookup: boolean;
  /** Absent when the map is not set. */
  slot?: number;
}

/** One tag of a stack. Tags that share a source must have the same fields, features and maps. */
export interface ShaderLayer {
  source: LayerSource;
  fields: UniformField[];
  /** Constants in the struct, so that the compiler drops what is off. */
  features: Record<string, boolean>;
  maps: ShaderMap[];
  /** It applies only where the uniform `enabled` says so. */
  limited: boolean;
  /** The stages that it runs. */
  stages: Stage[];
}

export const uniformPrefix = (layer: number): string => `uLayer${layer}_`;

export const definesStage = ({ glsl, vertex = '' }: LayerSource, stage: Stage): boolean =>
  new RegExp(`\\bvoid\\s+${stage}\\s*\\(\\s*Params\\b`).test(
    (stage === 'vertex' ? vertex : glsl).replace(/\/\/.*|\/\*[^]*?\*\//g, ''),
  );

const hasName = (name: string): string => `has${name[0].toUpperCase()}${name.slice(1)}`;

/** An array of fixed zeros as a constant. A device may have only 224 uniform vectors, and an unused list needs none. */
function emptyArray({ type, value }: UniformField): string | undefined {
  const empty = type.endsWith(']') && Array.isArray(value) && !value.some(Boolean);
  return empty ? `${type}(${Array(value.length / 4).fill('vec4(0)')})` : undefined;
}

/**
 * Each source is included once, with `Params` defined as a struct of its own. Stage functions then overload on that
 * struct, so nothing is renamed, and a tag can appear twice. `params<n>()` builds layer n's value of it.
 */
function declareLayers(
  layers: ShaderLayer[],
  text: (source: LayerSource) => string,
  mapValue?: (map: ShaderMap) => string,
): string {
  const sources = [...new Set(layers.map((layer) => layer.source))].filter(text);
  const members = (
    { fields, features, maps, limited }: ShaderLayer,
    n: number,
  ): [type: string, name: string, value: string][] => [
    ['bool', 'enabled', limited ? `${uniformPrefix(n)}enabled` : 'true'],
    ...fields.map((field): [string, string, string] => [
      field.type,
      field.name,
      emptyArray(field) ?? uniformPrefix(n) + field.name,
    ]),
    ...Object.entries(features).map(([name, on]): [string, string, string] => ['bool', name, `${on}`]),
    ...maps.flatMap((map): [string, string, string][] => [
      ['bool', hasName(map.name), `${map.slot !== undefined}`],
      ...(mapValue ? [[map.lookup ? 'Map' : 'vec4', map.name, mapValue(map)] as [string, string, string]] : []),
    ]),
  ];
  const includes = new Set(sources.flatMap((source) => source.include ?? []));
  const structs = sources.map((source, id) => {
    const body = members(
      layers.find((layer) => layer.source === source)!,
      0,
    ).map(([type, name]) => `${type} ${name};`);
    return `struct Params${id}{${body.join('')}};\n#define Params Params${id}\n#line 1 ${id + 1}\n${text(source)}\n#undef Params\n`;
  });
  const builders = layers.map((layer, n) => {
    const id = sources.indexOf(layer.source);
    if (id < 0) return '';
    const uniforms = `${declareUniforms(layer.fields, uniformPrefix(n))}uniform bool ${uniformPrefix(n)}enabled;`;
    return `${uniforms}Params${id} params${n}(){return Params${id}(${members(layer, n).map((member) => member[2])});}`;
  });
  return [...includes, ...structs, ...builders].join('\n');
}

const call = (layer: ShaderLayer, n: number, stage: Stage, args: string): string =>
  `${layer.limited ? `if(${uniformPrefix(n)}enabled)` : ''}${stage}(params${n}(),${args});`;

const calls = (layers: ShaderLayer[], stage: Stage, args: string): string =>
  layers.map((layer, n) => (layer.stages.includes(stage) ? call(layer, n, stage, args) : '')).join('');

/** Defines `Vertex` and `runVertex(inout Vertex)`, for a subject's own `main` to call. */
export const composeVertex = (layers: ShaderLayer[]): string =>
  `${vertex}\n${declareLayers(layers, (source) => source.vertex ?? '')}void runVertex(inout Vertex v){${calls(layers, 'vertex', 'v')}}\n`;

/**
 * Defines `Surface` and a function for each stage, for a subject's own `main` to call in this order: `runUv(s)`,
 * `runMaterial(s)`, `runLight(s)`, `runEmit(s)`, then `runFinish(s, color)` on the result of `encode(s)`.
 * `wrapBase(uv)` wraps `s.baseUv` as the stack asks.
 */
export function composeFragment(layers: ShaderLayer[], slots: Slot[], base: UvChannel, normal: UvChannel): string {
  // Maps that the same layers move share one UV.
  const channels = new Map<string, number[]>();
  const channel = ({ movedBy }: UvChannel): string => {
    const name = `movedUv${movedBy.join('_')}`;
    channels.set(name, movedBy);
    return name;
  };
  const reads = slots.map(slotReads);
  const lookups = layers.flatMap((layer) => layer.maps.filter((map) => map.lookup && map.slot !== undefined));
  const declarations = declareLayers(
    layers,
    (source) => source.glsl,
    (map) => {
      const uv = `wrap_${map.wrap}(${channel(map)})`;
      if (map.lookup) return `Map(${lookups.indexOf(map)},${uv})`;
      return map.slot === undefined ? 'vec4(1)' : reads[map.slot].read(uv);
    },
  );
  const dispatch = (
    signature: string,
    unset: string,
    value: (read: (typeof reads)[0], map: ShaderMap) => string,
  ): string =>
    `${signature}{${lookups.map((map, id) => `if(map.id==${id})return ${value(reads[map.slot!], map)};`).join('')}return ${unset};}`;
  const results = `s.baseUv=${channel(base)};s.normalUv=${channel(normal)};`;
  const moves = [...channels].flatMap(([name, movedBy]) => movedBy.map((n) => call(layers[n], n, 'uv', `s,${name}`)));
  return [
    srgb,
    surface,
    maps,
    declareSlots(slots),
    dispatch('vec4 read(Map map,vec2 uv)', 'vec4(1)', ({ read }, { wrap }) => read(`wrap_${wrap}(uv)`)),
    dispatch('vec4 texel(Map map,ivec2 at)', 'vec4(1)', ({ texel }) => texel('at')),
    dispatch('vec2 sizeOf(Map map)', 'vec2(1)', ({ size }) => size),
    `vec2 ${[...channels.keys()]};`,
    declarations,
    `vec2 wrapBase(vec2 uv){return wrap_${base.wrap}(uv);}`,
    `void runUv(inout Surface s){${[...channels.keys()].join('=')}=s.uv;${moves.join('')}${results}}`,
    `void runMaterial(inout Surface s){${calls(layers, 'material', 's')}}`,
    `void runLight(inout Surface s){${calls(layers, 'light', 's')}}`,
    `void runEmit(inout Surface s){${calls(layers, 'emit', 's')}}`,
    `void runFinish(Surface s,inout vec4 color){${calls(layers, 'finish', 's,color')}}\n`,
  ].join('\n');
}
