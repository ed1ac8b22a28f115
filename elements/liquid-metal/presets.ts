import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  chrome: { softness: 0.05, fringe: 0.4 },
  gold: { colors: '#38200a, #8f6119, #d6a743, #f7df9b, #fffbea', fringe: 0.1 },
  copper: { colors: '#210a05, #7a2f17, #cf7446, #f7bd98, #fff1e6', fringe: 0.1, softness: 0.35 },
  pearl: { colors: '#8d86c4, #e7b3dc, #b9e2f5, #fbf1ee, #fff', fringe: 0.8, softness: 0.7 },
  oil: { colors: '#020205, #0c0c1c, #2c2468, #1d8fa8, #e9d8ff', fringe: 1, distortion: 0.8 },
  anodized: { tint: 1, fringe: 0.15, softness: 0.25 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
