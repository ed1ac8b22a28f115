import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  arcade: { pattern: 'crt', scale: 1.4, scanlines: 0.8, glow: 0.7, curvature: 0.6 },
  phosphor: { pattern: 'crt', colors: '#010a04, #0a8f3c, #4dff88, #e2ffe6', glow: 0.8 },
  amber: { pattern: 'crt', colors: '#0d0500, #a34d00, #ffb02e, #fff0c2', glow: 0.8 },
  vhs: { pattern: 'tape', distortion: 0.7, fringe: 0.6 },
  fax: { pattern: 'tape', colors: '#23222b, #55545e, #a9a7a6, #fffdf6', scanlines: 0.1, fringe: 0 },
  cyberpunk: { pattern: 'glitch', distortion: 0.8, fringe: 0.7, scanlines: 0.25 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
