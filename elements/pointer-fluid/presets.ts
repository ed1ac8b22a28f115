import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  neon: { pattern: 'ink', colors: '#00ffd0 #00a2ff #7a3cff #ff2bd6', swirl: 0.8 },
  watercolor: { pattern: 'ink', colors: '#7cc4e8 #b7a4ec #f4a6bd #f9cf8f', swirl: 0.15, scale: 1.5, lifetime: 6 },
  sumi: { pattern: 'ink', colors: '#11131c #39405a', swirl: 0.7, scale: 0.7 },
  embers: { pattern: 'smoke', colors: '#d81e05 #ff7a1a #ffd04a', intensity: 1.8, lifetime: 3 },
  ribbon: { pattern: 'trail' },
  rain: { pattern: 'ripples', stir: 0.8 },
  liquid: { pattern: 'smear', swirl: 0.4, scale: 1.3, lifetime: 4 },
} satisfies Record<string, Preset<typeof params>>;
