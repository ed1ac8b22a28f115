import type { ReactiveController } from '@lit/reactive-element';
import type { MutableFrame, Size } from '../core/frame.js';
import type { Content, Cover, Layout } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import { setInputArea } from '../input/area.js';
import type { Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { Host, LoadState, Quality } from '../runtime/host.js';
import { loop } from '../runtime/loop.js';
import { View } from '../runtime/view.js';
import type { CommonParams } from '../stack/common-params.js';
import { isSurface } from '../stack/definition.js';
import { planTag } from '../stack/plan-tag.js';
import { clockLookup } from '../time/clocks.js';
import { adoptStyle, boxStyle } from './box-style.js';
import { watchBox, type Watcher } from './observers.js';
import type { Tag } from './tag.js';

/** What only an outermost tag has: a box, and a view in the frame loop. */
export class BoxController implements ReactiveController, Host, Watcher {
  readonly box = document.createElement('div');
  readonly view: View;
  quality!: Quality;
  #unwatch?: () => void;
  #layout: Layout = {};
  #content?: Content;
  /** How the tags nested, and the size attributes, when the content was last looked at. */
  #contentKey: unknown[] = [];
  #cover?: Cover;
  #drawn = false;
  #suspended = false;
  #state?: LoadState;
  readonly #internals?: ElementInternals;
  readonly #poster = Object.assign(document.createElement('slot'), { name: 'poster' });

  readonly plan = (scope: Scope): Picture | undefined => {
    const node = this.element.snapshot();
    scope.layout.content = this.#findContent();
    return planTag(node, scope);
  };

  constructor(readonly element: Tag) {
    this.view = new View(this, loop);
    setInputArea(element, { box: this.box, target: element });
    const anchor = Object.assign(document.createElement('span'), { id: 'anchor' });
    element.shadowRoot!.querySelector('slot')!.style.cssText = 'width:inherit;height:inherit';
    element.shadowRoot!.appendChild(anchor).appendChild(this.box).append(this.#poster);
    element.addController(this);
    try {
      this.#internals = element.attachInternals();
    } catch {
      // A subclass has taken them, and with them the tag's role and states.
    }
    this.setState('loading');
    // A framework fills an empty text node in place, which no slot reports.
    if (isSurface(element.definition))
      new MutationObserver(() => this.#content || element.nestingChanged()).observe(element, {
        characterData: true,
        subtree: true,
      });
  }

  /** The parameters that every tag has, read through their properties. */
  get #common(): Values<CommonParams> {
    return this.element as never;
  }

  /** Takes in the tag's values, and joins the loop if it has not yet. */
  update(): void {
    const { view, element } = this;
    const { alt, fps, maxPixelRatio, quality, width, height } = this.#common;
    const ratioIsSet = element.givenValue('maxPixelRatio') !== undefined;
    this.quality = { fps, maxPixelRatio: ratioIsSet ? maxPixelRatio : undefined, adaptive: quality === 'auto' };
    this.#name(alt);
    this.relink();
    const key = [element.nestedTags, width, height, element.ownerDocument];
    if (!this.#unwatch || key.some((part, i) => part !== this.#contentKey[i])) {
      this.#contentKey = key;
      this.#findContent();
      this.#applyStyle();
    }
    if (this.#unwatch) return;
    this.#unwatch = watchBox(this.box, this);
    view.connect();
  }

  relink(): void {
    const { playback } = this.element;
    playback.offset = this.#common.timeOffset;
    playback.follow(clockLookup.find?.(this.element, this.#common.clock));
    this.view.timeChanged();
  }

  /** Stops watching the box. What it holds is released unless it is back by the next task, as after a move. */
  hostDisconnected(): void {
    if (!this.#unwatch) return;
    this.#unwatch();
    this.#unwatch = undefined;
    setTimeout(() => {
      if (!this.#unwatch) this.view.disconnect();
    });
  }

  resized(size: Size): void {
    this.view.resize(size);
  }

  seen(visible: boolean): void {
    this.view.setVisible(visible);
  }

  get lazy(): boolean {
    return this.element.sharedValue('loading') === 'lazy';
  }

  readTime(frame: MutableFrame, seen: boolean): void {
    this.element.playback.read(frame, seen);
  }

  get repeats(): boolean {
    return !!this.element.playback.clock;
  }

  arrange(layout: Layout, drawn: boolean): void {
    this.#layout = layout;
    // A tag that has just become a layer may get one more frame, which must not give it a box again.
    if (this.#unwatch) this.#applyStyle();
    if (!layout.cover) this.#cover?.remove();
    this.#cover = layout.cover;
    this.#drawn = drawn;
    const size = this.#showCover();
    // The observer would only report it after this frame had been drawn at the old size.
    if (size && this.view.size) this.resized(size);
  }

  setSuspended(suspended: boolean): void {
    this.#suspended = suspended;
    this.#showCover();
  }

  setState(state: LoadState): void {
    if (state === this.#state) return;
    this.#internals?.states?.delete(this.#state!);
    this.#internals?.states?.add(state);
    this.#state = state;
    this.#showCover();
  }

  showPoster(shown: boolean): void {
    this.#poster.style.display = shown ? '' : 'none';
  }

  emit(type: string, error?: Error): void {
    this.element.emit(type, error);
  }

  /** After a failure the last good picture would be of content that may have changed, so the content itself shows. */
  #showCover(): Size | undefined {
    const failed = this.#state === 'error' && !(this.#content?.caption && this.view.picture);
    return this.#cover?.show(this.#drawn && !failed && !this.#suspended, this.#internals?.states);
  }

  #findContent(): Content | undefined {
    const before = this.#content;
    const now = this.element.definition.contentOf?.(this.element as never);
    this.#content = now;
    if (before?.caption && before.caption !== now?.caption) before.caption.remove();
    return now;
  }

  #applyStyle(): void {
    const { definition, shadowRoot } = this.element;
    const { width, height } = this.#common;
    adoptStyle(shadowRoot!, boxStyle(definition.size ?? [300, 300], width, height, this.#layout, this.#content));
  }

  /** An image's children are hidden from screen readers, so a tag with content of its own names its picture instead. */
  #name(alt: string): void {
    const { element, box } = this;
    const named = alt && (element.textContent.trim() ? box : this.#internals);
    for (const target of [box, this.#internals]) {
      const names = target === named;
      if (target && (names || target.role))
        Object.assign(target, { role: names ? 'img' : null, ariaLabel: names ? alt : null });
    }
  }
}
