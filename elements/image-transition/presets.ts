/** A preset is a shader and sets no value. The shaders are in `preset-sources.ts`, a lazy chunk. */
export const presets = {
  ripple: {},
  fade: {},
  melt: {},
  'zoom-blur': {},
  mosaic: {},
  burn: {},
  liquid: {},
  push: {},
  swirl: {},
  blinds: {},
  glitch: {},
};

export type PresetName = keyof typeof presets;
