import { defineClock, whenWellInView } from '../../src/index.js';
import { mediaSource } from './media-source.js';
import { params } from './params.js';
import { scrollSource } from './scroll-source.js';

const seen = new WeakSet<Element>();

/** One timeline for a group of tags: those inside it, and those that name its id in `clock`. */
export const EffectClock = defineClock('effect-clock', {
  params,
  attach(clock, link) {
    if (clock.controls) {
      // The bar has its height from the start, so that nothing moves when its code arrives.
      const bar = clock.shadowRoot!.appendChild(document.createElement('div'));
      bar.style.minHeight = '2.75em';
      link.signal.addEventListener('abort', () => bar.remove());
      link.wait(import('./controls.js').then(({ showControls }) => showControls(clock, bar, link.signal)));
    }
    if (clock.media.trim()) return mediaSource(clock, clock.media.trim().replace(/^#/, ''), link);
    if (clock.timeline !== 'time') return scrollSource(clock, clock.timeline, clock.axis, link);
    if (clock.start === 'view' && !seen.has(clock)) {
      const release = link.hold();
      const start = (): void => {
        seen.add(clock);
        release();
      };
      whenWellInView(clock, start, link.signal);
    }
  },
});
export type EffectClock = InstanceType<typeof EffectClock>;

declare global {
  interface HTMLElementTagNameMap {
    'effect-clock': EffectClock;
  }
}
