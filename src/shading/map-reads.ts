/** Where one image lives on the GPU. Slot `n` has the uniform `uMap<n>`, or else `uCell<n>` and `uPage<n>` in a pack. */
export interface Slot {
  /** The name of the pack's sampler, if it has no texture unit of its own. */
  pack?: string;
  /** Its texels are sRGB, which a pack does not decode by itself. */
  srgb: boolean;
  nearest: boolean;
  mipmaps: boolean;
}

export function declareSlots(slots: Slot[]): string {
  const packs = new Set(slots.flatMap(({ pack }) => pack ?? []));
  return [
    ...[...packs].map((pack) => `uniform highp sampler2DArray ${pack};`),
    ...slots.map(({ pack }, n) =>
      pack ? `uniform vec4 uCell${n};uniform float uPage${n};` : `uniform sampler2D uMap${n};`,
    ),
  ].join('');
}

/** GLSL expressions that read slot `n`. */
export function slotReads(
  { pack, srgb, nearest, mipmaps }: Slot,
  n: number,
): { size: string; texel(at: string): string; read(uv: string): string } {
  const packed = `${pack},uCell${n},uPage${n},${srgb}`;
  const size = pack ? `uCell${n}.zw` : `vec2(textureSize(uMap${n},0))`;
  const texel = (at: string): string => (pack ? `packedTexel(${packed},${at})` : `ownTexel(uMap${n},${at})`);
  const read = (uv: string): string => {
    if (pack) return nearest ? texel(`ivec2(${uv}*${size})`) : `packedFiltered(${packed},${uv})`;
    return mipmaps ? `textureGrad(uMap${n},${uv},uvDx,uvDy)` : `textureLod(uMap${n},${uv},0.)`;
  };
  return { size, texel, read };
}
