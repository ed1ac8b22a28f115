import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  powder: { amount: 0.28, depth: 0.04, sparkle: 0.7, snowfall: 0.35 },
  frost: { amount: 0.4, sharpness: 0.8, noise: 0.8, depth: 0, rime: true, color: '#dcefff', fresnel: 1.5, sparkle: 1 },
  blizzard: { amount: 0.42, direction: [-0.55, 1, 0.15], depth: 0.05, noise: 0.5, snowfall: 1, accumulate: 4 },
  moss: { amount: 0.2, noise: 0.9, color: '#4f8a1f', fresnelColor: '#b5d957', fresnel: 1.2, fresnelPower: 2 },
  ash: { amount: 0.26, sharpness: 3, noise: 0.55, color: '#a39d98', fresnelColor: '#5c5654', snowfall: 0.4 },
} satisfies Record<string, Preset<typeof params>>;
