import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  burn: { pattern: 'noise', edgeWidth: 0.28, colors: '#fffbe0, #ffb52e, #f0350f, #3a0a0c, #120808' },
  mist: { pattern: 'noise', colors: '#dfe6ff80, #c9d6ff40', softness: 1, edgeWidth: 1, scale: 2.6 },
  scan: { pattern: 'wipe', colors: '#fff, #4be3ff, #2156ff', distortion: 0, rotation: 90 },
  portal: { pattern: 'iris', colors: '#fff, #ff7ae0, #7a3cff, #24128a', edgeWidth: 0.2, distortion: 0.2 },
  pixels: { pattern: 'blocks', colors: '#e4ffd6, #35e08a, #0a7d6b', edgeWidth: 0.2, distortion: 0.5 },
  dust: { pattern: 'dust', rotation: 25, duration: 1.4 },
  signature: { pattern: 'draw', colors: '#ffe9a8, #ff9d3c, #ff4f8b' },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
