import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  sand: { density: 2.2, size: 1.3, variation: 0.5, bounce: 0.1 },
  beads: { density: 0.22, size: 0.95, variation: 0.1, bounce: 0.8 },
  fireflies: { density: 0.6, variation: 0.8, drift: 3 },
} satisfies Record<string, Preset<typeof params>>;
