import { defineEffect, cyclesGlsl, layer } from '../../src/index.js';
import { defaults } from './defaults.js';
import glow from './glow.glsl';
import { params } from './params.js';
import { presets } from './presets.js';
import pulse from './pulse.glsl';
import { setup } from './setup.js';
import trace from './trace.glsl';

/** Light that runs, blinks and changes colour, with maps to choose each pixel's parameters. */
export const EmissiveWaves = defineEffect(
  'emissive-waves',
  layer({
    params,
    presets,
    defaults,
    setup,
    glsl: `${trace}\n${glow}\n`,
    include: [cyclesGlsl, pulse],
    periodic: true,
    // With maps it follows its formulas exactly.
    legible: ({ glowMap, traceMap }) => !glowMap && !traceMap,
    drawsAlone: true,
    standIn: async (preset) => (await import('./stand-ins.js')).standIn(preset),
  }),
);
export type EmissiveWaves = InstanceType<typeof EmissiveWaves>;

declare global {
  interface HTMLElementTagNameMap {
    'emissive-waves': EmissiveWaves;
  }
}
