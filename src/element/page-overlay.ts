// `area="page"`: a tag's picture over the whole viewport.
import { blankFrame, copyFrame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import type { Picture } from '../picture/picture.js';
import type { Properties } from '../params/param.js';
import type { CommonParams } from '../stack/common-params.js';
import { defineEffect, type EffectClass } from './define.js';
import type { EffectElement } from './effect-element.js';

/** A tag that can draw over the page. */
export interface PageHost extends EffectElement, Omit<Properties<CommonParams>, keyof EffectElement> {
  readonly area: string;
  /** As lit has it, whose types stay out of the public ones. */
  addController(controller: Partial<Record<'hostUpdate' | 'hostUpdated' | 'hostDisconnected', () => void>>): void;
}

export interface PageContent {
  /** Plans the picture for the viewport's size. It is drawn at the tag's time. */
  plan(scope: Scope): Picture;
  /** Whether there is anything to show. It is asked after each change of the tag, and may hold after the tag has left the page. */
  wanted(): boolean;
  /** When this changes, the picture is raised over whatever has been shown since. */
  latest?(): unknown;
}

const COVER =
  'position:fixed;inset:0;width:100%;height:100%;aspect-ratio:auto;margin:0;padding:0;border:0;background:none;overflow:visible;pointer-events:none';

/** The overlay of each tag, and of each element that shows one. */
const overlays = new WeakMap<Element, PageOverlay>();

/** Reduced motion holds the tag's time still. */
export const isHeldStill = (host: PageHost): boolean => host.paused && !host.hasAttribute('paused');

type LayerClass = EffectClass<Record<never, never>>;
let PageLayer: LayerClass | undefined;

function planLayer({ element }: { element: HTMLElement }, scope: Scope): Picture {
  const overlay = overlays.get(element)!;
  const { host } = overlay;
  const picture = overlay.content.plan(scope);
  const shown = blankFrame();
  overlay.redraw = scope.redraw;
  return withGetters(
    {
      exact: picture.exact,
      maxPixelRatio: picture.maxPixelRatio,
      draw(frame) {
        copyFrame(shown, frame);
        shown.time = host.currentTime;
        shown.rate = frame.rate * host.playbackRate;
        shown.period = (host as { period?: number }).period ?? 0;
        picture.draw(shown);
        // A tag that has left the page gets no updates, so its frames ask whether it is still wanted.
        if (!host.isConnected) queueMicrotask(overlay.update);
      },
    },
    { animated: () => picture.animated || !host.isConnected },
  );
}

/**
 * A popover in the top layer, which exists only while there is something to show. It is not inside the tag, so it can
 * outlast a button that is removed or a dialog that closes. A shadow root keeps the page's `::backdrop` off it.
 */
class PageOverlay {
  redraw?: () => void;
  #holder?: HTMLElement;
  #layer?: InstanceType<LayerClass>;
  #latest?: unknown;

  constructor(
    readonly host: PageHost,
    public content: PageContent,
  ) {
    host.addController({ hostUpdated: this.update, hostDisconnected: () => queueMicrotask(this.update) });
    // Reduced motion pauses a tag with no change of a property.
    for (const type of ['play', 'pause']) host.addEventListener(type, this.update);
  }

  readonly update = (): void => {
    const { host, content } = this;
    if (host.area !== 'page' || host.disabled || isHeldStill(host) || !content.wanted()) return this.#close();
    const layer = this.#holder?.isConnected ? this.#layer! : this.#open();
    const { paused, fps, quality, maxPixelRatio } = host;
    layer.play();
    Object.assign(layer, { paused, fps, quality, maxPixelRatio });
    this.redraw?.();
    const latest = content.latest?.();
    if (latest !== this.#latest) this.#raise();
    this.#latest = latest;
  };

  /** Takes the content of a new plan of the tag. */
  take(content: PageContent): void {
    this.content = content;
    this.#layer?.requestUpdate();
    queueMicrotask(this.update);
  }

  #open(): InstanceType<LayerClass> {
    const page = this.host.ownerDocument;
    PageLayer ??= defineEffect('shader-elements-page', { params: {}, plan: planLayer });
    const holder = page.createElement('div');
    const layer = Object.assign(new PageLayer(), { popover: 'manual', inert: true });
    this.#holder = holder;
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

  #close(): void {
    this.host.ownerDocument.removeEventListener('toggle', this.#raise, true);
    this.#holder?.remove();
    this.#holder = undefined;
    this.#layer = undefined;
    this.redraw = undefined;
  }

  /** What was shown last lies on top. */
  readonly #raise = (): void => {
    if (!this.#layer?.isConnected) return;
    this.#layer.hidePopover();
    this.#layer.showPopover();
  };
}

/** Shows a tag's content over the page, from its plan. It gives the tag's own picture, which is blank. */
export function showOnPage(host: PageHost, content: PageContent): Picture {
  if (!overlays.has(host)) overlays.set(host, new PageOverlay(host, content));
  overlays.get(host)!.take(content);
  return { periodic: true, draw() {} };
}

/** Asks for another frame of what a tag shows over the page, if it shows anything. */
export function redrawOnPage(host: PageHost): void {
  overlays.get(host)?.redraw?.();
}

/** A definition's `drawsOnPage`, for a tag that has an `area`. */
export const drawsOnPage = (element: HTMLElement): boolean => (element as PageHost).area === 'page';
