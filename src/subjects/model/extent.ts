import { mat4, vec3 } from 'gl-matrix';
import type { Scope } from '../../core/scope.js';
import type { Clip, Mesh, Model, ModelPart, Skin } from './model.js';
import { createPose, IDENTITY, isCollapsed, morph, type Pose, samplePose, worldOf } from './pose.js';
import { inBatches } from '../../core/slices.js';
import { usedVertices } from './used-vertices.js';

/** The room that a model takes while it plays a clip and turns about the vertical through its centre. */
export interface Extent {
  centre: number[];
  /** Of the sphere about `centre` that holds it all. */
  radius: number;
  height: number;
  /** Of the box that holds it all, along X, Y and Z. */
  size: number[];
  /** The farthest reach from the vertical in each of equally tall bands, from the bottom up; negative where empty. */
  bands: Float64Array;
}

const BANDS = 64;
const POSES = 12;
/** A clip's poses are measured on about this many vertices each, so that a change of clip is quick. */
const POSED_VERTICES = 4000;

const measured = new WeakMap<Model, Map<Clip | undefined, Extent>>();

type Visitor = (point: vec3) => void;

const matrixAt = (matrices: Float32Array, index: number) => matrices.subarray(16 * index, 16 * index + 16);

/** Gives the place of a vertex after skinning, as the vertex shader does. */
function skinner({ joints, weights, moreJoints }: Mesh, skin: Skin, pose: Pose) {
  const bones = skin.joints.map((joint, i) => mat4.multiply([], worldOf(pose, joint), matrixAt(skin.inverseBinds, i)));
  const moved = [0, 0, 0];
  return (point: vec3, local: vec3, vertex: number): vec3 => {
    let total = 0;
    vec3.zero(point);
    for (let i = 0; i < (moreJoints ? 8 : 4); i++) {
      const at = 4 * vertex + (i & 3);
      const bone = bones[i < 4 ? joints![at] : Math.floor(moreJoints![at])];
      const weight = i < 4 ? weights![at] : 2 * (moreJoints![at] % 1);
      if (!weight || !bone) continue;
      vec3.scaleAndAdd(point, point, vec3.transformMat4(moved, local, bone), weight);
      total += weight;
    }
    return vec3.scale(point, point, 1 / total);
  };
}

/** Visits the vertices that a part draws, in world space: morphed and skinned. Of many, it takes every `sparsity`th. */
async function visitPart(part: ModelPart, pose: Pose, sparsity: number, visit: Visitor): Promise<void> {
  const { mesh, node, skin, instances = IDENTITY } = part;
  const used = await usedVertices(mesh);
  // A part of a few vertices may be a large one, a floor say, so none of its corners is skipped.
  const stride = Math.ceil(Math.min(sparsity, used.length / 100)) || 1;
  const morphs = node !== undefined && mesh.targets?.length && pose.nodes[node].weights;
  const positions =
    morphs && morphs.some(Boolean) ? morph(mesh.positions.slice(), mesh, 'positions', morphs) : mesh.positions;
  const skinned = skin && skinner(mesh, skin, pose);
  const local: number[] = [];
  const point: number[] = [];
  const matrix: number[] = [];
  for (let copy = 0; copy < instances.length / 16; copy++) {
    mat4.multiply(matrix, worldOf(pose, node), matrixAt(instances, copy));
    if (!skin && isCollapsed(matrix)) continue;
    await inBatches(Math.ceil(used.length / stride), 1e4, (from, to) => {
      for (let i = from; i < to; i++) {
        const vertex = used[i * stride];
        vec3.set(local, positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
        if (skinned) skinned(point, local, vertex);
        else vec3.transformMat4(point, local, matrix);
        if (Number.isFinite(point[0] + point[1] + point[2])) visit(point);
      }
    });
  }
}

async function visitModel(model: Model, clip: Clip | undefined, visit: Visitor): Promise<void> {
  const pose = createPose(model);
  let vertices = 0;
  for (const { mesh, instances = IDENTITY } of model.parts)
    vertices += ((await usedVertices(mesh)).length * instances.length) / 16;
  for (let i = 0; i < (clip?.duration ? POSES : 1); i++) {
    samplePose(pose, model, clip, ((clip?.duration ?? 0) * i) / POSES);
    for (const part of model.parts) await visitPart(part, pose, i ? vertices / POSED_VERTICES : 1, visit);
  }
}

/** Measures a model from its vertices, over the whole of a clip, so that the framing holds still while it plays. */
export async function measure(model: Model, clip?: Clip): Promise<Extent> {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  await visitModel(model, clip, (point) => {
    vec3.min(low, low, point);
    vec3.max(high, high, point);
  });
  const centre = low.map((least, axis) => (least + high[axis]) / 2 || 0);
  const size = low.map((least, axis) => Math.max(0, high[axis] - least));
  const height = size[1];
  const bands = new Float64Array(BANDS).fill(-1);
  let radius = 0;
  await visitModel(model, clip, (point) => {
    const x = point[0] - centre[0];
    const y = point[1] - centre[1];
    const z = point[2] - centre[2];
    const band = Math.min(BANDS - 1, Math.floor((BANDS * (point[1] - low[1])) / height) || 0);
    bands[band] = Math.max(bands[band], Math.sqrt(x * x + z * z));
    radius = Math.max(radius, Math.sqrt(x * x + y * y + z * z));
  });
  // A model that is a single point still needs a camera.
  const extent = { centre, size, height, radius: radius || 1, bands: radius ? bands : bands.fill(1) };
  measured.set(model, (measured.get(model) ?? new Map()).set(clip, extent));
  return extent;
}

/** `undefined` while the model is measured, which happens once for each clip. */
export const useExtent = (scope: Scope, model: Model, clip?: Clip): Extent | undefined =>
  measured.get(model)?.get(clip) ?? scope.use(['extent', model, clip], () => measure(model, clip));
