import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

export const presets = {
  rays: { pattern: 'rays' },
  golden: { colors: '#140a05 #b8420f #f59a23 #ffd98a #fffbe8', focalPoint: [0.05, -0.1], reach: 1.4, density: 1.4 },
  morning: { colors: '#9cc8f7 #cfe2fb #fff3dc #ffffff', focalPoint: [0.9, -0.1], reach: 1.6, intensity: 1.2 },
  burst: { colors: '#12031f #7a1fe0 #ff3d9a #ffb86b #ffffff', focalPoint: [0.5, 0.5], reach: 0.7, intensity: 1.4 },
  panels: { pattern: 'panels' },
  prism: { pattern: 'panels', colors: '#fbfaff #7fd4ff #a58bff #ff9ac1 #ffd9a8', rotation: 25, reach: 1.4 },
  aurora: { pattern: 'aurora' },
  ring: { pattern: 'ring' },
} satisfies Record<string, Preset<typeof params>>;
