import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  reeded: { pattern: 'fluted', blurRadius: 1.5, fringe: 0.2, scale: 0.7 },
  prism: { pattern: 'fluted', fringe: 1, scale: 1.8, rotation: 30 },
  frost: { pattern: 'frosted', color: '#ffffff38', grain: 0.12 },
  smoked: { pattern: 'frosted', color: '#0a0c1880', grain: 0.12 },
  magnifier: { pattern: 'lens' },
  pool: { pattern: 'water', color: '#19c3e626', shine: 0.7 },
  droplet: { pattern: 'liquid', color: '#ffffff14' },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
