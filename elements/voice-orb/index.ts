import { defineEffect, joinable } from '../../src/index.js';
import { lazyPlan } from '../../src/kit.js';
import { params } from './params.js';
import { presets } from './presets.js';

const drawing = lazyPlan<typeof params>(() => import('./plan.js'));

const isEdge = (element: HTMLElement): boolean => (element as { pattern?: string }).pattern === 'edge';

/** An assistant's presence: it idles, listens, thinks and speaks, and answers a voice. */
export const VoiceOrb = defineEffect(
  'voice-orb',
  joinable({ params, presets, ...drawing, joins: isEdge, takesBox: isEdge, size: [150, 150] }),
);
export type VoiceOrb = InstanceType<typeof VoiceOrb>;

declare global {
  interface HTMLElementTagNameMap {
    'voice-orb': VoiceOrb;
  }
}
