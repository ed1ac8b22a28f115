import { defineEffect, layer } from '../../src/index.js';
import { Chunk } from '../../src/kit.js';
import { params } from './params.js';
import { presets } from './presets.js';

/** A bird in flight. */
const SWIFT =
  'M2 14Q34 12 52 42Q60 16 90 4Q76 26 72 50Q82 46 88 52L98 55L88 59Q80 72 58 70Q40 76 26 96Q28 82 34 74Q20 76 6 84Q20 64 42 58Q22 44 2 14Z';

const surface = layer({
  params,
  presets,
  glsl: '',
  legible: true,
  standIn: () => ({ path: SWIFT, strokeWidth: 0, inset: 0.08 }),
});

const chunk = new Chunk(() => import('./plan.js'));

const definition: typeof surface = {
  ...surface,
  kind: 'filter',
  chunk,
  redraw: (node, scope) => chunk.use(scope)?.redraw(node, scope),
};

/** Shows text, a logo, a photo or a model as particles that part round the pointer, gather, and fly to a new shape. */
export const ParticleSwarm = defineEffect('particle-swarm', definition);
export type ParticleSwarm = InstanceType<typeof ParticleSwarm>;

declare global {
  interface HTMLElementTagNameMap {
    'particle-swarm': ParticleSwarm;
  }
}
