import type { Values } from '../params/param.js';
import { loop } from '../runtime/loop.js';
import { adoptStyle, LAYER_STYLE } from './box-style.js';
import type { CommonParams, Definition, EffectNode } from '../stack/definition.js';
import type { BlobOptions, EffectElement } from './effect-element.js';
import { Stage } from './box-controller.js';
import { TimedElement } from './timed-element.js';

/** The class behind every effect tag. One inside a parent of its family is a part of that parent's picture. */
export class EffectBase extends TimedElement implements EffectElement {
  static definition: Definition;

  readonly definition = (this.constructor as typeof EffectBase).definition;
  /** Present once the tag has been outermost. */
  stage?: Stage;
  #root?: EffectBase;

  /** The parameters that every tag has, read through their properties. */
  get common(): Values<CommonParams> {
    return this as never;
  }

  /** The outermost tag of this one's picture. */
  get root(): EffectBase {
    const parent = this.parentElement;
    return this.#isFamily(parent) ? parent.root : this;
  }

  async whenRendered(): Promise<void> {
    // A script often asks first and adds the tag to the page a moment later.
    await (this.isConnected || new Promise((resolve) => setTimeout(resolve)));
    if (!this.isConnected) return;
    const { root } = this;
    await Promise.all([this.updateComplete, root.updateComplete]);
    if (root !== this.root || !this.isConnected) return this.whenRendered();
    root.stage!.invalidate();
    return new Promise((resolve) => root.stage!.view.waiters.push(resolve));
  }

  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    const now = this.root.hasUpdated ? this.root.currentTime : undefined;
    return (await import('./capture.js')).captureBlob(this, options, now);
  }

  snapshot(): EffectNode {
    this.performUpdate();
    this.css.sweep();
    return {
      element: this,
      definition: this.definition,
      values: this.resolveValues() as EffectNode['values'],
      children: this.#parts.map((part) => part.snapshot()),
      css: this.css,
      valuesWith: (fallback) => this.resolveValues(fallback) as EffectNode['values'],
      read: (name, param, input) => this.read(name, param, input),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stage?.leave();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.appendChild(document.createElement('slot')).addEventListener('slotchange', () => this.requestUpdate());
    return root;
  }

  protected override updated(): void {
    const root = this.root;
    if (this.isConnected && root === this) (this.stage ??= new Stage(this)).update();
    else if (this.isConnected) {
      this.stage?.leave();
      adoptStyle(this.shadowRoot!, LAYER_STYLE);
      root.stage?.invalidate();
    }
    // The tags inside belong to another picture now.
    if (root !== this.#root) for (const part of this.#parts) part.requestUpdate();
    this.#root = root;
    super.updated();
  }

  protected override timeChanged(): void {
    if (this.stage) loop.wake(this.stage.view);
  }

  get #parts(): EffectBase[] {
    return [...this.children].filter((child) => this.#isFamily(child));
  }

  /** Compares by name, not by class, because the other tag may come from another copy of the library. */
  #isFamily(other: Element | null): other is EffectBase {
    return !!this.definition.family && (other as EffectBase | null)?.definition?.family === this.definition.family;
  }
}
