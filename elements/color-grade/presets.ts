import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  dusk: { colors: '#150f45, #7a2a96, #f2607a, #ffc48a, #fff6e0' },
  duotone: { colors: '#14107a, #3df5c0', contrast: 1.2 },
  film: { colors: '#06222b, #4d6a6b, #e0a877, #fff3dc', tint: 0.35, contrast: 1.15, fade: 0.25, grain: 0.3, vignette: 0.4, speed: 1 },
  noir: { saturation: 0, contrast: 1.5, grain: 0.4, vignette: 0.7 },
  sepia: { colors: '#24140a, #8a5f38, #f5e6c8', fade: 0.2, paper: 0.35, vignette: 0.4 },
  poster: { paper: 0.8, fade: 0.3, saturation: 1.1, warmth: 0.15 },
  pastel: { colors: '#6f6bd9, #f2a0cf, #ffd9c2, #fff0d6', tint: 0.8, exposure: 0.3 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
