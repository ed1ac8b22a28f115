// An avatar's bones and expressions as VRM 1.0 writes them, and the way there from VRM 0.x.
import type { GLTF } from '@gltf-transform/core';
import { linearColor, uprightTransform } from './older-materials.js';

export interface VrmExpression {
  morphTargetBinds?: { node: number; index: number; weight: number }[];
  materialColorBinds?: { material: number; type: string; targetValue: number[] }[];
  textureTransformBinds?: { material: number; scale?: number[]; offset?: number[] }[];
  isBinary?: boolean;
  overrideBlink?: string;
}

/** The part of VRMC_vrm that is read. */
export interface Vrm {
  humanoid?: { humanBones?: Record<string, { node: number } | null> };
  expressions?: Partial<Record<'preset' | 'custom', Record<string, VrmExpression>>>;
}

interface BlendShapeGroup {
  name?: string;
  presetName?: string;
  /** Weights are percentages. */
  binds?: { mesh: number; index: number; weight: number }[];
  materialValues?: { materialName: string; propertyName: string; targetValue: number[] }[];
  isBinary?: boolean;
}

export interface OlderVrm {
  humanoid?: { humanBones?: { bone: string; node: number }[] };
  blendShapeMaster?: { blendShapeGroups?: BlendShapeGroup[] };
}

// prettier-ignore
const PRESETS: Record<string, string> = {
  neutral: 'neutral', joy: 'happy', angry: 'angry', sorrow: 'sad', fun: 'relaxed',
  a: 'aa', i: 'ih', u: 'ou', e: 'ee', o: 'oh', blink: 'blink', blink_l: 'blinkLeft', blink_r: 'blinkRight',
  lookup: 'lookUp', lookdown: 'lookDown', lookleft: 'lookLeft', lookright: 'lookRight',
};
// prettier-ignore
const COLORS: Record<string, string> = {
  _Color: 'color', _EmissionColor: 'emissionColor', _ShadeColor: 'shadeColor', _RimColor: 'rimColor', _OutlineColor: 'outlineColor',
};
/** These often shut the eyes by a shape of their own, and the older version cannot say so. A blink on top would tear them. */
const MOODS = ['happy', 'angry', 'sad', 'relaxed'];

function upgradeExpression({ nodes = [], materials = [] }: GLTF.IGLTF, group: BlendShapeGroup): VrmExpression {
  const values = (group.materialValues ?? [])
    .map((value) => ({ ...value, material: materials.findIndex(({ name }) => name === value.materialName) }))
    .filter(({ material }) => material >= 0);
  return {
    morphTargetBinds: (group.binds ?? []).flatMap(({ mesh, index, weight }) =>
      nodes.flatMap((each, node) => (each.mesh === mesh ? { node, index, weight: weight / 100 } : [])),
    ),
    materialColorBinds: values.flatMap(({ material, propertyName, targetValue }) => {
      const type = COLORS[propertyName];
      return type
        ? { material, type, targetValue: type === 'emissionColor' ? targetValue : linearColor(targetValue) }
        : [];
    }),
    textureTransformBinds: values.flatMap(({ material, propertyName, targetValue: [across, down, x, y] }) =>
      propertyName === '_MainTex_ST' ? { material, ...uprightTransform([x, y, across, down]) } : [],
    ),
    isBinary: group.isBinary,
    overrideBlink: MOODS.includes(PRESETS[group.presetName!]) ? 'blend' : undefined,
  };
}

/** An expression goes by its name in VRM 1.0, and by the one that its author gave it. */
export function upgradeAvatar(json: GLTF.IGLTF, { humanoid, blendShapeMaster }: OlderVrm): Vrm {
  const groups = (blendShapeMaster?.blendShapeGroups ?? []).map(
    (group) => [group, upgradeExpression(json, group)] as const,
  );
  const named = (nameOf: (group: BlendShapeGroup) => string | undefined) =>
    Object.fromEntries(groups.map(([group, expression]) => [nameOf(group), expression]).filter(([name]) => name));
  return {
    humanoid: { humanBones: Object.fromEntries((humanoid?.humanBones ?? []).map((each) => [each.bone, each])) },
    expressions: { preset: named((group) => PRESETS[group.presetName!]), custom: named((group) => group.name) },
  };
}
