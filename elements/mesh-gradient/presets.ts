import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  calm: { colors: '#fdf3ec #ffd0dc #cdbfff #b5e3ff #fff0c2', distortion: 0.4, folds: 0.4, speed: 0.8 },
  midnight: { colors: '#04050f #16207a #070a1e #5a24b8 #0a6f8f', folds: 0.8, seed: 2 },
  sunset: { colors: '#ff4d3d #ffb03a #ffe0b0 #ff5fa2 #6b2bd9', folds: 0.7, seed: 5 },
  mint: { colors: '#f2fff8 #9df0cf #5cc8e8 #e9fbb0', folds: 0.7, seed: 8 },
  swirled: { colors: '#1a1080 #3f5efb #5fe0fa #ffd6e8 #fc466b', swirl: 0.6, distortion: 0.7, folds: 0.2 },
  radial: { pattern: 'radial', folds: 0 },
  halo: { pattern: 'radial', colors: '#fffaf5 #ffe3d1 #ffb3c7 #b9a2ff', focalPoint: [0.5, 0.5], scale: 0.75, folds: 0 },
  tide: { pattern: 'waves', folds: 0.8, distortion: 0.6 },
  grainy: {
    pattern: 'waves',
    colors: '#0c0a14 #1c1466 #c22f5c #ff7a2f #ffd9a0',
    grain: 0.3,
    rotation: -20,
    distortion: 0.8,
  },
} satisfies Record<string, Preset<typeof params>>;
