import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  burn: { pattern: 'noise', edgeWidth: 0.28, colors: '#fffbe0, #ffb52e, #f0350f, #3a0a0c, #120808' },
  mist: { pattern: 'noise', colors: '#dfe6ff60, #c9d6ff30', softness: 1, edgeWidth: 1, scale: 2 },
  scan: { pattern: 'wipe', colors: '#fff, #4be3ff, #2156ff', distortion: 0, rotation: 90 },
  portal: { pattern: 'iris', colors: '#ffd9f6, #ff5ad8, #7a3cff, #7a3cff00', edgeWidth: 0.1, distortion: 0.04 },
  pixels: { pattern: 'blocks', colors: '#e4ffd6, #35e08a, #0a7d6b', edgeWidth: 0.2, distortion: 0.5 },
  dust: { pattern: 'dust', rotation: 25, duration: 1.4 },
  signature: { pattern: 'draw', colors: '#ffe9a8, #ff9d3c, #ff4f8b' },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
