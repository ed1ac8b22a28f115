import { type Material as SourceMaterial, type Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness, Transform, Transmission } from '@gltf-transform/extensions';
import type { Material, MaterialTexture } from '../model.js';

/** Nothing refracts here, so clear glass is blended at this opacity, which still shows its shape. */
const GLASS_OPACITY = 0.25;

const wrapOf = (mode: number) =>
  mode === TextureInfo.WrapMode.CLAMP_TO_EDGE
    ? 'clamp'
    : mode === TextureInfo.WrapMode.MIRRORED_REPEAT
      ? 'mirror'
      : 'repeat';

/** KHR_texture_transform: scale, then turn counter-clockwise as the picture is seen, then offset. */
function uvMatrix(transform: Transform): Float32Array {
  const [x, y] = transform.getScale();
  const cos = Math.cos(transform.getRotation());
  const sin = Math.sin(transform.getRotation());
  return Float32Array.of(x * cos, -x * sin, 0, y * sin, y * cos, 0, ...transform.getOffset(), 1);
}

/** A material, once the pictures that it draws with are decoded. Its other pictures are never asked for. */
export async function readMaterial(
  source: SourceMaterial,
  imageOf: (texture: Texture) => Promise<MaterialTexture['image']>,
): Promise<Material> {
  const read = async (texture: Texture | null, info: TextureInfo | null): Promise<MaterialTexture | undefined> => {
    if (!texture || !info) return undefined;
    const transform = info.getExtension<Transform>('KHR_texture_transform');
    return {
      image: await imageOf(texture),
      secondUvs: (transform?.getTexCoord() ?? info.getTexCoord()) > 0,
      transform: transform ? uvMatrix(transform) : undefined,
      wrap: [wrapOf(info.getWrapS()), wrapOf(info.getWrapT())],
      nearest: info.getMagFilter() === TextureInfo.MagFilter.NEAREST,
      mipmaps: ![TextureInfo.MinFilter.NEAREST, TextureInfo.MinFilter.LINEAR].includes(info.getMinFilter()!),
    };
  };
  const diffuse = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  const [colorTexture, emissiveTexture, normalTexture] = await Promise.all([
    diffuse
      ? read(diffuse.getDiffuseTexture(), diffuse.getDiffuseTextureInfo())
      : read(source.getBaseColorTexture(), source.getBaseColorTextureInfo()),
    read(source.getEmissiveTexture(), source.getEmissiveTextureInfo()),
    read(source.getNormalTexture(), source.getNormalTextureInfo()),
  ]);
  const [red, green, blue, alpha] = diffuse?.getDiffuseFactor() ?? source.getBaseColorFactor();
  const strength = source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength() ?? 1;
  const glass = source.getExtension<Transmission>('KHR_materials_transmission')?.getTransmissionFactor() ?? 0;
  const mode = source.getAlphaMode();
  return {
    name: source.getName(),
    color: [red, green, blue, alpha * (mode === 'MASK' ? 1 : 1 - glass * (1 - GLASS_OPACITY))],
    emissive: source.getEmissiveFactor().map((channel) => channel * strength),
    colorTexture,
    emissiveTexture,
    normalTexture,
    normalScale: source.getNormalScale(),
    alpha: mode === 'MASK' ? 'cutout' : mode === 'BLEND' || glass ? 'blend' : undefined,
    alphaCutoff: source.getAlphaCutoff(),
    doubleSided: source.getDoubleSided(),
    unlit: Boolean(source.getExtension('KHR_materials_unlit')),
  };
}
