import type { Scope } from '../../core/scope.js';
import type { Faces, MeshDraw } from '../../gl/mesh-draw.js';
import { useMaterialDraws, type ModelSetup } from './material-draws.js';
import { chooseMaterials } from './find-by-name.js';
import type { Mesh } from './model.js';
import type { PosedPart, Rig } from './rig.js';
import { weldedNormals, weldModel } from './smooth-normals.js';

/** One part of the model under one tag's stack. */
export interface PartDraw {
  posed: PosedPart;
  draws: MeshDraw[];
  /** Parts are drawn by rank; those of one rank that have a `centre`, from the farthest to the nearest. */
  rank: number;
  /** Of a blended part, in its mesh's space. */
  centre?: number[];
  /** Towards the camera, in this frame. */
  depth: number;
  /** It has a shadow on the ground. */
  casts: boolean;
}

export interface PartDraws {
  parts: PartDraw[];
  /** A vertex shader that places any of the parts. */
  vertex: string;
  /** Some material moves by itself. */
  animated: boolean;
}

/** The ranks below 0, where the materials of `draw-order` start. */
export const RANKS = { opaque: -3, cutout: -2, ground: -1 };
/** Enough to find the middle of a mesh. */
const CENTRE_SAMPLES = 3000;

function centreOf({ positions, indices }: Mesh): number[] {
  const stride = Math.ceil(indices.length / CENTRE_SAMPLES);
  const sum = [0, 0, 0];
  for (let i = 0; i < indices.length; i += stride)
    for (let axis = 0; axis < 3; axis++) sum[axis] += positions[3 * indices[i] + axis];
  return sum.map((total) => total / Math.ceil(indices.length / stride));
}

/** Everything that a tag draws, with its programs and uniforms. `undefined` while anything loads. */
export function usePartDraws(scope: Scope, rig: Rig, setup: ModelSetup): PartDraws | undefined {
  const { model } = rig;
  const welded = setup.stack.layers.some(({ stages }) => stages.includes('vertex'));
  if (welded && !model.parts.every(({ mesh }) => weldedNormals.has(mesh)))
    scope.use(['welded normals', model], () => weldModel(model));
  const prepared = useMaterialDraws(scope, model, setup);
  if (!prepared) return;
  const order = chooseMaterials(setup.materials, scope.element, 'draw-order', setup.values.drawOrder);
  const anyJoints = rig.parts.find(({ joints }) => joints)?.joints;

  const parts = rig.parts.map((posed, index): PartDraw => {
    const { mesh } = posed.part;
    const material = setup.materials[index];
    const { opacity, doubleSided, uniforms, program, outlined } = prepared.draws.get(material)!;
    const blended = opacity === 'blend';
    const hides = !blended || !!material.toon?.writesDepth;
    const draw = (faces: Faces, shell = false): MeshDraw => ({
      program,
      opacity,
      faces,
      hides,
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
    const bothSides: Faces[] = blended ? ['back', 'front'] : ['both'];
    const sides: Faces[] = doubleSided && !mesh.topology ? bothSides : ['front'];
    // A shell would show through a part that writes no depth, and fill it with ink.
    const shells = outlined && hides && !mesh.topology ? [draw('back', true)] : [];
    const listed = order.indexOf(material.name ?? '');
    // Blended parts come after all that `draw-order` lists, in the order of their MToon render queues.
    const usualRank = blended ? order.length + 0.5 + (material.toon?.queue ?? 0) / 100 : RANKS[opacity];
    return {
      posed,
      draws: [...sides.map((faces) => draw(faces)), ...shells],
      rank: listed >= 0 ? listed : usualRank,
      centre: blended ? centreOf(mesh) : undefined,
      depth: 0,
      // A blended picture is a decal, or a shadow of the file's own, and would cast its whole rectangle.
      casts: !mesh.topology && !(material.alpha === 'blend' && material.colorTexture),
    };
  });
  return { parts, vertex: prepared.vertex, animated: prepared.animated };
}
