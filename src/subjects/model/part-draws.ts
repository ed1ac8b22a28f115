import type { Material, Mesh } from './model.js';
import type { Program, Uniforms } from '../../gl/program.js';
import type { Faces, MeshDraw } from '../../gl/mesh-draw.js';
import { useProgram } from '../../picture/pass.js';
import type { Scope } from '../../core/scope.js';
import { uniformPrefix } from '../../shading/declare-layers.js';
import { defines } from '../../shading/defines.js';
import { useStackShader } from '../../shading/stack-shader.js';
import type { Stack } from '../../shading/stack.js';
import type { SubjectValues } from '../subject.js';
import { useMaterialUniforms, useOwnMaps } from './material-uniforms.js';
import { chooseMaterials } from './find-by-name.js';
import type { PosedPart, Rig } from './rig.js';
import fragmentMain from './model-fragment.glsl';
import vertexMain from './model-vertex.glsl';

/** One part of the model under one tag's stack. */
export interface PartDraw {
  posed: PosedPart;
  draws: MeshDraw[];
  /** Items are drawn by rank; those of one rank that have a `centre`, from the farthest to the nearest. */
  rank: number;
  /** Of a blended part, in its mesh's space. */
  centre?: number[];
  /** Towards the camera, in this frame. */
  depth: number;
}

/** Colour, emission and normals, and the joints. */
const RESERVED_UNITS = 4;

function centreOf({ positions }: Mesh): number[] {
  const sum = [0, 0, 0];
  for (let i = 0; i < positions.length; i++) sum[i % 3] += positions[i];
  return sum.map((axis) => (3 * axis) / positions.length);
}

/** Everything that a tag draws, with its programs and uniforms. `shared` has those that are the same for all of it. */
export function usePartDraws(
  scope: Scope,
  rig: Rig,
  stack: Stack,
  values: SubjectValues,
  shared: Uniforms,
  builtIn: boolean,
): PartDraw[] | undefined {
  const { model } = rig;
  const { layers } = stack;
  const own = useOwnMaps(scope, values);
  const composed = useStackShader(scope, stack, builtIn || own.base ? 'base-map' : 'src', RESERVED_UNITS);
  if (!composed) return;
  const limits = layers.map(
    ({ element, materials }) => materials.trim() && chooseMaterials(scope, model, element, 'materials', materials),
  );
  const order = chooseMaterials(scope, model, scope.element, 'draw-order', values.drawOrder);
  const welded = layers.some(({ stages }) => stages.includes('vertex'));
  const anyMesh = (name: keyof Mesh) => model.parts.some(({ mesh }) => mesh[name]);
  // What is cheap is switched on for the whole model, so that it needs few programs. Only textures vary by material.
  const common = defines({
    SKINS: model.parts.some(({ skin }) => skin),
    INSTANCES: model.parts.some(({ instances }) => instances),
    COLORS: anyMesh('colors'),
    BAKED_LIGHT: anyMesh('bakedLight'),
    SECOND_UVS: anyMesh('secondUvs'),
    MOVED: layers.some(({ stages }) => stages.includes('uv')),
    WRAPPED: own.base && composed.movesBase,
    GLOW: stack.glows,
  });
  const programs = new Map<string, Program>();
  const anyJoints = rig.parts.find(({ joints }) => joints)?.joints;

  const prepare = (material: Material) => {
    const enabled = limits.map((names) => !names || names.includes(material.name ?? ''));
    const asks = (what: 'translucent' | 'shell') => layers.some(({ setup }, n) => enabled[n] && setup[what]);
    const look = useMaterialUniforms(scope, material, values, own, { builtIn, translucent: asks('translucent') });
    const switches = common + defines(look.switches);
    if (!programs.has(switches)) {
      const [vertex, fragment] = [composed.vertex + vertexMain, composed.fragment + fragmentMain];
      programs.set(switches, useProgram(scope, { vertex: switches + vertex, fragment: switches + fragment }));
    }
    const uniforms = { ...composed.uniforms, ...shared, ...look.uniforms };
    enabled.forEach((on, n) => (uniforms[`${uniformPrefix(n)}enabled`] = on));
    return { ...look, uniforms, program: programs.get(switches)!, outlined: asks('shell') };
  };
  const prepared = new Map([...new Set(model.parts.map((part) => part.material))].map((each) => [each, prepare(each)]));

  return rig.parts.map((posed) => {
    const { mesh, material } = posed.part;
    const { opacity, doubleSided, uniforms, program, outlined } = prepared.get(material)!;
    const blended = opacity === 'blend';
    const draw = (faces: Faces, shell = false): MeshDraw => ({
      program,
      opacity,
      faces,
      vertices: rig.vertices(posed, welded),
      // A model may have thousands of parts, so each inherits its material's uniforms instead of copying them.
      uniforms: Object.assign(Object.create(uniforms), {
        uWorld: posed.joints ? [...posed.world] : posed.world,
        uJoints: posed.joints ?? anyJoints,
        uSkinned: !!posed.joints,
        uFaces: !mesh.topology,
        uShell: shell,
        uOpacity: ['opaque', 'cutout', 'blend'].indexOf(opacity),
      }),
    });
    const sides: Faces[] = !doubleSided || mesh.topology ? ['front'] : blended ? ['back', 'front'] : ['both'];
    // A shell would show through a blended part and fill it with ink.
    const shells = outlined && !blended && !mesh.topology ? [draw('back', true)] : [];
    const listed = order.indexOf(material.name ?? '');
    return {
      posed,
      draws: [...sides.map((faces) => draw(faces)), ...shells],
      rank: listed >= 0 ? listed : blended ? order.length : opacity === 'cutout' ? -1 : -2,
      centre: blended ? scope.use(['centre', mesh], () => centreOf(mesh)) : undefined,
      depth: 0,
    };
  });
}
