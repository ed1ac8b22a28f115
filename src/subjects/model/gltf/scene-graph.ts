import {
  type GLTF,
  type mat4,
  MathUtils,
  type Node,
  type ReaderContext,
  type Skin as SourceSkin,
  type Texture,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { once } from '../../../core/once.js';
import type { Material, MaterialTexture, Model, ModelNode, ModelPart, Skin } from '../model.js';
import { readClips } from './clips.js';
import { readMaterial } from './materials.js';
import { floats, readMesh } from './meshes.js';

/** A node's instances, with the mirrored ones in a batch of their own because their faces wind the other way. */
function readBatches(node: Node): (Float32Array | undefined)[] {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const count = batch?.listAttributes()[0]?.getCount();
  if (!batch || !count) return [undefined];
  const [translations, rotations, scales] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((name) =>
    batch.getAttribute(name),
  );
  const translation: vec3 = [0, 0, 0];
  const rotation: vec4 = [0, 0, 0, 1];
  const scale: vec3 = [1, 1, 1];
  const matrix = [] as unknown as mat4;
  const instances = new Float32Array(16 * count);
  let [plain, mirrored] = [0, count];
  for (let i = 0; i < count; i++) {
    translations?.getElement(i, translation);
    rotations?.getElement(i, rotation);
    scales?.getElement(i, scale);
    const slot = scale[0] * scale[1] * scale[2] < 0 ? --mirrored : plain++;
    instances.set(MathUtils.compose(translation, rotation, scale, matrix), 16 * slot);
  }
  return [instances.subarray(0, 16 * plain), instances.subarray(16 * plain)].filter(({ length }) => length);
}

function readNode(node: Node, parent: number | undefined): ModelNode {
  const mesh = node.getMesh();
  const weights = node.getWeights().length ? node.getWeights() : mesh?.getWeights();
  const targets = mesh?.listPrimitives().reduce((most, each) => Math.max(most, each.listTargets().length), 0) ?? 0;
  return {
    parent,
    translation: node.getTranslation(),
    rotation: node.getRotation(),
    scale: node.getScale(),
    weights: Array.from({ length: targets }, (_, i) => weights![i] ?? 0),
  };
}

function readSkin(skin: SourceSkin, indices: Map<Node, number>): Skin {
  const joints = skin.listJoints().map((joint) => indices.get(joint)!);
  const identities = () => new Float32Array(16 * joints.length).map((_, i) => ((i % 16) % 5 ? 0 : 1));
  return { joints, inverseBinds: floats(skin.getInverseBindMatrices()) ?? identities() };
}

/** The file's default scene as a model. */
export async function readScene(
  json: GLTF.IGLTF,
  context: ReaderContext,
  imageOf: (texture: Texture) => Promise<MaterialTexture['image']>,
): Promise<Model> {
  // A set visits what is added during the loop, so this walks a tree of any depth, parents first.
  const descend = (tops: Node[]) => {
    const reached = new Set(tops);
    for (const node of reached) for (const child of node.listChildren()) reached.add(child);
    return [...reached];
  };
  // Joints may lie outside the scene, so every node is posed, although only those of the scene are drawn.
  const all = descend(context.nodes.filter((node) => !node.getParentNode()));
  const indices = new Map(all.map((node, index) => [node, index]));

  // What the file shares stays shared.
  const meshOf = once(readMesh);
  const skinOf = once((skin: SourceSkin) => readSkin(skin, indices));
  const materialOf = once((material: Parameters<typeof readMaterial>[0]) => readMaterial(material, imageOf));
  const plain: Material = { name: '' };

  const parts = descend(context.scenes[json.scene!].listChildren()).flatMap((node) => {
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    const batches = readBatches(node);
    const skin = node.getSkin();
    return primitives
      .filter((primitive) => primitive.getAttribute('POSITION')?.getCount())
      .flatMap((primitive) => batches.map((instances) => ({ primitive, instances })))
      .map(async ({ primitive, instances }): Promise<ModelPart> => {
        const mesh = meshOf(primitive);
        const material = primitive.getMaterial();
        return {
          mesh,
          material: material ? await materialOf(material) : plain,
          node: indices.get(node),
          skin: skin && mesh.joints && mesh.weights ? skinOf(skin) : undefined,
          instances,
        };
      });
  });
  if (!parts.length) throw new Error('its scene has no mesh to draw');
  return {
    parts: await Promise.all(parts),
    nodes: all.map((node) => readNode(node, indices.get(node.getParentNode()!))),
    clips: readClips(
      json,
      context,
      context.nodes.map((node) => indices.get(node)),
    ),
  };
}
