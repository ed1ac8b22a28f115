import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import type { Uniforms } from '../gl/program.js';
import { isFloat, type Texture } from '../gl/texture.js';
import { TexturePack } from '../gl/texture-pack.js';
import { kebabCase } from '../params/param.js';
import { composeFragment, composeVertex, type Bindings } from './compose.js';
import {
  fieldsOf,
  strengthUniform,
  tableRowsOf,
  uniformPrefix,
  type BoundMap,
  type UvChannel,
} from './declare-layers.js';
import { defines } from './defines.js';
import type { Slot } from './map-reads.js';
import type { Layer, Stack } from './stack.js';
import { useUniforms } from './uniforms.js';

/** All that WebGL2 promises to a fragment shader. */
const TEXTURE_UNITS = 16;
const MOVED_BY_DEFAULT = ['src', 'base-map', 'glow-map'];

/** A stack as GLSL and uniforms. A subject adds its own `main` to each shader. */
export interface StackShader {
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms: Uniforms;
  /** Some layer moves the picture or the base map. */
  readonly movesBase: boolean;
}

/** Gives each texture a unit of its own while they last, the largest and the live ones first, and packs the rest. */
function assignSlots(scope: Scope, textures: Texture[], units: number, uniforms: Uniforms): Slot[] {
  const weight = ({ pixels }: Texture): number =>
    pixels.drawn ? 1e30 : pixels.width * pixels.height * (pixels.live ? 1e9 : 1);
  const overflow = textures.length > units ? [...textures].sort((a, b) => weight(b) - weight(a)).slice(units - 2) : [];
  if (overflow[0]?.pixels.drawn) throw new Error(`the stack reads other tags past the limit of ${units - 2} pictures`);
  const slots = textures.map((texture, n): Slot => {
    if (!overflow.includes(texture)) uniforms[`uMap${n}`] = texture;
    return {
      srgb: texture.space === 'color' && !isFloat(texture.pixels),
      nearest: texture.nearest,
      mipmaps: texture.mipmaps,
    };
  });
  for (const name of ['uBytes', 'uFloats']) {
    const members = overflow.filter(({ pixels }) => isFloat(pixels) === (name === 'uFloats'));
    if (!members.length) continue;
    const pack = scope.use(['pack', members], () => new TexturePack(members));
    uniforms[name] = pack;
    pack.cells.forEach(({ x, y, width, height, page }, i) => {
      const n = textures.indexOf(members[i]);
      slots[n].pack = name;
      uniforms[`uCell${n}`] = [x, y, width, height];
      uniforms[`uPage${n}`] = page;
    });
  }
  return slots;
}

/** Which layers move the map `name` of `owner`, and how it wraps. A mover's own `wrap` wins, when it has set one. */
function channelOf({ layers, wrap }: Stack, name: string, owner?: Layer): UvChannel {
  const id = (owner ?? layers[0])?.id;
  const moves = ({ stages, setup }: Layer): boolean =>
    stages.includes('uv') &&
    !owner?.stages.includes('uv') &&
    (setup.moves ?? MOVED_BY_DEFAULT).some((entry) => entry === name || entry === `${id}.${name}`);
  const movers = layers.filter(moves);
  return {
    movedBy: movers.map((layer) => layers.indexOf(layer)),
    wrap: movers.find((layer) => layer.wrap !== 'repeat')?.wrap ?? owner?.wrap ?? wrap,
  };
}

/** The uniforms of layer n. They follow its values, with no new plan. */
function useLayerUniforms(scope: Scope, layer: Layer, n: number): Uniforms {
  const prefix = uniformPrefix(n);
  const uniforms = useUniforms(scope, tableRowsOf(layer), layer.values, prefix);
  uniforms[`${prefix}enabled`] = true;
  uniforms[strengthUniform(n)] = layer.strength;
  for (const name of Object.keys(layer.setup.uniforms ?? {})) {
    uniforms[prefix + name] = withGetters({}, { current: () => layer.setup.uniforms![name] });
  }
  return uniforms;
}

function bindMaps(stack: Stack, textures: Texture[]): Pick<Bindings, 'maps' | 'masks'> {
  const bind = (layer: Layer, name: string, texture?: Texture, lookup = false): BoundMap => ({
    name,
    lookup,
    slot: texture && textures.indexOf(texture),
    ...channelOf(stack, texture ? kebabCase(name) : '', layer),
  });
  return {
    maps: stack.layers.map((layer) =>
      layer.maps.map(({ name, param, texture }) => bind(layer, name, texture, param.lookup)),
    ),
    masks: stack.layers.map((layer) => layer.mask && bind(layer, 'mask', layer.mask)),
  };
}

/** All of a layer that the composer reads, besides its code. */
const shapeOf = (layer: Layer): unknown[] => [
  fieldsOf(layer),
  layer.setup.features,
  !layer.materials,
  layer.partial,
  layer.stages,
];

/**
 * Composes a stack for a subject that keeps `reservedUnits` texture units for itself and calls its colours `base`.
 * A layer with `materials` follows the uniform `uniformPrefix(n) + 'enabled'`, which starts out on.
 * `undefined` while anything loads.
 */
export function useStackShader(
  scope: Scope,
  stack: Stack,
  base: 'src' | 'base-map',
  reservedUnits: number,
): StackShader | undefined {
  if (scope.loading) return;
  const uniforms: Uniforms = { uTime: stack.time, uCssSize: stack.cssSize };
  const all = stack.layers.flatMap(({ maps, mask }) => [mask, ...maps.map(({ texture }) => texture)]);
  const textures = [...new Set(all)].filter((texture) => !!texture);
  const slots = assignSlots(scope, textures, TEXTURE_UNITS - reservedUnits, uniforms);
  const { layers } = stack;
  layers.forEach((layer, n) => Object.assign(uniforms, useLayerUniforms(scope, layer, n)));
  const bindings: Bindings = {
    slots,
    ...bindMaps(stack, textures),
    base: channelOf(stack, base),
    normal: channelOf(stack, 'normal-map'),
  };
  // The text depends on the stack's shape alone, so it is built once for all tags and plans of that shape.
  const shape = JSON.stringify([layers.map(shapeOf), bindings]);
  const text = scope.use(['stack shader', layers.map(({ code }) => code), shape], () => ({
    vertex: composeVertex(layers, bindings),
    fragment: composeFragment(layers, bindings),
  }));
  const traits = defines({ LABEL: stack.subject.label, LETTERING: stack.subject.lettering });
  return {
    vertex: text.vertex,
    fragment: `\n${traits}${text.fragment}`,
    uniforms,
    movesBase: bindings.base.movedBy.length > 0,
  };
}
