import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  sunrise: { colors: '#ffc53d, #ff7a2f, #f5317f, #a12cf0' },
  lagoon: { colors: '#a4f55b, #12cf9d, #0a96e8, #2a4be0' },
  pearl: { colors: '#a9e3ff, #8fa6ff, #c9a2ff, #ffc2d9' },
  graphite: { colors: '#c4cad6, #5d6577, #3a4050, #9aa2b3', glow: 0.6 },
  halo: { pattern: 'ring' },
  ribbon: { pattern: 'wave' },
  meter: { pattern: 'bars' },
  frame: { pattern: 'edge', colors: '#ffa62e, #ff3d8b, #8b3dff, #1fb8ff' },
} satisfies Record<string, Preset<typeof params>>;
