import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  dots: { pattern: 'dots' },
  paper: { colors: '#fcfcfd #7c86d9 #4f46e5', scale: 0.8, size: 0.9, glow: 0.35 },
  orbit: { colors: '#fff8ee #ff5a3c #ffb02e #19b3a6 #3d5afe', scale: 2, size: 1.9, wander: 0.8, glow: 0 },
  grid: { pattern: 'grid' },
  graph: { pattern: 'grid', colors: '#ffffff #8f9bd9 #4f46e5', scale: 0.8, glow: 0.7 },
  voronoi: { pattern: 'voronoi' },
  mosaic: { pattern: 'voronoi', colors: '#fffdf8 #8fd9d0 #d9f0c2 #ffe0a8 #ffab9e', glow: 0, scale: 0.8, size: 1.4 },
  blobs: { pattern: 'blobs' },
  bubbles: { pattern: 'blobs', colors: '#f4f6ff #7ad9ff #a58bff #ffa3cf', seed: 3 },
  stars: { pattern: 'stars' },
} satisfies Record<string, Preset<typeof params>>;
