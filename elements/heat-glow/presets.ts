import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// Those without colours have one set for a dark page and one for a light page: see setup.ts.
export const presets = {
  thermal: { pattern: 'heat', grain: 0.15 },
  ember: { pattern: 'heat' },
  infrared: { pattern: 'heat' },
  blush: { colors: '#ffe3c2, #ffb38a, #ff6f9c, #b04dff, #4326d9' },
  smoke: { pattern: 'smoke', outerGlow: 0.5 },
  ink: { pattern: 'smoke', colors: '#9fc6e8, #3f74c9, #22349a, #141c66', outerGlow: 0.36 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
