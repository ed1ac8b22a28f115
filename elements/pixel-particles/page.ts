// Particles over the whole viewport.
import type { Picture, Scope } from '../../src/index.js';
import { redrawOnPage, showOnPage } from '../../src/kit.js';
import { burstsOf, type Host } from './bursts.js';
import type { ParticleNode } from './emitter-values.js';
import { useParticles } from './particles.js';

/** Sprites are as large as in a tag of the default size, on any screen. */
const SETTING = { sizeUnit: 300, bleed: 0 };

/** The tag's own plan holds the particles' programs and images, so that a burst need not wait for them. */
export function planOnPage(node: ParticleNode, scope: Scope): Picture {
  const host = node.element as Host;
  const bursts = burstsOf(host);
  useParticles(node, scope, { ...SETTING, changed: () => redrawOnPage(host) });
  return showOnPage(host, {
    // A trail keeps close to the pointer, however large the screen.
    plan: (page) =>
      useParticles(node, page, page.derive(() => node.values.spacing > 0) ? { ...SETTING, unit: 300 } : SETTING),
    wanted() {
      const streams = host.isConnected && !host.hidden && host.count > 0 && !host.burstOn.trim();
      return streams || (bursts.live && (host.isConnected || !host.paused));
    },
    latest: () => bursts.list.at(-1)?.serial,
  });
}
