import { once } from '../../core/once.js';
import type { Scope } from '../../core/scope.js';
import type { Program, Uniforms } from '../../gl/program.js';
import { useProgram } from '../../picture/pass.js';
import { uniformPrefix } from '../../shading/declare-layers.js';
import { defines } from '../../shading/defines.js';
import { useStackShader } from '../../shading/stack-shader.js';
import type { Stack } from '../../shading/stack.js';
import type { SubjectValues } from '../subject.js';
import { chooseMaterials } from './find-by-name.js';
import type { Lighting } from './lighting/lighting.js';
import { isPlaced, useMaterialMaps } from './material-maps.js';
import { commonMaps, useMaterialUniforms, useOwnMaps, type MaterialUniforms } from './material-uniforms.js';
import fragmentMain from './model-fragment.glsl';
import inputs from './model-inputs.glsl';
import vertexMain from './model-vertex.glsl';
import type { Material, Mesh, Model } from './model.js';

/** All that one tag brings to a model. */
export interface ModelSetup {
  stack: Stack;
  values: SubjectValues;
  /** One for each part. */
  materials: Material[];
  lightings: Map<Material, Lighting>;
  /** The uniforms that are the same for all parts. */
  shared: Uniforms;
  /** The model is a built-in shape. */
  builtIn: boolean;
}

export interface MaterialDraw extends MaterialUniforms {
  program: Program;
  outlined: boolean;
}

/** A program and its uniforms for each material: the stack's layers on top of its lighting. `undefined` while anything loads. */
export function useMaterialDraws(
  scope: Scope,
  model: Model,
  { stack, values, materials, lightings, shared, builtIn }: ModelSetup,
) {
  const { layers } = stack;
  const own = useOwnMaps(scope, values);
  const lit = [...lightings].map(([material, lighting]) => {
    const light = lighting.light(material);
    const maps = { ...commonMaps(material, own), ...light.maps };
    return { material, lighting, light, maps, used: Object.values(maps).filter((map) => map.instead ?? map.from) };
  });
  const units = lit.reduce((most, { used, lighting }) => Math.max(most, used.length + (lighting.units ?? 0)), 0);
  const composed = useStackShader(scope, stack, builtIn || own.base ? 'base-map' : 'src', units);
  if (!composed) return;
  const limits = layers.map(
    (layer) => layer.materials.trim() && chooseMaterials(materials, layer.element, 'materials', layer.materials),
  );
  const looks = lit.map((each) => {
    const { material, light } = each;
    const enabled = limits.map((names) => !names || names.includes(material.name ?? ''));
    const asks = (what: 'translucent' | 'shell') => layers.some(({ setup }, n) => enabled[n] && setup[what]);
    const translucent = asks('translucent') || !!light.translucent;
    const look = useMaterialUniforms(scope, material, values, own, { builtIn, translucent });
    return { ...each, look, enabled, shelled: asks('shell'), outlined: asks('shell') || !!light.outlined };
  });
  const anyMesh = (name: keyof Mesh) => model.parts.some(({ mesh }) => mesh[name]);
  // What is cheap is switched on for the whole model, so that it needs few programs.
  const common = defines({
    SKINS: model.parts.some(({ skin }) => skin),
    MORE_JOINTS: anyMesh('moreJoints'),
    INSTANCES: model.parts.some(({ instances }) => instances),
    COLORS: anyMesh('colors'),
    BAKED_LIGHT: anyMesh('bakedLight'),
    PLACED: lit.some(({ used }) => used.some(isPlaced)),
    MORE_UVS: lit.some(({ used }) => used.some(({ from }) => (from?.uvSet ?? 0) > 1)),
    WRAPPED: own.base && composed.movesBase,
    GLOW: stack.glows,
    BACKS: looks.some(({ look, outlined }) => look.doubleSided || outlined),
    SEE_THROUGH: looks.some(({ look }) => look.opacity !== 'opaque'),
    EMITS: materials.some(({ emissive }) => emissive?.some(Boolean)),
  });
  const programsOf = once(() => new Map<string, Program>());

  const draws = new Map<Material, MaterialDraw>();
  for (const { material, lighting, light, maps, look, enabled, shelled, outlined } of looks) {
    const read = useMaterialMaps(scope, maps);
    const switches = defines({
      ...read.switches,
      ...light.switches,
      CUT: look.cut,
      TANGENTS: read.switches.NORMAL_MAP || read.switches.CLEARCOAT_NORMAL_MAP,
      // A layer's outline takes the place of the material's.
      OWN_OUTLINE: lighting.vertex && !shelled,
    });
    const programs = programsOf(lighting);
    if (!programs.has(switches)) {
      const lacking = (lighting.include ?? []).filter((text) => !composed.fragment.includes(text));
      const vertex = [common, switches, composed.vertex, lighting.vertex, vertexMain].join('\n');
      const fragment = [
        common,
        switches,
        composed.fragment,
        ...lacking,
        inputs,
        read.glsl,
        lighting.glsl,
        fragmentMain,
      ].join('\n');
      programs.set(switches, useProgram(scope, { vertex, fragment }));
    }
    const uniforms = { ...composed.uniforms, ...shared, ...look.uniforms, ...read.uniforms, ...light.uniforms };
    enabled.forEach((on, n) => {
      uniforms[`${uniformPrefix(n)}enabled`] = on;
    });
    draws.set(material, {
      ...look,
      uniforms,
      program: programs.get(switches)!,
      outlined,
    });
  }
  return { draws, vertex: common + composed.vertex + vertexMain, animated: lit.some(({ light }) => light.animated) };
}
