import type { GLTF } from '@gltf-transform/core';
import type { VRMCMaterialsMToon } from '@pixiv/types-vrmc-materials-mtoon-1.0';
import { extensionOf } from '../json.js';
import { readMaterial } from '../materials.js';
import { settled, type ReadTexture } from '../textures.js';
import type { Material } from '../../model.js';
import { upgradeMaterial } from './older-materials.js';

const MTOON = 'VRMC_materials_mtoon';
const BLACK = [0, 0, 0];

/** A material that is MToon, in a file of either version; `undefined` for any other. The defaults are MToon 1.0's. */
export function readToon(json: GLTF.IGLTF, index: number, read: ReadTexture): Promise<Material> | undefined {
  const source = upgradeMaterial(json, index) ?? json.materials![index];
  const toon = extensionOf<VRMCMaterialsMToon>(source, MTOON);
  if (!toon) return undefined;
  const hdr = extensionOf<{ emissiveMultiplier: number }>(source, 'VRMC_materials_hdr_emissiveMultiplier');
  // The material is marked as unlit only for readers that lack MToon.
  const extensions = {
    KHR_materials_emissive_strength: { emissiveStrength: hdr?.emissiveMultiplier },
    ...source.extensions,
    KHR_materials_unlit: undefined,
  };
  const { baseColorFactor, baseColorTexture } = source.pbrMetallicRoughness ?? {};
  const pbrMetallicRoughness = { baseColorFactor, baseColorTexture, metallicFactor: 0, roughnessFactor: 0.9 };
  const outlined = (toon.outlineWidthMode ?? 'none') !== 'none';
  const members = settled({
    shadeColor: toon.shadeColorFactor ?? BLACK,
    shadeTexture: read(toon.shadeMultiplyTexture),
    shift: toon.shadingShiftFactor ?? 0,
    shiftTexture: read(toon.shadingShiftTexture),
    shiftScale: toon.shadingShiftTexture?.scale ?? 1,
    toony: toon.shadingToonyFactor ?? 0.9,
    matcapColor: toon.matcapFactor ?? [1, 1, 1],
    matcapTexture: read(toon.matcapTexture),
    rimColor: toon.parametricRimColorFactor ?? BLACK,
    rimTexture: read(toon.rimMultiplyTexture),
    rimPower: toon.parametricRimFresnelPowerFactor ?? 5,
    rimLift: toon.parametricRimLiftFactor ?? 0,
    rimLighting: toon.rimLightingMixFactor ?? 1,
    outlineWidth: outlined ? (toon.outlineWidthFactor ?? 0) : 0,
    outlineOnScreen: toon.outlineWidthMode === 'screenCoordinates',
    outlineTexture: read(outlined ? toon.outlineWidthMultiplyTexture : undefined),
    outlineColor: toon.outlineColorFactor ?? BLACK,
    outlineLighting: toon.outlineLightingMixFactor ?? 1,
    uvMotion: [
      toon.uvAnimationScrollXSpeedFactor ?? 0,
      toon.uvAnimationScrollYSpeedFactor ?? 0,
      toon.uvAnimationRotationSpeedFactor ?? 0,
    ],
    uvMotionTexture: read(toon.uvAnimationMaskTexture),
    // Those that write depth come first, and the offsets run from −9 to 9.
    queue: (toon.transparentWithZWrite ? -20 : 0) + (toon.renderQueueOffsetNumber ?? 0),
    writesDepth: !!toon.transparentWithZWrite,
  });
  return Promise.all([readMaterial({ ...source, extensions, pbrMetallicRoughness }, read), members]).then(
    ([material, toon]) => ({ ...material, toon }),
  );
}
