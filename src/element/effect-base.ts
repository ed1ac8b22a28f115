import type { PropertyDeclaration, PropertyValues } from '@lit/reactive-element';
import type { Scope } from '../core/scope.js';
import { signals } from '../core/signals.js';
import type { Pixels } from '../gl/texture.js';
import { isMotion } from '../input/motions/grammar.js';
import { LEND_PICTURE } from '../media/lending.js';
import type { Params, Preset } from '../params/param.js';
import type { Definition, EffectNode } from '../stack/definition.js';
import { BoxController } from './box-controller.js';
import { adoptStyle, LAYER_STYLE } from './box-style.js';
import type { BlobOptions } from './effect-element.js';
import { MotionSet } from './motions/motion-set.js';
import { sortNested, SUBJECT_NAMES, type Nesting } from './nesting.js';
import type { Tag } from './tag.js';
import { TimedElement } from './timed-element.js';

/** The class behind every effect tag. One that is part of its parent's picture has no box. */
export class EffectBase extends TimedElement implements Tag {
  static definition: Definition;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  readonly definition = (this.constructor as typeof EffectBase).definition;
  override readonly motionSet: MotionSet = new MotionSet(this);
  boxController?: BoxController;
  /** What a stand-in or the subject has put in place of the table's defaults. The first counts most. */
  defaultsInForce?: (Preset | undefined)[];
  #nesting?: Nesting<Tag>;
  #root?: Tag;
  #claimed = new Set<string>();

  get root(): Tag {
    const parent = this.parentElement as Tag | null;
    return parent?.nestedTags?.parts.has(this) ? parent.root : this;
  }

  get nestedTags(): Nesting<Tag> {
    this.#nesting ??= signals.untracked(() => sortNested<Tag>(this));
    return this.#nesting;
  }

  sharedValue(name: string): unknown {
    const { params } = this.constructor as typeof EffectBase;
    return params[name]?.shared && !this.#claimed.has(name) ? this.getParam(name) : undefined;
  }

  nestingChanged(): void {
    this.#nesting = undefined;
    this.requestUpdate();
    (this.parentElement as Tag | null)?.nestingChanged?.();
  }

  async whenRendered(): Promise<void> {
    // A script often asks first and adds the tag to the page a moment later.
    await (this.isConnected || new Promise((resolve) => setTimeout(resolve)));
    if (!this.isConnected) return;
    const { root } = this;
    await Promise.all([this.updateComplete, root.updateComplete]);
    if (root !== this.root || !this.isConnected) return this.whenRendered();
    if (!root.boxController) return;
    const drawn = root.boxController.view.whenDrawn();
    const { hidden, documentElement } = this.ownerDocument;
    if (hidden || documentElement.matches(':is(:active-view-transition)'))
      await (await import('./suspended.js')).drawWithoutFrames(root.boxController.box, drawn);
    return drawn;
  }

  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    const now = this.root.hasUpdated ? this.root.currentTime : undefined;
    return (await import('./to-blob.js')).captureBlob(this, options, now);
  }

  [LEND_PICTURE](scope: Scope): Pixels | undefined {
    const code = scope.use('borrowing code', () => import('../runtime/borrowed-picture.js'));
    const { root } = this;
    signals.untracked(() => root.snapshot());
    return code?.useBorrowedPixels(scope, root.boxController!.view);
  }

  snapshot(): EffectNode {
    signals.untracked(() => this.performUpdate());
    this.css.sweep();
    const { params } = this.constructor as typeof EffectBase;
    const { children, layers, wrapped } = this.nestedTags;
    const nodes = layers.map((layer) => layer.snapshot());
    const claimed = new Set<string>();
    this.#claimed = claimed;
    const isShared = (name: string): boolean => !!params[name]?.shared && !claimed.has(name);
    return {
      element: this,
      definition: this.definition,
      values: this.liveValues(params, []) as never,
      css: this.css,
      children: children.map((child) => child.snapshot()),
      layers: nodes,
      wrapped: wrapped && (nodes[layers.indexOf(wrapped)] ?? wrapped.snapshot()),
      valuesWith: (...defaults) => this.liveValues(params, (this.defaultsInForce = defaults)) as never,
      valuesOf: (table: Params, ...defaults) => this.liveValues(table, defaults, isShared) as never,
      isSet: (name) => signals.computed(() => this.givenValue(name) !== undefined).value,
      moves: (name) =>
        signals.computed(
          () =>
            name in params &&
            isMotion(
              this.givenValue(name) ?? this.definition.presets?.[this.getParam('preset') as string]?.[name],
              params[name],
            ),
        ).value,
      present: (name, param, input) => this.present(name, param, input),
      claim: (name) => (claimed.add(name), this.givenValue(name)),
      read: (name, param, input) => this.read(name, param, input),
    };
  }

  /** Without a property's name, it asks for a new plan: the tag's own state has changed. */
  override requestUpdate(
    name?: PropertyKey,
    old?: unknown,
    options?: PropertyDeclaration,
    ...rest: [boolean?, unknown?]
  ): void {
    super.requestUpdate(name, old, options, ...rest);
    // lit also calls this from its constructor, before the class's fields exist.
    if (!(#root in this)) return;
    const param = (this.constructor as typeof EffectBase).params[name as string];
    if (!param) this.#root?.boxController?.view.invalidate();
    // A preset or a keyword may name a subject, or make a thing a layer.
    else if (SUBJECT_NAMES.includes(name as string) || param.kind === 'choice') this.#renest();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.nestingChanged();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.nestingChanged();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    root.appendChild(document.createElement('slot')).addEventListener('slotchange', () => this.nestingChanged());
    return root;
  }

  protected override valuesChanged(): void {
    this.#root?.boxController?.view.redraw();
  }

  protected override updated(changed: PropertyValues): void {
    const { root } = this;
    const moved = root !== this.#root;
    this.#root = root;
    if (this.isConnected && root === this) (this.boxController ??= new BoxController(this)).update();
    else if (this.isConnected) {
      this.boxController?.hostDisconnected();
      if (moved) adoptStyle(this.shadowRoot!, LAYER_STYLE);
    }
    if (moved) root.boxController?.view.invalidate();
    this.playback.period = (this.sharedValue('period') as number) ?? 0;
    this.motionSet.update();
    // The tags inside may belong to another picture now.
    for (const child of this.children as Iterable<Tag>) if (child.definition && !child.knowsRoot) child.requestUpdate();
    super.updated(changed);
  }

  get knowsRoot(): boolean {
    return this.root === this.#root;
  }

  protected override timeChanged(): void {
    this.boxController?.view.timeChanged();
  }

  /** Tells the tags around it if a value has changed how it nests. */
  #renest(): void {
    const before = this.#nesting;
    this.#nesting = undefined;
    const now = before && this.nestedTags;
    const same = now?.empty === before?.empty && now?.parts.size === before?.parts.size && !this.definition.joins;
    if (!same) this.nestingChanged();
  }
}
