import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  hero: { pattern: 'rise', softness: 0.7, duration: 1.1, distance: 0.8 },
  curtain: { pattern: 'slide', by: 'line' },
  cascade: { pattern: 'slide', by: 'letter', stagger: 0.022 },
  bounce: { pattern: 'drop', by: 'letter' },
  cards: { pattern: 'flip', by: 'letter' },
  typewriter: { pattern: 'type', by: 'letter' },
  decode: { pattern: 'scramble', by: 'letter' },
  gather: { pattern: 'scatter', by: 'letter', order: 'random', softness: 0.4 },
  ripple: { pattern: 'wave', by: 'letter' },
  highlight: { pattern: 'fade', dim: 0.2, duration: 0.4, stagger: 0.12 },
  stream: { pattern: 'blur', duration: 0.5, softness: 0.8 },
} satisfies Record<string, Preset<typeof params>>;
