import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

let sources: Record<string, string> | undefined;

/** The presets' GLSL is a lazy chunk, which a page that runs its own shaders never loads. */
export async function loadPresets() {
  const code = await import('./preset-sources.js');
  sources = code.sources;
  return code;
}

/** The `code` property shows a preset's source once that has loaded. */
const preset = (name: string, alpha?: 'straight'): Preset<typeof params> => ({
  alpha,
  get code() {
    return sources?.[name];
  },
});

export const presets = {
  silk: preset('silk'),
  aurora: preset('aurora'),
  pool: preset('pool'),
  lava: preset('lava', 'straight'),
  contours: preset('contours', 'straight'),
};
