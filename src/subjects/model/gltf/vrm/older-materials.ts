// VRM 0.x keeps its materials as Unity has them: colours in sRGB, v running upwards, and widths in centimetres.
import type { GLTF } from '@gltf-transform/core';
import type { VRMCMaterialsMToon } from '@pixiv/types-vrmc-materials-mtoon-1.0';
import { toLinear } from '../../../../params/srgb.js';
import { extensionOf } from '../json.js';

interface UnityMaterial {
  shader?: string;
  renderQueue?: number;
  keywordMap?: Record<string, boolean>;
  floatProperties?: Record<string, number>;
  vectorProperties?: Record<string, number[]>;
  textureProperties?: Record<string, number>;
}

/** Unity's render queue for blended materials, and the one that MToon gives those that also write depth. */
const BLENDED_QUEUE = 3000;
const DEPTH_QUEUE = 2501;
const WIDTH_MODES = ['none', 'worldCoordinates', 'screenCoordinates'] as const;

/** RGB from sRGB to linear. An alpha stays as it is. */
export const linearColor = (color: number[]): number[] => color.map((value, i) => (i > 2 ? value : toLinear(value)));

/** Unity's offset and scale as KHR_texture_transform's. */
export const uprightTransform = ([x, y, across, down]: number[]) => ({
  offset: [x, 1 - down - y],
  scale: [across, down],
});

/** A VRM 0.x MToon material as VRM 1.0 would have it; `undefined` for any other. */
export function upgradeMaterial(json: GLTF.IGLTF, index: number): GLTF.IMaterial | undefined {
  const unity = extensionOf<{ materialProperties?: UnityMaterial[] }>(json, 'VRM')?.materialProperties?.[index];
  if (unity?.shader !== 'VRM/MToon') return undefined;
  const floats = unity.floatProperties ?? {};
  const vectors = unity.vectorProperties ?? {};
  const keywords = unity.keywordMap ?? {};
  const color = (name: string, unset: number[]) => linearColor(vectors[name] ?? unset);
  // Every texture but the matcap is placed as the main one is.
  const placed = { KHR_texture_transform: uprightTransform(vectors._MainTex ?? [0, 0, 1, 1]) };
  const texture = (name: string) => {
    const found = unity.textureProperties?.[name] ?? -1;
    return found < 0 ? undefined : { index: found, extensions: placed };
  };
  const blend = floats._BlendMode ?? (keywords._ALPHABLEND_ON ? 2 : +!!keywords._ALPHATEST_ON);
  const writesDepth = blend > 1 && floats._ZWrite === 1;
  const queue = unity.renderQueue! > 0 ? unity.renderQueue! - (writesDepth ? DEPTH_QUEUE : BLENDED_QUEUE) : 0;
  // The shade's edge ran from the shift up to a point that `toony` draws down from 1. Now it has a middle and a width.
  const start = floats._ShadeShift ?? 0;
  const end = 1 + (start - 1) * (floats._ShadeToony ?? 0.9);
  const mode = WIDTH_MODES[floats._OutlineWidthMode];
  const normals = texture('_BumpMap');
  const matcap = texture('_SphereAdd');
  const toon: VRMCMaterialsMToon = {
    specVersion: '1.0',
    transparentWithZWrite: writesDepth,
    // Only the order counts, so Unity's thousands are squeezed into the range of ±9.
    renderQueueOffsetNumber: (9 * queue) / (Math.abs(queue) + 9),
    shadeColorFactor: color('_ShadeColor', [0.97, 0.81, 0.86]),
    shadeMultiplyTexture: texture('_ShadeTexture'),
    shadingShiftFactor: -(start + end) / 2,
    shadingToonyFactor: 1 - (end - start) / 2,
    matcapTexture: matcap && { index: matcap.index },
    parametricRimColorFactor: color('_RimColor', [0, 0, 0]),
    rimMultiplyTexture: texture('_RimTexture'),
    rimLightingMixFactor: floats._RimLightingMix ?? 0,
    parametricRimFresnelPowerFactor: floats._RimFresnelPower ?? 1,
    parametricRimLiftFactor: floats._RimLift,
    outlineWidthMode: mode,
    // On the screen, a width was a percentage of half the height.
    outlineWidthFactor: (floats._OutlineWidth ?? 0) / (mode === 'screenCoordinates' ? 200 : 100),
    outlineWidthMultiplyTexture: texture('_OutlineWidthTexture'),
    outlineColorFactor: color('_OutlineColor', [0, 0, 0]),
    outlineLightingMixFactor: floats._OutlineColorMode ? floats._OutlineLightingMix : 0,
    uvAnimationMaskTexture: texture('_UvAnimMaskTexture'),
    uvAnimationScrollXSpeedFactor: floats._UvAnimScrollX,
    uvAnimationScrollYSpeedFactor: -(floats._UvAnimScrollY ?? 0),
    uvAnimationRotationSpeedFactor: 2 * Math.PI * (floats._UvAnimRotation ?? 0),
  };
  return {
    name: json.materials![index].name,
    pbrMetallicRoughness: { baseColorFactor: color('_Color', [1, 1, 1, 1]), baseColorTexture: texture('_MainTex') },
    normalTexture: normals && { ...normals, scale: floats._BumpScale },
    // Unity keeps a colour that may pass 1 linear.
    emissiveFactor: vectors._EmissionColor?.slice(0, 3),
    emissiveTexture: texture('_EmissionMap'),
    alphaMode: blend > 1 ? 'BLEND' : blend ? 'MASK' : 'OPAQUE',
    alphaCutoff: floats._Cutoff,
    doubleSided: floats._CullMode === 0,
    extensions: { VRMC_materials_mtoon: toon },
  };
}
