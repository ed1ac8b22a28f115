import { mat4, vec3 } from 'gl-matrix';
import type { Clip, Model, ModelPart } from './model.js';
import { morph } from './morph.js';
import { createPose, IDENTITY, type Pose, samplePose, worldOf } from './pose.js';

/** The room that a model takes while it plays a clip and turns about the vertical through its centre. */
export interface Extent {
  centre: number[];
  /** Of the sphere about `centre` that holds it all. */
  radius: number;
  height: number;
  /** The farthest reach from the vertical in each of equally tall bands, from the bottom up; negative where empty. */
  bands: Float64Array;
}

const BANDS = 64;
const POSES = 12;
/** A clip's poses are measured on about this many vertices each, so that a change of clip never stalls the page. */
const POSED_VERTICES = 4000;

type Visitor = (point: vec3) => void;

const matrixAt = (matrices: Float32Array, index: number) => matrices.subarray(16 * index, 16 * index + 16);

/** Visits every `stride`th vertex of a part in world space: morphed, and skinned as in the vertex shader. */
function visitPart({ mesh, node, skin, instances = IDENTITY }: ModelPart, pose: Pose, stride: number, visit: Visitor) {
  const { joints, weights } = mesh;
  const morphs = node !== undefined && mesh.targets?.length && pose.nodes[node].weights;
  const positions = morphs ? morph(mesh.positions.slice(), mesh, 'positions', morphs) : mesh.positions;
  const bones = skin?.joints.map((joint, i) => mat4.multiply([], worldOf(pose, joint), matrixAt(skin.inverseBinds, i)));
  const [local, moved, point, matrix]: number[][] = [[], [], [], []];
  for (let copy = 0; copy < instances.length / 16; copy++) {
    mat4.multiply(matrix, worldOf(pose, node), matrixAt(instances, copy));
    for (let vertex = 0; vertex < positions.length / 3; vertex += stride) {
      vec3.set(local, positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
      if (bones) {
        let total = 0;
        vec3.zero(point);
        for (let i = 4 * vertex; i < 4 * vertex + 4; i++) {
          if (!weights![i] || !bones[joints![i]]) continue;
          vec3.scaleAndAdd(point, point, vec3.transformMat4(moved, local, bones[joints![i]]), weights![i]);
          total += weights![i];
        }
        vec3.scale(point, point, 1 / total);
      } else {
        vec3.transformMat4(point, local, matrix);
      }
      if (Number.isFinite(point[0] + point[1] + point[2])) visit(point);
    }
  }
}

function visitModel(model: Model, clip: Clip | undefined, visit: Visitor): void {
  const pose = createPose(model);
  const vertices = model.parts.reduce((sum, { mesh }) => sum + mesh.positions.length / 3, 0);
  for (let i = 0; i < (clip?.duration ? POSES : 1); i++) {
    samplePose(pose, model, clip, ((clip?.duration ?? 0) * i) / POSES);
    for (const part of model.parts) {
      // A part of a few vertices may be a large one, a floor say, so none of its corners is skipped.
      const stride = i ? Math.ceil(Math.min(vertices / POSED_VERTICES, part.mesh.positions.length / 300)) : 1;
      visitPart(part, pose, stride, visit);
    }
  }
}

/** Measures a model from its vertices, over the whole of a clip, so that the framing holds still while it plays. */
export function measure(model: Model, clip?: Clip): Extent {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  visitModel(model, clip, (point) => {
    vec3.min(low, low, point);
    vec3.max(high, high, point);
  });
  const centre = low.map((least, axis) => (least + high[axis]) / 2 || 0);
  const height = Math.max(0, high[1] - low[1]);
  const bands = new Float64Array(BANDS).fill(-1);
  let radius = 0;
  visitModel(model, clip, (point) => {
    const x = point[0] - centre[0];
    const y = point[1] - centre[1];
    const z = point[2] - centre[2];
    const band = Math.min(BANDS - 1, Math.floor((BANDS * (point[1] - low[1])) / height) || 0);
    bands[band] = Math.max(bands[band], Math.sqrt(x * x + z * z));
    radius = Math.max(radius, Math.sqrt(x * x + y * y + z * z));
  });
  // A model that is a single point still needs a camera.
  return radius ? { centre, radius, height, bands } : { centre, radius: 1, height, bands: bands.fill(1) };
}
