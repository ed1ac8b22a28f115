import type { UniformValue } from '../gl/program.js';
import type { Params } from '../params/param.js';
import type { Layer } from './stack.js';
import type { LayerCode } from './stages.js';
import { declareUniforms, paramDeclarations, typeOfValue, type Declaration } from './uniforms.js';

export interface UvChannel {
  /** The layers whose uv stage moves it, by index. */
  movedBy: number[];
  wrap: string;
}

/** Where a layer's map is on the GPU, and where it is read. */
export interface BoundMap extends UvChannel {
  name: string;
  lookup: boolean;
  /** Absent when the map is not set. */
  slot?: number;
}

interface Field extends Declaration {
  /** An array of fixed zeros, which is a constant: a device may have only 224 uniform vectors. */
  empty?: boolean;
}

/** A member of a layer's `Params` struct, and the GLSL that gives its value. */
interface Member extends Declaration {
  value: string;
}

export const uniformPrefix = (layer: number): string => `uLayer${layer}_`;
export const strengthUniform = (layer: number): string => `uStrength${layer}`;

export const isEmptyList = (value: UniformValue): boolean =>
  Array.isArray(value) && value.length > 4 && !value.some(Boolean);

/** The rows of a layer's table that no uniform of its setup replaces. */
export function tableRowsOf({ code, setup }: Layer): Params {
  const replaced = setup.uniforms ?? {};
  return Object.fromEntries(Object.entries(code.params).filter(([name]) => !(name in replaced)));
}

/** The members of a layer's struct that are uniforms. */
export function fieldsOf(layer: Layer): Field[] {
  const extra = Object.entries(layer.setup.uniforms ?? {});
  return [
    ...paramDeclarations(tableRowsOf(layer)),
    ...extra.map(([name, value]) => ({ name, type: typeOfValue(value), empty: isEmptyList(value) })),
  ];
}

const hasName = (name: string): string => `has${name[0].toUpperCase()}${name.slice(1)}`;

/** A constant of a type such as `vec4[8]`. */
function zeros(type: string): string {
  const length = parseInt(type.slice('vec4['.length));
  return `${type}(${Array(length).fill('vec4(0)')})`;
}

function membersOf(layer: Layer, n: number, maps: BoundMap[], mapValue?: (map: BoundMap) => string): Member[] {
  const prefix = uniformPrefix(n);
  const members: Member[] = [{ type: 'bool', name: 'enabled', value: layer.materials ? `${prefix}enabled` : 'true' }];
  for (const { type, name, empty } of fieldsOf(layer))
    members.push({ type, name, value: empty ? zeros(type) : prefix + name });
  // Features are constants, so that the compiler drops what is off.
  for (const [name, on] of Object.entries(layer.setup.features ?? {}))
    members.push({ type: 'bool', name, value: `${on}` });
  for (const map of maps) {
    members.push({ type: 'bool', name: hasName(map.name), value: `${map.slot !== undefined}` });
    if (mapValue) members.push({ type: map.lookup ? 'Map' : 'vec4', name: map.name, value: mapValue(map) });
  }
  return members;
}

/** Adreno keeps a member at 16 bits unless it states its own precision. */
const declareMember = ({ type, name }: Member): string => `${/^(b|Map)/.test(type) ? '' : 'highp '}${type} ${name};`;

/**
 * Each layer's code is included once, with `Params` defined as a struct of its own. Stage functions then overload on that
 * struct, so nothing is renamed, and a tag can appear twice. `params<n>()` builds layer n's value of it. Layers that share
 * their code must have the same members. Without `mapValue`, the structs have no maps.
 */
export function declareLayers(
  layers: Layer[],
  maps: BoundMap[][],
  textOf: (code: LayerCode) => string,
  mapValue?: (map: BoundMap) => string,
): string {
  const codes = [...new Set(layers.map((layer) => layer.code))].filter(textOf);
  const members = layers.map((layer, n) => membersOf(layer, n, maps[n], mapValue));
  const includes = new Set(codes.flatMap((code) => code.include ?? []));
  const structs = codes.map((code, id) => {
    const body = members[layers.findIndex((layer) => layer.code === code)].map(declareMember).join('');
    return `struct Params${id}{${body}};\n#define Params Params${id}\n#line 1 ${id + 1}\n${textOf(code)}\n#undef Params\n`;
  });
  const builders = layers.map((layer, n) => {
    const id = codes.indexOf(layer.code);
    if (id < 0) return '';
    const prefix = uniformPrefix(n);
    const uniforms = `${declareUniforms(fieldsOf(layer), prefix)}uniform bool ${prefix}enabled;uniform float ${strengthUniform(n)};`;
    return `${uniforms}Params${id} params${n}(){return Params${id}(${members[n].map(({ value }) => value)});}`;
  });
  return [...includes, ...structs, ...builders].join('\n');
}
