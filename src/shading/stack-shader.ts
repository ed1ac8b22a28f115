import { identity } from '../core/identity.js';
import type { Uniforms } from '../gl/program.js';
import { TexturePack } from '../gl/texture-pack.js';
import { isFloat, type Texture } from '../gl/texture.js';
import { kebabCase, type Values } from '../params/param.js';
import type { Scope } from '../core/scope.js';
import { composeFragment, composeVertex, uniformPrefix, type ShaderLayer, type UvChannel } from './compose.js';
import type { Slot } from './map-reads.js';
import { paramFields, uniformValues, valueFields } from './uniforms.js';
import type { Stack, StackLayer } from '../stack/stack.js';

/** All that WebGL2 promises to a fragment shader. */
const TEXTURE_UNITS = 16;
const MOVED_BY_DEFAULT = ['src', 'base-map', 'glow-map'];

/** A stack as GLSL and uniforms. A body adds its own `main` to each shader. */
export interface Material {
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms: Uniforms;
  /** Some layer moves the picture or the base map. */
  readonly movesBase: boolean;
}

/** Gives each texture a unit of its own while they last, the largest and the live ones first, and packs the rest. */
function assignSlots(scope: Scope, textures: Texture[], units: number, uniforms: Uniforms): Slot[] {
  const weight = ({ pixels }: Texture): number => pixels.width * pixels.height * (pixels.live ? 1e9 : 1);
  const overflow = textures.length > units ? [...textures].sort((a, b) => weight(b) - weight(a)).slice(units - 2) : [];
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
    const pack = (uniforms[name] = scope.use(`pack ${members.map(identity)}`, () => new TexturePack(members)));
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
function channelOf({ layers, wrap }: Stack, name: string, owner?: StackLayer): UvChannel {
  const id = (owner ?? layers[0])?.element.id;
  const moves = ({ stages, setup }: StackLayer): boolean =>
    stages.includes('uv') &&
    !owner?.stages.includes('uv') &&
    (setup.moves ?? MOVED_BY_DEFAULT).some((entry) => entry === name || entry === `${id}.${name}`);
  const movers = layers.filter(moves);
  return {
    movedBy: movers.map((layer) => layers.indexOf(layer)),
    wrap: movers.find(({ values }) => values.wrap !== 'repeat')?.values.wrap ?? owner?.values.wrap ?? wrap,
  };
}

/**
 * Composes a stack for a body that keeps `reservedUnits` texture units for itself and calls its colours `base`.
 * A layer with `materials` follows the uniform `uniformPrefix(n) + 'enabled'`, which starts out on.
 * `undefined` while anything loads.
 */
export function composeMaterial(
  scope: Scope,
  stack: Stack,
  base: 'src' | 'base-map',
  reservedUnits: number,
): Material | undefined {
  if (scope.loading) return;
  const uniforms: Uniforms = { uTime: stack.time };
  const textures = [...new Set(stack.layers.flatMap(({ maps }) => maps.flatMap(({ texture }) => texture ?? [])))];
  const slots = assignSlots(scope, textures, TEXTURE_UNITS - reservedUnits, uniforms);
  const layers = stack.layers.map((layer, n): ShaderLayer => {
    const { options, values, setup, stages } = layer;
    const extra = valueFields(setup.uniforms);
    const fields = [
      ...paramFields(options.params, values as Values).filter(({ name }) => !(name in (setup.uniforms ?? {}))),
      ...extra,
    ];
    Object.assign(uniforms, uniformValues(fields, uniformPrefix(n)), { [`${uniformPrefix(n)}enabled`]: true });
    const maps = layer.maps.map(({ name, param, texture }) => ({
      name,
      lookup: !!param.lookup,
      slot: texture && textures.indexOf(texture),
      ...channelOf(stack, texture ? kebabCase(name) : '', layer),
    }));
    return { source: options, fields, features: setup.features ?? {}, maps, limited: !!values.materials, stages };
  });
  const baseChannel = channelOf(stack, base);
  return {
    vertex: composeVertex(layers),
    fragment: composeFragment(layers, slots, baseChannel, channelOf(stack, 'normal-map')),
    uniforms,
    movesBase: baseChannel.movedBy.length > 0,
  };
}
