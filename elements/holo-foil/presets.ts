import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  rainbow: { pattern: 'foil' },
  opal: { pattern: 'foil', colors: '#ffd6f0, #fff3cf, #c9fbe9, #c4dcff, #e3ccff', scale: 1.4 },
  midnight: { pattern: 'foil', colors: '#2a1a8f, #0b7fc2, #12c9a5, #3b2bb5, #b0269e', intensity: 0.7 },
  glitter: { pattern: 'glitter' },
  champagne: { pattern: 'glitter', colors: '#b9822b, #ffdf94, #e0a84a, #fff0c9', intensity: 0.9 },
  shine: { pattern: 'shine', colors: '#9db8ff, #fff, #ffd9a8' },
  spotlight: { pattern: 'spotlight' },
  shimmer: { pattern: 'shimmer' },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
