import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  thermal: { pattern: 'heat', grain: 0.15 },
  ember: { colors: '#4a0508, #b3130b, #ff5a0a, #ffb52e, #fff6d6' },
  infrared: { colors: '#1a0b5e, #7a1fb8, #e8337c, #ff8f2e, #fff0a6' },
  blush: { colors: '#ffe3c2, #ffb38a, #ff6f9c, #b04dff, #4326d9' },
  smoke: { pattern: 'smoke', colors: '#3214a8, #7b3dff, #ff5fc1, #ffc9a3, #fff', outerGlow: 0.5 },
  ink: { pattern: 'smoke', colors: '#9fc6e8, #3f74c9, #22349a, #141c66', outerGlow: 0.36 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
