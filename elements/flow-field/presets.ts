import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  silk: { pattern: 'silk' },
  pearl: { pattern: 'silk', colors: '#b9b4d9 #dcd3ec #f8e6ea #fffaf2', seed: 3, rotation: 60 },
  marble: { pattern: 'marble' },
  rose: { pattern: 'marble', colors: '#d98a8f #f6c9c0 #fff7f0 #fbe3d4 #d9a865', seed: 4 },
  terraces: {
    pattern: 'marble',
    colors: '#1d2b53 #2f7f86 #f4e3c1 #f2a65a #d9503f',
    softness: 0,
    density: 0.7,
    distortion: 0.35,
  },
  smoke: { pattern: 'smoke' },
  clouds: {
    pattern: 'smoke',
    colors: '#7db8f5 #b5d9fb #f1f6ff #ffffff',
    distortion: 0.15,
    density: 1.4,
    focalPoint: [0.5, 0.9],
  },
  contours: { pattern: 'contours' },
  survey: { pattern: 'contours', colors: '#faf6ec #9db5a0 #c9884f', seed: 6 },
  caustics: { pattern: 'caustics' },
  swirl: { pattern: 'swirl' },
  spiral: { pattern: 'swirl', colors: '#fff3e0 #ff7a59', softness: 0, density: 0.6, twist: 3, distortion: 0.15 },
  strands: { pattern: 'strands' },
  threads: { pattern: 'strands', colors: '#ffffff #00b3c7 #4f46e5 #e0399b', rotation: -14, scale: 1.3, seed: 3 },
  neural: { pattern: 'neural' },
} satisfies Record<string, Preset<typeof params>>;
