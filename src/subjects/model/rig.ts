import { mat4 } from 'gl-matrix';
import type { Clip, Model, ModelPart, Skin } from './model.js';
import { JointTexture, VertexArray, VertexBuffer } from '../../gl/mesh.js';
import { ATTRIBUTES } from '../../gl/mesh-draw.js';
import { once } from '../../core/once.js';
import { createPose, IDENTITY, morph, samplePose, worldOf, type Pose } from './pose.js';
import { weldedNormals } from './smooth-normals.js';

/** A part as it stands in the present pose. */
export interface PosedPart {
  readonly part: ModelPart;
  /** From its mesh to the world. A skinned part's joints do that instead, and this is the identity. */
  readonly world: Float32Array;
  readonly joints?: JointTexture;
  /** Its first instance. */
  readonly sample: Float32Array;
  /** Its own copies of what its morph targets change, and the weights that they hold. */
  readonly morphed: { positions?: VertexBuffer; normals?: VertexBuffer; weights: Float32Array };
  /** Without and with welded normals. */
  readonly arrays: VertexArray[];
}

interface PosedSkin {
  joints: number[];
  inverseBinds: Float32Array[];
  texture: JointTexture;
}

const MORPHED = ['positions', 'normals'] as const;
const scratch = mat4.create();

const poseSkin = ({ joints, inverseBinds }: Skin): PosedSkin => ({
  joints,
  inverseBinds: joints.map((_, i) => inverseBinds.subarray(16 * i, 16 * i + 16)),
  texture: new JointTexture(joints.length),
});

/** The page's one copy of a model on the GPU. Every tag that shows the model poses it, and then draws it. */
export class Rig {
  readonly parts: PosedPart[];
  readonly #pose: Pose;
  readonly #skins: PosedSkin[];
  readonly #buffers = new Map<VertexBuffer['data'], VertexBuffer>();
  readonly #buffer = once((data) => new VertexBuffer(data), this.#buffers);

  constructor(readonly model: Model) {
    const skins = new Map<Skin, PosedSkin>();
    const posedSkin = once(poseSkin, skins);
    this.#pose = createPose(model);
    this.parts = model.parts.map((part) => {
      const { mesh, node, skin, instances = IDENTITY } = part;
      const own = (name: 'positions' | 'normals') =>
        node !== undefined && mesh[name] && mesh.targets?.some((target) => target[name])
          ? this.#buffer(mesh[name].slice())
          : undefined;
      return {
        part,
        world: skin ? IDENTITY : worldOf(this.#pose, node),
        joints: skin && posedSkin(skin).texture,
        sample: instances.subarray(0, 16),
        morphed: {
          positions: own('positions'),
          normals: own('normals'),
          weights: new Float32Array(mesh.targets?.length ?? 0),
        },
        arrays: [],
      };
    });
    this.#skins = [...skins.values()];
  }

  /** `welded` adds the mesh's `weldedNormals`, which `weldModel()` must have made by now. */
  vertices({ part: { mesh, instances }, morphed, arrays }: PosedPart, welded: boolean): VertexArray {
    const index = welded ? 1 : 0;
    if (arrays[index]) return arrays[index];
    const sources = { ...mesh, bulges: welded ? weldedNormals.get(mesh) : undefined, instances };
    const attributes = Object.entries(ATTRIBUTES).flatMap(([name, size], location) => {
      const data = morphed[name as 'positions']?.data ?? sources[name as keyof typeof ATTRIBUTES];
      return data ? { location, size, buffer: this.#buffer(data) } : [];
    });
    const copies = instances ? instances.length / 16 : 1;
    arrays[index] = new VertexArray(attributes, this.#buffer(mesh.indices), mesh.topology, copies);
    return arrays[index];
  }

  /** Moves nodes, joints and morphed vertices to a moment of a clip. */
  pose(clip: Clip | undefined, seconds: number): void {
    const pose = this.#pose;
    if (!samplePose(pose, this.model, clip, seconds)) return;
    for (const { joints, inverseBinds, texture } of this.#skins) {
      for (let joint = 0; joint < joints.length; joint++) {
        mat4.multiply(scratch, worldOf(pose, joints[joint]), inverseBinds[joint]);
        for (let i = 0; i < 12; i++) texture.data[12 * joint + i] = scratch[4 * (i % 4) + (i >> 2)];
      }
      texture.version++;
      // An upload between two draws would split the GPU's pass in two.
      texture.sample();
    }
    for (const posed of this.parts) this.#morph(posed);
  }

  /** A matrix that says roughly where a part is and whether it is mirrored. It is overwritten by the next call. */
  placement({ part: { skin }, world, sample }: PosedPart): mat4 {
    return skin
      ? mat4.multiply(scratch, worldOf(this.#pose, skin.joints[0]), skin.inverseBinds)
      : mat4.multiply(scratch, world, sample);
  }

  dispose(): void {
    const arrays = this.parts.flatMap((part) => part.arrays);
    for (const resource of [...arrays, ...this.#buffers.values(), ...this.#skins.map((skin) => skin.texture)]) {
      resource.dispose();
    }
  }

  #morph({ part: { mesh, node }, morphed }: PosedPart): void {
    if (!morphed.positions && !morphed.normals) return;
    // An avatar's face has a hundred targets, and changes only while it blinks.
    const { weights } = this.#pose.nodes[node!];
    let changed = false;
    for (let i = 0; i < morphed.weights.length; i++) {
      changed ||= morphed.weights[i] !== (weights[i] ?? 0);
      morphed.weights[i] = weights[i] ?? 0;
    }
    for (const name of MORPHED) {
      const buffer = morphed[name];
      if (!changed || !buffer) continue;
      morph(buffer.data as Float32Array, mesh, name, weights);
      buffer.version++;
    }
  }
}
