// A lazy chunk: particles over the whole viewport.
import { defineEffect, type Frame, type Picture, type Scope } from '../../src/index.js';
import { burstsOf, isHeldStill, type Host } from './bursts.js';
import type { ParticleNode } from './emitter-values.js';
import { useParticles } from './particles.js';

/** Sprites are as large as in a tag of the default size, on any screen. */
const SETTING = { sizeUnit: 300, bleed: 0 };
const COVER =
  'position:fixed;inset:0;width:100%;height:100%;aspect-ratio:auto;margin:0;padding:0;border:0;background:none;overflow:visible;pointer-events:none';

const overlays = new WeakMap<Element, Overlay>();

/** Shows another tag's particles, at that tag's time. */
const PageLayer = defineEffect('pixel-particles-page', {
  params: {},
  plan({ element }, scope) {
    const overlay = overlays.get(element)!;
    const particles = useParticles(overlay.node, scope, SETTING);
    const shown = {} as { -readonly [K in keyof Frame]: Frame[K] };
    overlay.redraw = scope.redraw;
    return {
      animated: true,
      exact: particles.exact,
      draw(frame) {
        Object.assign(shown, frame);
        shown.time = overlay.host.currentTime;
        shown.period = (overlay.host as { period?: number }).period ?? 0;
        particles.draw(shown);
        // A tag that has left the page hears nothing of its last burst's end.
        if (!overlay.host.isConnected) queueMicrotask(overlay.update);
      },
    };
  },
});

/**
 * A popover in the top layer, which exists only while there is something to show. It is not inside the tag, so a burst
 * outlasts a button that is removed or a dialog that closes. A shadow root keeps the page's `::backdrop` off it.
 */
class Overlay {
  node!: ParticleNode;
  redraw?: () => void;
  #holder?: HTMLElement;
  #layer?: InstanceType<typeof PageLayer>;
  #latest?: number;

  constructor(readonly host: Host) {
    host.addController({ hostUpdated: this.update, hostDisconnected: () => queueMicrotask(this.update) });
    // Reduced motion pauses a tag with no change of a property.
    for (const type of ['play', 'pause']) host.addEventListener(type, this.update);
  }

  get #wanted(): boolean {
    const { host } = this;
    if (host.area !== 'page' || host.disabled || isHeldStill(host)) return false;
    const streams = host.isConnected && !host.hidden && host.count > 0 && !host.burstOn.trim();
    return streams || (burstsOf(host).live && (host.isConnected || !host.paused));
  }

  readonly update = (): void => {
    const { host } = this;
    const page = host.ownerDocument;
    if (!this.#wanted) {
      page.removeEventListener('toggle', this.#raise, true);
      this.#holder?.remove();
      this.#holder = undefined;
      this.#layer = undefined;
      this.redraw = undefined;
      return;
    }
    const layer = this.#holder?.isConnected ? this.#layer! : this.#open(page);
    const { paused, fps, quality, maxPixelRatio } = host;
    layer.play();
    Object.assign(layer, { paused, fps, quality, maxPixelRatio });
    this.redraw?.();
    const latest = burstsOf(host).list.at(-1)?.serial;
    if (latest !== this.#latest) this.#raise();
    this.#latest = latest;
  };

  /** Takes the values of a new plan of the tag. */
  take(node: ParticleNode): void {
    this.node = node;
    this.#layer?.requestUpdate();
    queueMicrotask(this.update);
  }

  #open(page: Document): InstanceType<typeof PageLayer> {
    const holder = page.createElement('div');
    this.#holder = holder;
    const layer = Object.assign(new PageLayer(), { popover: 'manual', inert: true });
    this.#layer = layer;
    overlays.set(layer, this);
    holder.style.cssText = 'display:contents!important';
    layer.style.cssText = COVER;
    holder.attachShadow({ mode: 'open' }).append(layer);
    page.documentElement.append(holder);
    page.addEventListener('toggle', this.#raise, true);
    layer.showPopover();
    return layer;
  }

  /** What was shown last lies on top. */
  readonly #raise = (): void => {
    if (!this.#layer?.isConnected) return;
    this.#layer.hidePopover();
    this.#layer.showPopover();
  };
}

/** The tag's own picture is blank. It holds the particles' programs and images, so that a burst need not wait for them. */
export function planOnPage(node: ParticleNode, scope: Scope): Picture {
  const host = node.element as Host;
  const overlay = overlays.get(host) ?? overlays.set(host, new Overlay(host)).get(host)!;
  useParticles(node, scope, { ...SETTING, changed: () => overlay.redraw?.() });
  overlay.take(node);
  return { periodic: true, draw() {} };
}
