import { effect, joinable, register } from '../../src/index.js';
import { drawsOnPage, lazyPlan } from '../../src/kit.js';
import { followBurstOn } from './burst-on.js';
import { burstsOf, type BurstOptions, type Host } from './bursts.js';
import { params } from './params.js';
import { presets } from './presets.js';

export type { BurstOptions };

const drawing = lazyPlan<typeof params>(() => import('./plan.js'));

const joins = (element: HTMLElement): boolean =>
  (element as Host).emitter === 'subject' && (element as Host).area === 'box';

/** Particles that fit a pixel-art scene, from built-in sprites or your own. */
export class PixelParticles extends effect(
  joinable({ params, presets, ...drawing, joins, drawsOnPage, stillTime: 0.24 }),
) {
  constructor() {
    super();
    followBurstOn(this as unknown as Host);
  }

  /** Releases particles once, on top of any others: `{ x, y, count }`, or a pointer event. `ended` fires when the last burst is over. */
  burst(options: BurstOptions = {}): void {
    burstsOf(this).add(options);
  }
}
register('pixel-particles', PixelParticles);

declare global {
  interface HTMLElementTagNameMap {
    'pixel-particles': PixelParticles;
  }
}
