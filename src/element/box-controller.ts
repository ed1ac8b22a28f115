import type { ReactiveController } from '@lit/reactive-element';
import type { MutableFrame, Size } from '../core/frame.js';
import type { Layout } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import type { Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { Host, Quality } from '../runtime/host.js';
import { loop } from '../runtime/loop.js';
import { View } from '../runtime/view.js';
import type { CommonParams } from '../stack/common-params.js';
import { planTag } from '../stack/plan-tag.js';
import { clockLookup } from '../time/clocks.js';
import { adoptStyle, boxStyle, LAYER_STYLE } from './box-style.js';
import { watchBox, type Watcher } from './observers.js';
import type { Tag } from './tag.js';

const HIDDEN: Size = { width: 0, height: 0, pixelRatio: 1 };

/** What only an outermost tag has: a box, and a view in the frame loop. */
export class BoxController implements ReactiveController, Host, Watcher {
  readonly box = document.createElement('div');
  readonly view: View;
  quality!: Quality;
  #unwatch?: () => void;
  #layout: Layout = {};
  #drawn = false;
  #internals?: ElementInternals;

  readonly plan = (scope: Scope): Picture | undefined => planTag(this.element.snapshot(), scope);

  constructor(readonly element: Tag) {
    this.view = new View(this, loop.wake);
    element.shadowRoot!.prepend(this.box);
    element.addController(this);
  }

  /** The parameters that every tag has, read through their properties. */
  get #common(): Values<CommonParams> {
    return this.element as never;
  }

  /** Takes in the tag's values, and joins the loop if it has not yet. */
  update(): void {
    const { view } = this;
    const { alt, fps, maxPixelRatio, quality } = this.#common;
    this.quality = { interval: fps && 1 / fps, maxPixelRatio, adaptive: quality === 'auto' };
    if (alt || this.#internals || this.box.role) this.#name(alt);
    this.relink();
    this.arrange(this.#layout, this.#drawn);
    if (this.#unwatch) return;
    this.#unwatch = watchBox(this.box, this);
    loop.add(view);
    view.invalidate();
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
      if (this.#unwatch) return;
      loop.views.delete(this.view);
      this.view.reset();
    });
  }

  resized(size: Size): void {
    const last = this.view.size;
    this.view.size = size;
    if (last?.width !== size.width || last.height !== size.height || last.pixelRatio !== size.pixelRatio)
      this.view.invalidate();
  }

  seen(visible: boolean): void {
    const { view } = this;
    // A box that is not rendered may never be measured.
    view.size ??= HIDDEN;
    view.visible = visible;
    // Planning now lets the shaders compile before the next frame instead of during it.
    if (visible && view.painting.stale) view.step(0, false);
    loop.wake(view);
  }

  readTime(frame: MutableFrame, seen: boolean): void {
    this.element.playback.read(frame, seen);
  }

  get repeats(): boolean {
    return !!this.element.playback.clock;
  }

  arrange(layout: Layout, drawn: boolean): void {
    const { element } = this;
    const { width, height } = this.#common;
    // The child that is the subject may stand in a tag that this one wraps, whose slot alone can style it.
    const holder = ({ child }: Layout): ShadowRoot | undefined | null =>
      child?.parentElement !== element ? child?.parentElement?.shadowRoot : undefined;
    const [before, now] = [holder(this.#layout), holder(layout)];
    this.#layout = layout;
    this.#drawn = drawn;
    const rules = layout.arrange?.(layout, this.box, drawn) ?? '';
    if (before && before !== now && (before.host as Tag).root === element) adoptStyle(before, LAYER_STYLE);
    if (now && (now.host as Tag).root === element) adoptStyle(now, LAYER_STYLE + rules);
    const own = now ? rules.replace(/::slotted.*/, '') : rules;
    adoptStyle(element.shadowRoot!, boxStyle(element.definition.size ?? [300, 300], width, height, layout) + own);
  }

  emit(type: string, error?: Error): void {
    this.element.emit(type, error);
  }

  /** An image's children are hidden from screen readers, so a tag with content of its own names its picture instead. */
  #name(alt: string): void {
    const { element, box } = this;
    const named = element.textContent.trim() ? box : alt ? (this.#internals ??= element.attachInternals()) : undefined;
    for (const target of [box, this.#internals]) {
      const names = alt && target === named;
      if (target) Object.assign(target, { role: names ? 'img' : null, ariaLabel: names ? alt : null });
    }
  }
}
