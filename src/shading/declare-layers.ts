import type { LayerSource, Stage } from './stages.js';
import { declareUniforms, type Declaration } from './uniforms.js';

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

export interface ShaderField extends Declaration {
  /** An array of fixed zeros, which is a constant: a device may have only 224 uniform vectors. */
  empty?: boolean;
}

/** All that a layer's GLSL depends on. Layers that share a source must have the same fields, features and maps. */
export interface ShaderLayer {
  source: LayerSource;
  fields: ShaderField[];
  /** Constants in the struct, so that the compiler drops what is off. */
  features: Record<string, boolean>;
  maps: ShaderMap[];
  /** It applies only where the uniform `enabled` says so. */
  limited: boolean;
  /** It applies only as far as its strength and `mask` say. */
  partial: boolean;
  mask?: ShaderMap;
  /** The stages that it runs. */
  stages: Stage[];
}

export const uniformPrefix = (layer: number): string => `uLayer${layer}_`;
export const strengthUniform = (layer: number): string => `uStrength${layer}`;

type Member = [type: string, name: string, value: string];

const hasName = (name: string): string => `has${name[0].toUpperCase()}${name.slice(1)}`;
const zeros = (type: string): string => `${type}(${Array(parseInt(type.slice(5))).fill('vec4(0)')})`;

/**
 * Each source is included once, with `Params` defined as a struct of its own. Stage functions then overload on that
 * struct, so nothing is renamed, and a tag can appear twice. `params<n>()` builds layer n's value of it.
 */
export function declareLayers(
  layers: ShaderLayer[],
  text: (source: LayerSource) => string,
  mapValue?: (map: ShaderMap) => string,
): string {
  const sources = [...new Set(layers.map((layer) => layer.source))].filter(text);
  const members = ({ fields, features, maps, limited }: ShaderLayer, n: number): Member[] => [
    ['bool', 'enabled', limited ? `${uniformPrefix(n)}enabled` : 'true'],
    ...fields.map(({ type, name, empty }): Member => [type, name, empty ? zeros(type) : uniformPrefix(n) + name]),
    ...Object.entries(features).map(([name, on]): Member => ['bool', name, `${on}`]),
    ...maps.flatMap((map): Member[] => [
      ['bool', hasName(map.name), `${map.slot !== undefined}`],
      ...(mapValue ? [[map.lookup ? 'Map' : 'vec4', map.name, mapValue(map)] as Member] : []),
    ]),
  ];
  const includes = new Set(sources.flatMap((source) => source.include ?? []));
  const structs = sources.map((source, id) => {
    const first = layers.find((layer) => layer.source === source)!;
    // Adreno keeps a member at 16 bits unless it states its own precision.
    const body = members(first, 0).map(([type, name]) => `${/^(b|Map)/.test(type) ? '' : 'highp '}${type} ${name};`);
    return `struct Params${id}{${body.join('')}};\n#define Params Params${id}\n#line 1 ${id + 1}\n${text(source)}\n#undef Params\n`;
  });
  const builders = layers.map((layer, n) => {
    const id = sources.indexOf(layer.source);
    if (id < 0) return '';
    const uniforms = `${declareUniforms(layer.fields, uniformPrefix(n))}uniform bool ${uniformPrefix(n)}enabled;uniform float ${strengthUniform(n)};`;
    return `${uniforms}Params${id} params${n}(){return Params${id}(${members(layer, n).map((member) => member[2])});}`;
  });
  return [...includes, ...structs, ...builders].join('\n');
}
