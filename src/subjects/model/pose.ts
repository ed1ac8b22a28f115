import { mat4, quat } from 'gl-matrix';
import type { Clip, Mesh, Model, Track } from './model.js';

/** Where a model's nodes are at one moment. `samplePose` overwrites it in place. */
export interface Pose {
  nodes: NodePose[];
  clip?: Clip;
  /** Seconds into `clip`. */
  time: number;
}

export interface NodePose extends Record<Track['path'], Float32Array> {
  world: Float32Array;
}

export const IDENTITY = mat4.create() as Float32Array;
const ORIGIN = [0, 0, 0];
const UNTURNED = [0, 0, 0, 1];
const UNSCALED = [1, 1, 1];
const nextRotation = quat.create();

export const createPose = (model: Model): Pose => ({
  time: NaN,
  nodes: (model.nodes ?? []).map((node) => ({
    translation: new Float32Array(3),
    rotation: new Float32Array(4),
    scale: new Float32Array(3),
    weights: new Float32Array(node.weights?.length ?? 0),
    world: new Float32Array(16),
  })),
});

/** The last key at or before `time`, or the first key. */
function keyAt(times: Float32Array, time: number): number {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Writes a track's value at `time`, by the interpolation rules of glTF's appendix C. */
function sampleTrack({ times, values, path, interpolation }: Track, time: number, out: Float32Array): void {
  const key = keyAt(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'step' ? Math.max(0, (time - times[key]) / span) : 0;
  const size = out.length;
  const stride = interpolation === 'cubic' ? 3 * size : size;
  if (values.length < stride * times.length) return;

  for (let i = 0; i < size; i++) {
    const from = key * stride + i;
    const to = next * stride + i;
    if (interpolation === 'cubic') {
      const ease = t * t * (3 - 2 * t);
      const slopes = t * (1 - t) * ((1 - t) * values[from + 2 * size] - t * values[to]);
      out[i] = (1 - ease) * values[from + size] + ease * values[to + size] + span * slopes;
    } else if (path === 'rotation') {
      out[i] = values[from];
      nextRotation[i] = values[to];
    } else {
      out[i] = values[from] + t * (values[to] - values[from]);
    }
  }
  if (path !== 'rotation') return;
  if (interpolation !== 'cubic') quat.slerp(out, out, nextRotation, t);
  quat.normalize(out, out);
}

/**
 * Poses a model `seconds` into a looping clip, or at rest without one. It allocates nothing. Returns false when the
 * pose was that already, as it is for every tag after the first that shows one model in step.
 */
export function samplePose(pose: Pose, model: Model, clip: Clip | undefined, seconds: number): boolean {
  const time = clip?.duration ? seconds - Math.floor(seconds / clip.duration) * clip.duration : 0;
  if (pose.clip === clip && pose.time === time) return false;
  pose.clip = clip;
  pose.time = time;

  const { nodes } = pose;
  for (let i = 0; i < nodes.length; i++) {
    const { translation = ORIGIN, rotation = UNTURNED, scale = UNSCALED, weights } = model.nodes![i];
    nodes[i].translation.set(translation);
    nodes[i].rotation.set(rotation);
    nodes[i].scale.set(scale);
    if (weights) nodes[i].weights.set(weights);
  }
  if (clip) for (const track of clip.tracks) sampleTrack(track, time, nodes[track.node][track.path]);
  for (let i = 0; i < nodes.length; i++) {
    const { world, rotation, translation, scale } = nodes[i];
    const { parent } = model.nodes![i];
    mat4.fromRotationTranslationScale(world, rotation, translation, scale);
    if (parent !== undefined) mat4.multiply(world, nodes[parent].world, world);
  }
  return true;
}

/** From a node's space to the world. */
export const worldOf = (pose: Pose, node: number | undefined): Float32Array =>
  node === undefined ? IDENTITY : pose.nodes[node].world;

/** Whether a matrix scales everything to a point, which is how a file hides a node. */
export const isCollapsed = (m: mat4): boolean =>
  !(m[0] || m[1] || m[2] || m[4] || m[5] || m[6] || m[8] || m[9] || m[10]);

/**
 * Writes a mesh's positions or normals with its morph targets applied. This is done on the CPU, where it needs no
 * texture unit and has no limit on targets, and costs nothing for those whose weight is 0.
 */
export function morph(
  out: Float32Array,
  mesh: Mesh,
  name: 'positions' | 'normals',
  weights: Float32Array,
): Float32Array {
  out.set(mesh[name]!);
  for (let target = 0; target < weights.length; target++) {
    const offsets = mesh.targets?.[target]?.[name];
    const weight = weights[target];
    if (!offsets || !weight) continue;
    for (let i = 0; i < offsets.length; i++) out[i] += weight * offsets[i];
  }
  return out;
}
