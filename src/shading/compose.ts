import offscreen from '../picture/offscreen.glsl';
import srgb from '../picture/srgb.glsl';
import { declareLayers, strengthUniform, uniformPrefix } from './declare-layers.js';
import type { BoundMap, UvChannel } from './declare-layers.js';
import { declareSlots, slotReads, type Slot } from './map-reads.js';
import maps from './maps.glsl';
import outline from './outline.glsl';
import soFar from './picture-so-far.glsl';
import type { Layer } from './stack.js';
import type { Stage } from './stages.js';
import surface from './surface.glsl';
import vertex from './vertex.glsl';

/** Where a stack's textures are, and at which UV each is read. `maps` and `masks` have an entry for each layer. */
export interface Bindings {
  slots: Slot[];
  maps: BoundMap[][];
  masks: (BoundMap | undefined)[];
  /** For the subject's own colours and normals. */
  base: UvChannel;
  normal: UvChannel;
}

/**
 * Calls one stage of layer n. `changes` is the type and name of the argument that it changes, which `faded()` takes back
 * as far as the layer's strength and `mask` say. Only uniforms branch, so derivatives stay defined.
 */
function call(layer: Layer, n: number, stage: Stage, changes: [string, string], mask?: string): string {
  if (!layer.stages.includes(stage)) return '';
  const [type, name] = changes;
  const plain = `${stage}(params${n}(),${/uv|finish/.test(stage) ? 's,' : ''}${name});`;
  const share = strengthUniform(n) + (mask ? `*${mask}.r*${mask}.a` : '');
  const partial = `if(${strengthUniform(n)}>0.){${type} before=${name};${plain}${name}=faded(before,${name},${share});}`;
  return `${layer.materials ? `if(${uniformPrefix(n)}enabled)` : ''}${layer.partial ? partial : plain}`;
}

/** Defines `Vertex` and `runVertex(inout Vertex)`, for a subject's own `main` to call. */
export function composeVertex(layers: Layer[], bindings: Bindings): string {
  const { slots } = bindings;
  const calls = layers.map((layer, n) => {
    const mask = bindings.masks[n];
    const own = mask && !slots[mask.slot!].pack;
    return call(layer, n, 'vertex', ['Vertex', 'v'], own ? `textureLod(uMap${mask.slot},fract(v.uv),0.)` : undefined);
  });
  const declarations = declareLayers(layers, bindings.maps, (code) => code.vertex ?? '');
  return `${vertex}\n${declareSlots(slots)}\n${declarations}void runVertex(inout Vertex v){${calls.join('')}}\n`;
}

/**
 * Defines `Surface` and a function for each stage, for a subject's own `main` to call in this order: `runUv(s)`,
 * `runMaterial(s)`, `runLight(s)` and `runEmit(s)`. Each layer's finish stage is `runFinish<n>(s, color)`.
 * `wrapBase(uv)` wraps `s.baseUv` as the stack asks.
 */
export function composeFragment(layers: Layer[], bindings: Bindings): string {
  const { slots, base, normal } = bindings;
  // Maps that the same layers move share one UV.
  const channels = new Map<string, number[]>();
  const channel = ({ movedBy }: UvChannel): string => {
    const name = `movedUv${movedBy.join('_')}`;
    channels.set(name, movedBy);
    return name;
  };
  const reads = slots.map(slotReads);
  const lookups = bindings.maps.flat().filter((map) => map.lookup && map.slot !== undefined);
  const mapValue = (map: BoundMap): string => {
    const uv = `wrap_${map.wrap}(${channel(map)})`;
    if (map.lookup) return `Map(${lookups.indexOf(map)},${uv})`;
    return map.slot === undefined ? 'vec4(1)' : reads[map.slot].read(uv);
  };
  const declarations = declareLayers(layers, bindings.maps, (code) => code.glsl, mapValue);
  const masks = bindings.masks.map((mask) => mask && mapValue(mask));
  const dispatch = (
    signature: string,
    unset: string,
    value: (read: (typeof reads)[0], map: BoundMap) => string,
  ): string =>
    `${signature}{${lookups.map((map, id) => `if(map.id==${id})return ${value(reads[map.slot!], map)};`).join('')}return ${unset};}`;
  const run = (name: string, stage: Stage): string =>
    `void ${name}(inout Surface s){${layers.map((layer, n) => call(layer, n, stage, ['Surface', 's'], masks[n])).join('')}}`;
  const results = `s.baseUv=${channel(base)};s.normalUv=${channel(normal)};`;
  const moves = [...channels].flatMap(([name, movedBy]) =>
    movedBy.map((n) => call(layers[n], n, 'uv', ['vec2', name], masks[n])),
  );
  return [
    srgb,
    surface,
    outline,
    offscreen,
    soFar,
    maps,
    declareSlots(slots),
    dispatch('vec4 read(Map map,vec2 uv)', 'vec4(1)', ({ read }, { wrap }) => read(`wrap_${wrap}(uv)`)),
    dispatch('vec4 texel(Map map,ivec2 at)', 'vec4(1)', ({ texel }) => texel('at')),
    dispatch('vec2 sizeOf(Map map)', 'vec2(1)', ({ size }) => size),
    `vec2 ${[...channels.keys()]};`,
    declarations,
    `vec2 wrapBase(vec2 uv){return wrap_${base.wrap}(uv);}`,
    `void runUv(inout Surface s){${[...channels.keys()].join('=')}=s.uv;${moves.join('')}${results}}`,
    run('runMaterial', 'material'),
    run('runLight', 'light'),
    run('runEmit', 'emit'),
    ...layers.map(
      (layer, n) =>
        `void runFinish${n}(Surface s,inout vec4 color){${call(layer, n, 'finish', ['vec4', 'color'], masks[n])}}\n`,
    ),
  ].join('\n');
}
