import type { GLTF } from '@gltf-transform/core';
import { once } from '../../../core/once.js';
import type { Material, Mesh, Model, ModelPart, Skin } from '../model.js';
import { yieldIfDue } from '../../../core/slices.js';
import type { Accessors } from './accessors.js';
import { readClips } from './clips.js';
import { extensionOf, part } from './json.js';
import { readMesh } from './meshes.js';
import { descend, readBatches, readNodes } from './nodes.js';

const VARIANTS = 'KHR_materials_variants';

/** A material by its number in the file. */
export type MaterialOf = (index: number | undefined) => Promise<Material>;

/** A file's scene, and what ties it to the numbers in the file. */
export interface Scene {
  model: Model;
  /** From the file's node numbers to the model's. */
  nodeIndices: number[];
  /** The meshes that a variant gives another material. */
  varied: Set<Mesh>;
}

async function readSkin(json: GLTF.IGLTF, index: number, data: Accessors, nodeIndices: number[]): Promise<Skin> {
  const skin = part(json.skins, index, 'skin');
  const joints = skin.joints.map((joint) => part(json.nodes, joint, 'node') && nodeIndices[joint]);
  const inverseBinds =
    skin.inverseBindMatrices === undefined
      ? new Float32Array(16 * joints.length).map((_, i) => ((i % 16) % 5 ? 0 : 1))
      : await data.floats(skin.inverseBindMatrices);
  if (inverseBinds.length < 16 * joints.length) throw new Error(`skin ${index} has fewer bind matrices than joints`);
  if (inverseBinds.includes(NaN)) throw new Error(`skin ${index} has NaN in its bind matrices`);
  return { joints, inverseBinds };
}

/** A variant's pictures are fetched only once it is chosen. */
function readVariants(json: GLTF.IGLTF, meshes: Map<GLTF.IMeshPrimitive, Mesh>, materialOf: MaterialOf) {
  const mappings = [...meshes].flatMap(([primitive, mesh]) =>
    (extensionOf<{ mappings: { material: number; variants: number[] }[] }>(primitive, VARIANTS)?.mappings ?? []).map(
      (mapping) => ({ ...mapping, mesh }),
    ),
  );
  const load = async (variant: number) => {
    const chosen = mappings.filter(({ variants }) => variants.includes(variant));
    return new Map(
      await Promise.all(chosen.map(async ({ mesh, material }) => [mesh, await materialOf(material)] as const)),
    );
  };
  const listed = extensionOf<{ variants: { name: string }[] }>(json, VARIANTS)?.variants ?? [];
  return {
    variants: new Map(listed.map(({ name }, index) => [String(name ?? index), () => load(index)])),
    varied: new Set(mappings.map(({ mesh }) => mesh)),
  };
}

/** The file's default scene as a model. */
export async function readScene(json: GLTF.IGLTF, data: Accessors, materialOf: MaterialOf): Promise<Scene> {
  const { nodes, indices } = await readNodes(json);
  // What the file shares stays shared.
  const meshes = new Map<GLTF.IMeshPrimitive, Mesh>();
  const skinOf = once((index: number) => readSkin(json, index, data, indices));
  const drawn = descend(json, json.scenes![json.scene!].nodes ?? []).flatMap((index) =>
    (json.meshes?.[json.nodes![index].mesh!]?.primitives ?? [])
      .filter(({ attributes }) => json.accessors?.[attributes.POSITION]?.count)
      .map((primitive) => ({ index, primitive })),
  );
  if (!drawn.length) throw new Error('its scene has no mesh to draw');

  // The pictures download while the meshes are read. A failure is thrown later, where its material is awaited.
  for (const material of new Set(drawn.map(({ primitive }) => primitive.material))) {
    materialOf(material).catch(() => {});
    await yieldIfDue();
  }
  for (const { primitive } of drawn)
    if (!meshes.has(primitive)) meshes.set(primitive, await readMesh(json, primitive, data));
  const parts: ModelPart[] = [];
  for (const { index, primitive } of drawn) {
    const node = json.nodes![index];
    const mesh = meshes.get(primitive)!;
    const material = await materialOf(primitive.material);
    const skin = mesh.joints && typeof node.skin === 'number' ? await skinOf(node.skin) : undefined;
    for (const instances of await readBatches(node, json, data))
      parts.push({ mesh, material, node: indices[index], skin, instances });
    await yieldIfDue();
  }
  const { variants, varied } = readVariants(json, meshes, materialOf);
  const clips = await readClips(json, data, indices);
  return { model: { parts, nodes, clips, variants, lighting: 'physical' }, nodeIndices: indices, varied };
}
