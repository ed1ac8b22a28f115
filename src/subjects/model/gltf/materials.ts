import type { GLTF } from '@gltf-transform/core';
import type { Material } from '../model.js';
import { extensionOf } from './json.js';
import { settled, type ReadTexture, type TextureInfo } from './textures.js';

/** The members of all the material extensions. None has a name that means something else in another. */
interface Members {
  [texture: `${string}Texture`]: TextureInfo | undefined;
  emissiveStrength?: number;
  ior?: number;
  specularFactor?: number;
  specularColorFactor?: number[];
  clearcoatFactor?: number;
  clearcoatRoughnessFactor?: number;
  sheenColorFactor?: number[];
  sheenRoughnessFactor?: number;
  transmissionFactor?: number;
}

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: TextureInfo;
  specularFactor?: number[];
  glossinessFactor?: number;
  specularGlossinessTexture?: TextureInfo;
}

const EXTENSIONS = ['emissive_strength', 'ior', 'specular', 'clearcoat', 'sheen', 'transmission'];

/** What glTF gives a primitive that names no material. */
export const DEFAULT_MATERIAL: Material = { name: '', metalness: 1, roughness: 1 };

const metalRoughness = (source: GLTF.IMaterialPbrMetallicRoughness, more: Members, read: ReadTexture) => ({
  color: source.baseColorFactor,
  colorTexture: read(source.baseColorTexture),
  metalness: source.metallicFactor ?? 1,
  roughness: source.roughnessFactor ?? 1,
  metalRoughnessTexture: read(source.metallicRoughnessTexture),
  ior: more.ior,
  specular: more.specularFactor,
  specularTexture: read(more.specularTexture),
  specularColor: more.specularColorFactor,
  specularColorTexture: read(more.specularColorTexture),
});

/** With an index of 0, a non-metal reflects exactly its specular colour, as this older model has it. */
const specularGlossiness = (source: SpecularGlossiness, read: ReadTexture) => ({
  color: source.diffuseFactor,
  colorTexture: read(source.diffuseTexture),
  roughness: 1 - (source.glossinessFactor ?? 1),
  ior: 0,
  specularColor: source.specularFactor,
  specularColorTexture: read(source.specularGlossinessTexture),
  glossInAlpha: true,
});

/** A material, once the pictures that it draws with are decoded. Its other pictures are never asked for. */
export function readMaterial(source: GLTF.IMaterial, read: ReadTexture): Promise<Material> {
  const more: Members = Object.assign({}, ...EXTENSIONS.map((name) => extensionOf(source, `KHR_materials_${name}`)));
  const older = extensionOf<SpecularGlossiness>(source, 'KHR_materials_pbrSpecularGlossiness');
  const { alphaMode, emissiveFactor, pbrMetallicRoughness = {} } = source;
  const common = {
    name: String(source.name ?? ''),
    alpha: alphaMode === 'MASK' ? ('cutout' as const) : alphaMode === 'BLEND' ? ('blend' as const) : undefined,
    alphaCutoff: source.alphaCutoff,
    doubleSided: source.doubleSided,
  };
  if (extensionOf(source, 'KHR_materials_unlit')) {
    const { baseColorFactor, baseColorTexture } = pbrMetallicRoughness;
    return settled({ ...common, unlit: true, color: baseColorFactor, colorTexture: read(baseColorTexture) });
  }
  const readIf = (used: unknown, info?: TextureInfo) => read(used ? info : undefined);
  const coated = more.clearcoatFactor;
  const downy = more.sheenColorFactor?.some(Boolean);
  return settled({
    ...common,
    ...(older ? specularGlossiness(older, read) : metalRoughness(pbrMetallicRoughness, more, read)),
    emissive: emissiveFactor?.map((channel) => channel * (more.emissiveStrength ?? 1)),
    emissiveTexture: read(source.emissiveTexture),
    normalTexture: read(source.normalTexture),
    normalScale: source.normalTexture?.scale,
    occlusionTexture: read(source.occlusionTexture),
    occlusionStrength: source.occlusionTexture?.strength,
    clearcoat: more.clearcoatFactor,
    clearcoatTexture: readIf(coated, more.clearcoatTexture),
    clearcoatRoughness: more.clearcoatRoughnessFactor,
    clearcoatRoughnessTexture: readIf(coated, more.clearcoatRoughnessTexture),
    clearcoatNormalTexture: readIf(coated, more.clearcoatNormalTexture),
    clearcoatNormalScale: more.clearcoatNormalTexture?.scale,
    sheenColor: more.sheenColorFactor,
    sheenColorTexture: readIf(downy, more.sheenColorTexture),
    sheenRoughness: more.sheenRoughnessFactor,
    sheenRoughnessTexture: readIf(downy, more.sheenRoughnessTexture),
    transmission: more.transmissionFactor,
    transmissionTexture: readIf(more.transmissionFactor, more.transmissionTexture),
  }).then((material) =>
    // Without the picture that says where it glows, the whole of a material would.
    source.emissiveTexture && !material.emissiveTexture ? { ...material, emissive: undefined } : material,
  );
}
