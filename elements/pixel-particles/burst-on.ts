import { inputAreaOf } from '../../src/kit.js';
import { burstsOf, hasContent, type Host } from './bursts.js';

/** A pointer's place, or for a key or any other event the middle of what it happened to. */
function placeOf(event: Event): { clientX?: number; clientY?: number } {
  const { clientX, clientY } = event as MouseEvent;
  if (clientX || clientY) return { clientX, clientY };
  const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** Keeps a tag's listeners in step with `burst-on`. */
export function followBurstOn(host: Host): void {
  let listening: AbortController | undefined;

  function burstOn(event: Event): void {
    // These come for each element inside too.
    if (/enter$|leave$/.test(event.type) && event.target !== event.currentTarget) return;
    burstsOf(host).add(placeOf(event));
  }

  function listen(): void {
    listening?.abort();
    const types = host.burstOn.match(/[^\s,]+/g);
    if (!types || !host.isConnected) return;
    listening = new AbortController();
    const { signal } = listening;
    const target = hasContent(host) ? inputAreaOf(host).target : host.parentNode!;
    // Capturing hears events that do not bubble, or that the page stops.
    for (const type of types) target.addEventListener(type, burstOn, { signal, capture: true });
  }

  host.addController({ hostUpdate: listen, hostDisconnected: listen });
}
