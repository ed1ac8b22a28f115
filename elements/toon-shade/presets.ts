import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  anime: { shadowColor: '#d9a3b8', threshold: 0.58, smoothness: 0.75, outline: 1.25, outlineColor: '#54243f' },
  comic: {
    shadowColor: '#4a4380',
    threshold: 0.62,
    feather: 0.01,
    smoothness: 0.6,
    outline: 3.5,
    outlineColor: 'black',
  },
  pastel: { shadowColor: '#b9b4f0', threshold: 0.6, feather: 0.5, outline: 0 },
  chrome: { shadowColor: '#7f88b3', smoothness: 0.9, metallic: 0.9, reflection: 0.9, outline: 1.5 },
  // prettier-ignore
  lamplight: {
    lightPosition: [-0.7, 1, 0.9], lightRange: 2.3, lightColor: '#ffd08a', lightIntensity: 2,
    ambientColor: '#5c68c0', shadowColor: '#9a9ce0', threshold: 0.55,
  },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
