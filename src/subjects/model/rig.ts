import { mat4 } from 'gl-matrix';
import type { Clip, Model, ModelPart, Skin } from './model.js';
import { JointTexture, VertexArray, VertexBuffer } from '../../gl/mesh.js';
import { ATTRIBUTES } from '../../gl/mesh-draw.js';
import { once } from '../../core/once.js';
import { measure, type Extent } from './extent.js';
import { morph } from './morph.js';
import { createPose, IDENTITY, samplePose, worldOf, type Pose } from './pose.js';
import { smoothNormals } from './smooth-normals.js';

const SIZES = [3, 3, 2, 2, 4, 4, 4, 3, 4, 3, 16];

/** A part as it stands in the present pose. */
export interface PosedPart {
  readonly part: ModelPart;
  /** From its mesh to the world. A skinned part's joints do that instead, and this is the identity. */
  readonly world: Float32Array;
  readonly joints?: JointTexture;
  /** Its first instance. */
  readonly sample: Float32Array;
  /** Its own copies of what its morph targets change. */
  readonly morphed: { positions?: VertexBuffer; normals?: VertexBuffer };
  /** Without and with welded normals. */
  readonly arrays: VertexArray[];
}

interface PosedSkin {
  joints: number[];
  inverseBinds: Float32Array[];
  texture: JointTexture;
}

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
  readonly #bulges = once(smoothNormals);
  readonly extent = once((clip: Clip | undefined): Extent => measure(this.model, clip));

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
        morphed: { positions: own('positions'), normals: own('normals') },
        arrays: [],
      };
    });
    this.#skins = [...skins.values()];
  }

  /** Welded normals take time and memory, so a model has them only once some layer moves its vertices. */
  vertices({ part: { mesh, instances }, morphed, arrays }: PosedPart, welded: boolean): VertexArray {
    if (arrays[+welded]) return arrays[+welded];
    const bulges = welded ? this.#bulges(mesh) : undefined;
    const sources = { ...mesh, bulges, instances };
    const attributes = ATTRIBUTES.flatMap((name, location) => {
      const data = (morphed[name as 'positions']?.data as Float32Array) ?? sources[name];
      return data ? { location, size: SIZES[location], buffer: this.#buffer(data) } : [];
    });
    const copies = instances ? instances.length / 16 : 1;
    return (arrays[+welded] = new VertexArray(attributes, this.#buffer(mesh.indices), mesh.topology, copies));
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
    for (const { part, morphed } of this.parts) {
      this.#morph(part, 'positions', morphed.positions);
      this.#morph(part, 'normals', morphed.normals);
    }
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

  #morph({ mesh, node }: ModelPart, name: 'positions' | 'normals', buffer?: VertexBuffer): void {
    if (!buffer) return;
    morph(buffer.data as Float32Array, mesh, name, this.#pose.nodes[node!].weights);
    buffer.version++;
  }
}
