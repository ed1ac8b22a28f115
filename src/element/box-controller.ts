import { loop } from '../runtime/loop.js';
import type { Picture, Layout, Scope, Size } from '../core/scope.js';
import { View, type MutableFrame, type ViewHost } from '../runtime/view.js';
import { clockLookup } from '../time/clocks.js';
import { adoptStyle, boxStyle } from './box-style.js';
import type { EffectBase } from './effect-base.js';
import { watchBox, type Watcher } from './observers.js';

const HIDDEN: Size = { width: 0, height: 0, pixelRatio: 1 };

/** What only an outermost tag has: a box, and a view in the frame loop. */
export class Stage implements ViewHost, Watcher {
  readonly box = document.createElement('div');
  readonly view: View;
  #unwatch?: () => void;
  #layout: Layout = {};
  #drawn = false;
  #internals?: ElementInternals;

  constructor(readonly element: EffectBase) {
    this.view = new View(this, this.invalidate);
    element.shadowRoot!.prepend(this.box);
  }

  readonly invalidate = (): void => {
    this.view.stale = true;
    loop.wake(this.view);
  };

  /** Takes in the tag's values, and joins the loop if it has not yet. */
  update(): void {
    const { element, view } = this;
    const { alt, fps, maxPixelRatio, quality } = element.common;
    view.interval = fps && 1 / fps;
    view.maxPixelRatio = maxPixelRatio;
    view.adaptive = quality === 'auto';
    // An image's children are hidden from screen readers, so a tag with content of its own names its picture instead.
    const named = element.textContent.trim()
      ? this.box
      : alt
        ? (this.#internals ??= element.attachInternals())
        : undefined;
    for (const target of [this.box, this.#internals]) {
      if (target)
        Object.assign(
          target,
          alt && target === named ? { role: 'img', ariaLabel: alt } : { role: null, ariaLabel: null },
        );
    }
    this.relink();
    this.arrange(this.#layout, this.#drawn);
    this.#unwatch ??= watchBox(this.box, this);
    loop.add(view);
    this.invalidate();
  }

  relink(): void {
    const { element } = this;
    element.playback.offset = element.common.timeOffset;
    element.playback.follow(clockLookup.find?.(element, element.common.clock));
    loop.wake(this.view);
  }

  /** Stops watching the box. What it holds is released unless it is back by the next task, as after a move. */
  leave(): void {
    const { view } = this;
    this.#unwatch?.();
    this.#unwatch = undefined;
    setTimeout(() => {
      if (this.#unwatch) return;
      loop.views.delete(view);
      view.reset();
    });
  }

  resized(size: Size): void {
    const last = this.view.size;
    this.view.size = size;
    if (last?.width !== size.width || last.height !== size.height || last.pixelRatio !== size.pixelRatio)
      this.invalidate();
  }

  seen(visible: boolean): void {
    const { view } = this;
    // A box that is not rendered may never be measured.
    view.size ??= HIDDEN;
    view.visible = visible;
    // Planning now lets the shaders compile before the next frame instead of during it.
    if (visible && view.stale) view.step(0, false);
    loop.wake(view);
  }

  plan(scope: Scope): Picture | undefined {
    const node = this.element.snapshot();
    return node.definition.plan(node, scope);
  }

  readTime(frame: MutableFrame, seen: boolean): void {
    this.element.playback.read(frame, seen);
  }

  get repeats(): boolean {
    return !!this.element.playback.clock;
  }

  arrange(layout: Layout, drawn: boolean): void {
    const { element } = this;
    const { width, height } = element.common;
    this.#layout = layout;
    this.#drawn = drawn;
    const css = boxStyle(element.definition.size ?? [300, 300], width, height, layout);
    adoptStyle(element.shadowRoot!, css + (layout.arrange?.(layout, this.box, drawn) ?? ''));
  }

  emit(type: string, error?: Error): void {
    this.element.emit(type, error);
  }
}
