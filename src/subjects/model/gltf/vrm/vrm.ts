// The lazy chunk that reads what VRM 0.x and 1.0 add to glTF.
import type { GLTF } from '@gltf-transform/core';
import { extensionOf } from '../json.js';
import type { MaterialOf, Scene } from '../scene-graph.js';
import { uvMatrix } from '../textures.js';
import type { Model } from '../../model.js';
import { createAvatar, type Expression } from './expressions.js';
import { idleClip } from './idle.js';
import { upgradeAvatar, type OlderVrm, type Vrm, type VrmExpression } from './versions.js';

export { readToon } from './mtoon.js';

/** The same model under a new top node that turns it half round. The others move up by one. */
function turnRound({ model, nodeIndices }: Scene): void {
  model.nodes = [
    { rotation: [0, 1, 0, 0] },
    ...model.nodes!.map((node) => ({ ...node, parent: (node.parent ?? -1) + 1 })),
  ];
  for (const part of model.parts) part.node!++;
  for (const skin of new Set(model.parts.flatMap((part) => part.skin ?? [])))
    skin.joints = skin.joints.map((joint) => joint + 1);
  for (const track of model.clips!.flatMap((clip) => clip.tracks)) track.node++;
  nodeIndices.forEach((index, i) => {
    nodeIndices[i] = index + 1;
  });
}

async function readExpression(
  source: VrmExpression,
  nodeIndices: number[],
  materialOf: MaterialOf,
): Promise<Expression> {
  const withMaterials = <T extends { material: number }>(binds: T[] = []) =>
    Promise.all(binds.map(async (bind) => ({ ...bind, material: await materialOf(bind.material) })));
  return {
    morphs: (source.morphTargetBinds ?? [])
      .map((bind) => ({ ...bind, node: nodeIndices[bind.node] }))
      .filter(({ node, weight }) => node !== undefined && Number.isFinite(weight)),
    colors: (await withMaterials(source.materialColorBinds)).map((bind) => ({ ...bind, target: bind.targetValue })),
    transforms: (await withMaterials(source.textureTransformBinds)).map((bind) => ({
      ...bind,
      target: uvMatrix(bind),
    })),
    binary: source.isBinary,
    overrideBlink: source.overrideBlink,
  };
}

/** The scene as an avatar that faces +Z, with an idle clip after the file's own. */
export async function readAvatar(json: GLTF.IGLTF, scene: Scene, materialOf: MaterialOf): Promise<Model> {
  const { model, nodeIndices } = scene;
  let vrm = extensionOf<Vrm>(json, 'VRMC_vrm');
  const older = extensionOf<OlderVrm>(json, 'VRM');
  if (!vrm && older) {
    vrm = upgradeAvatar(json, older);
    turnRound(scene);
  }
  if (!vrm) return model;

  const bones = Object.entries(vrm.humanoid?.humanBones ?? {}).map(([name, bone]) => [
    name,
    nodeIndices[bone?.node ?? -1],
  ]);
  const idle = idleClip(model, Object.fromEntries(bones));
  const expressions = new Map<string, Expression>();
  for (const [name, source] of Object.entries({ ...vrm.expressions?.custom, ...vrm.expressions?.preset }))
    if (source) expressions.set(name, await readExpression(source, nodeIndices, materialOf));
  const clips = [...model.clips!, ...(bones.length || expressions.size ? [idle] : [])];
  return { ...model, clips, avatar: createAvatar(model, expressions, idle) };
}
