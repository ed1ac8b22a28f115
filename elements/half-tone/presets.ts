import type { Preset, SurfaceParams } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  newsprint: { pattern: 'dots', colors: '#f1ebdc, #1c1a1f', grain: 0.3 },
  risograph: { pattern: 'dots', colors: '#fff3e0, #ff7a9e, #ff3d7f, #2f2fb8', grain: 0.4, scale: 1.15 },
  led: { pattern: 'dots', colors: '#07070c, #fff', tint: 1, rotation: 45, scale: 1.1 },
  engraving: { pattern: 'lines', colors: '#eef0df, #12402f', scale: 0.8 },
  comic: { pattern: 'cmyk', colors: '#fffaf0, #1c1a1f' },
  terminal: { pattern: 'ascii', colors: '#04100a, #14a356, #4dff9a, #e0ffe9', scale: 0.85, contrast: 1.4 },
} satisfies Record<string, Preset<typeof params & SurfaceParams>>;
