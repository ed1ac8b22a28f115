import { defineEffect, joinable } from '../../src/index.js';
import { params } from './params.js';
import { isEdge, plan, redraw } from './plan.js';
import { presets } from './presets.js';

/** An assistant's presence: it idles, listens, thinks and speaks, and answers a voice. */
export const VoiceOrb = defineEffect(
  'voice-orb',
  joinable({ params, presets, plan, redraw, joins: isEdge, takesBox: isEdge, size: [150, 150] }),
);
export type VoiceOrb = InstanceType<typeof VoiceOrb>;

declare global {
  interface HTMLElementTagNameMap {
    'voice-orb': VoiceOrb;
  }
}
