// How an avatar stands when it has nothing to do. Directions are the world's: it faces +Z, and its left is +X.
import { mat4, quat, vec3 } from 'gl-matrix';
import type { Clip, Model, Track } from '../../model.js';
import { createPose, samplePose, worldOf } from '../../pose.js';

/** Three breaths, one sway from side to side, and the blinks. */
export const IDLE_SECONDS = 12;
const BREATHS = 3;
const KEYS = 48;
const TURN = 2 * Math.PI;

/** A bone's turn from the saved pose as radians about X, Y and Z, given the breath and the sway, each from −1 to 1. */
type Motion = (breath: number, sway: number) => [number, number, number];

// prettier-ignore
const TRUNK: Record<string, Motion> = {
  spine: (breath, sway) => [0.008 * breath, 0.02 * sway, 0.012 * sway],
  chest: (breath) => [-0.026 * breath, 0, 0],
  neck: (breath, sway) => [0.014 * breath, 0, -0.01 * sway],
  head: (breath, sway) => [0.006 * breath, -0.04 * sway, -0.012 * sway],
};

/** Of the left side; the right is its mirror image. */
const LIMBS: Record<string, Motion> = {
  Shoulder: (breath) => [0, 0, -0.05 + 0.02 * breath],
  UpperArm: (breath) => [0, 0, -0.008 * breath],
  LowerArm: (breath) => [0, -0.3 - 0.015 * breath, -0.06],
  Hand: () => [0, 0, -0.1],
};
['Index', 'Middle', 'Ring', 'Little'].forEach((finger, i) => {
  for (const joint of ['Proximal', 'Intermediate', 'Distal']) LIMBS[finger + joint] = () => [0, 0, -0.18 - 0.06 * i];
});

/** Where the left upper arm hangs to. It stays clear of a skirt. */
const HANGING = vec3.normalize([], [0.36, -1, -0.03]);

/** Lowers the arms and breathes. `bones` gives the node for each of VRM's names. */
export function idleClip(model: Model, bones: Record<string, number | undefined>): Clip {
  const pose = createPose(model);
  samplePose(pose, model, undefined, 0);
  const placeOf = (node: number) => mat4.getTranslation([], worldOf(pose, node));
  const times = Float32Array.from({ length: KEYS + 1 }, (_, key) => (IDLE_SECONDS * key) / KEYS);
  const tracks: Track[] = [];

  function move(node: number | undefined, motion: Motion, side = 1, settle: quat = quat.create()): void {
    if (node === undefined) return;
    // A turn in the world's axes becomes one in the parent's, so it does not matter how the file's bones are rolled.
    const parent = quat.normalize([], mat4.getRotation([], worldOf(pose, model.nodes![node].parent)));
    const values = new Float32Array(4 * times.length);
    for (let key = 0; key <= KEYS; key++) {
      const [x, y, z] = motion(Math.sin((TURN * BREATHS * key) / KEYS), Math.sin((TURN * key) / KEYS));
      const turn = quat.invert([], parent);
      quat.rotateZ(turn, quat.rotateY(turn, quat.rotateX(turn, turn, x), side * y), side * z);
      for (const next of [settle, parent, pose.nodes[node].rotation]) quat.multiply(turn, turn, next);
      values.set(turn, 4 * key);
    }
    tracks.push({ node, path: 'rotation', times, values });
  }

  for (const [name, motion] of Object.entries(TRUNK)) move(bones[name], motion);
  for (const [prefix, side] of Object.entries({ left: 1, right: -1 })) {
    const shoulder = bones[`${prefix}UpperArm`];
    const elbow = bones[`${prefix}LowerArm`];
    if (shoulder === undefined || elbow === undefined) continue;
    // Not every file keeps to the T that VRM asks for, so the arm is measured.
    const along = vec3.normalize([], vec3.sub([], placeOf(elbow), placeOf(shoulder)));
    const lower = quat.rotationTo([], along, vec3.multiply([], HANGING, [side, 1, 1]));
    for (const [name, motion] of Object.entries(LIMBS))
      move(bones[prefix + name], motion, side, name === 'UpperArm' ? lower : undefined);
  }
  return { name: 'idle', duration: IDLE_SECONDS, tracks };
}
