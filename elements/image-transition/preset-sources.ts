// A lazy chunk. Each is a transition in the gl-transitions format.
import { noiseGlsl } from '../../src/index.js';
import type { PresetName } from './presets.js';
import blinds from './presets/blinds.glsl';
import burn from './presets/burn.glsl';
import fade from './presets/fade.glsl';
import glitch from './presets/glitch.glsl';
import liquid from './presets/liquid.glsl';
import melt from './presets/melt.glsl';
import mosaic from './presets/mosaic.glsl';
import push from './presets/push.glsl';
import ripple from './presets/ripple.glsl';
import swirl from './presets/swirl.glsl';
import zoomBlur from './presets/zoom-blur.glsl';

export const sources: Record<PresetName, string> = {
  ripple,
  fade,
  melt: noiseGlsl + melt,
  'zoom-blur': noiseGlsl + zoomBlur,
  mosaic: noiseGlsl + mosaic,
  burn: noiseGlsl + burn,
  liquid: noiseGlsl + liquid,
  push,
  swirl,
  blinds,
  glitch: noiseGlsl + glitch,
};
