import type { PropertyDeclaration, PropertyValues } from '@lit/reactive-element';
import { Chunk } from '../core/chunk.js';
import type { Scope } from '../core/scope.js';
import { signals } from '../core/signals.js';
import { adoptStyle, LAYER_STYLE } from '../dom/box-style.js';
import { ours } from '../dom/tree.js';
import type { Pixels } from '../gl/texture.js';
import { isMotion } from '../input/motions/grammar.js';
import { LEND_PICTURE } from '../media/lending.js';
import type { Params, Preset, Values } from '../params/param.js';
import type { Definition, EffectNode } from '../stack/definition.js';
import { resolve, type Resolved, type Tree } from '../stack/resolve.js';
import { applications } from './application.js';
import { ApplyController } from './apply-controller.js';
import { TagHost } from './tag-host.js';
import type { BlobOptions } from './effect-element.js';
import {
  APPLY_CONTROLLER,
  CHECK_NESTING,
  HAS_STYLES,
  HOST,
  MOTIONS,
  NESTING,
  STATES,
  TO_NODE,
  TREE,
} from './internals.js';
import { LazyMotions } from './motions/lazy-motions.js';
import { warnOfMistypedAttributes } from './stray-attributes.js';
import { TagStates } from './tag-states.js';
import { factsOf, treeOf } from './tag-tree.js';
import { isTag, partsOf, type Tag } from './tag.js';
import { TimedElement } from './timed-element.js';
import { whenDrawn } from './when-drawn.js';

const inputChunk = new Chunk(() => import('../runtime/tag-input.js'));

/** The class behind every effect tag. One that is part of its parent's picture has no box. */
export class EffectBase extends TimedElement implements Tag {
  static definition: Definition;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  readonly definition = (this.constructor as typeof EffectBase).definition;
  override readonly [MOTIONS]: LazyMotions = new LazyMotions(this, (this.constructor as typeof EffectBase).params);
  [HOST]?: TagHost;
  [APPLY_CONTROLLER]?: ApplyController;
  /** What a stand-in or the subject has put in place of the table's defaults. The first counts most. */
  defaultsInForce?: (Preset | undefined)[];
  #tree?: Tree<Node>;
  #nesting?: Resolved<Node>;
  #root?: Tag;
  #states?: TagStates;
  #claimed = new Set<string>();

  constructor() {
    super();
    ours.tags.add(this);
  }

  get root(): Tag {
    const parent = this.parentElement;
    return isTag(parent) && partsOf(parent).includes(this) ? parent.root : this;
  }

  get [STATES](): TagStates {
    this.#states ??= new TagStates(this);
    return this.#states;
  }

  get [TREE](): Tree<Node> {
    this.#tree ??= signals.untracked(() => treeOf(this, factsOf(this)));
    return this.#tree;
  }

  get [NESTING](): Resolved<Node> {
    this.#nesting ??= resolve(this[TREE]);
    return this.#nesting;
  }

  sharedValue(name: string): unknown {
    const { params } = this.constructor as typeof EffectBase;
    return params[name]?.shared && !this.#claimed.has(name) ? this.getParam(name) : undefined;
  }

  nestingChanged(): void {
    this.#tree = undefined;
    this.#nesting = undefined;
    this.requestUpdate();
    if (isTag(this.parentElement)) this.parentElement.nestingChanged();
  }

  [CHECK_NESTING](): boolean {
    const known = this.#tree?.tag;
    const changed = !!known && JSON.stringify(known) !== JSON.stringify(signals.untracked(() => factsOf(this)));
    if (changed) this.nestingChanged();
    return changed;
  }

  async whenRendered(): Promise<void> {
    // A script often asks first and adds the tag to the page a moment later.
    await (this.isConnected || new Promise((resolve) => setTimeout(resolve)));
    if (!this.isConnected) return;
    const { root } = this;
    await Promise.all([this.updateComplete, root.updateComplete]);
    if (root !== this.root || !this.isConnected) return this.whenRendered();
    if (root[TREE].tag!.applies) return (root as EffectBase)[APPLY_CONTROLLER]?.whenRendered();
    if (root[HOST]) await whenDrawn(root[HOST].view);
  }

  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    const now = this.root.hasUpdated ? this.root.currentTime : undefined;
    return (await import('./to-blob.js')).captureBlob(this, options, now);
  }

  [LEND_PICTURE](scope: Scope): Pixels | undefined {
    const { root } = this;
    signals.untracked(() => root[TO_NODE]());
    scope.own(['follows', root], (signal) => root[HOST]!.keepFollowing(signal));
    return inputChunk.use(scope)?.useTagPixels(scope, root[HOST]!.view, () => this.toBlob());
  }

  [TO_NODE](): EffectNode {
    signals.untracked(() => this.performUpdate());
    this.css.sweep();
    const { params } = this.constructor as typeof EffectBase;
    const { source, family, layers, wrapped } = this[NESTING];
    const nodes = new Map<Node | undefined, EffectNode>(partsOf(this).map((part) => [part, part[TO_NODE]()]));
    const inner = nodes.get(wrapped);
    const claimed = new Set<string>();
    this.#claimed = claimed;
    const isShared = (name: string): boolean => !!params[name]?.shared && !claimed.has(name);
    const written = (name: string): unknown =>
      this.givenValue(name) ?? this.definition.presets?.[this.getParam('preset') as string]?.[name];
    return {
      element: this,
      id: this.id,
      definition: this.definition,
      values: this.liveValues(params, []) as EffectNode['values'],
      css: this.css,
      children: family.map((child) => nodes.get(child)!),
      layers: layers.map((layer) => nodes.get(layer)!),
      wrapped: inner,
      source,
      holder: inner && layers.includes(wrapped!) ? (inner.holder ?? inner) : undefined,
      valuesWith: (...defaults) => {
        this.defaultsInForce = defaults;
        return this.liveValues(params, defaults) as EffectNode['values'];
      },
      valuesOf: <T extends Params>(table: T, ...defaults: (Preset | undefined)[]) =>
        this.liveValues(table, defaults, isShared) as Values<T>,
      property: (name) => Reflect.get(this, name),
      isSet: (name) => signals.computed(() => this.givenValue(name) !== undefined).value,
      moves: (name) => signals.computed(() => name in params && isMotion(written(name), params[name])).value,
      present: (name, param, input) => this.present(name, param, input),
      claim: (name) => {
        claimed.add(name);
        return this.givenValue(name);
      },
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
    if (!param) this.#root?.[HOST]?.view.invalidate();
    // Text or a file may be a subject, and a preset or a keyword may name one or make the tag a layer.
    else if (/^(text|map|choice)$/.test(param.kind)) this[CHECK_NESTING]();
    // The outermost tag shows the words, wherever they are set.
    if (name === 'text' && this.#root !== this) this.#root?.requestUpdate();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.nestingChanged();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.nestingChanged();
    const parent = this.parentElement;
    this.css.source = applications.get(this)?.element ?? (isTag(parent) ? parent.css.source : undefined);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    ours.roots.set(this, root);
    root.appendChild(document.createElement('slot')).addEventListener('slotchange', () => this.nestingChanged());
    return root;
  }

  /** With `apply-to`, CSS is read at each element, and so not here. */
  protected override get [HAS_STYLES](): boolean {
    return super[HAS_STYLES] && !this.closest('[apply-to]');
  }

  protected override valuesChanged(): void {
    this.#root?.[HOST]?.view.redraw();
  }

  protected override firstUpdated(): void {
    const isCopy = applications.has(this.root);
    if (!isCopy && !this.definition.takesUniforms) warnOfMistypedAttributes(this);
  }

  protected override updated(changed: PropertyValues): void {
    const { root } = this;
    const moved = root !== this.#root;
    this.#root = root;
    const applies = root[TREE].tag!.applies && this.isConnected;
    if (!applies) this[APPLY_CONTROLLER]?.hostDisconnected();
    if (applies && root === this) {
      this[HOST]?.giveUpBox();
      this[APPLY_CONTROLLER] ??= new ApplyController(this);
      this[APPLY_CONTROLLER].update();
    } else if (this.isConnected && root === this) {
      this[HOST] ??= new TagHost(this);
      this[HOST].update();
    } else if (this.isConnected) {
      if (applies) root.requestUpdate();
      if (moved) this[HOST]?.giveUpBox();
      if (moved) adoptStyle(this.shadowRoot!, LAYER_STYLE);
    }
    if (moved) root[HOST]?.view.invalidate();
    this.playback.period = (this.sharedValue('period') as number) ?? 0;
    this[MOTIONS].update();
    // The tags inside may belong to another picture now.
    for (const child of this.children) if (isTag(child) && !child.knowsRoot) child.requestUpdate();
    super.updated(changed);
  }

  /** A copy's errors are those of the tag that it stands for, which reports each once. */
  override emit(type: string, error?: Error): void {
    const application = applications.get(this);
    if (application && error) application.report(type, error);
    else super.emit(type, error);
  }

  get knowsRoot(): boolean {
    return this.root === this.#root;
  }

  protected override timeChanged(): void {
    this[HOST]?.view.timeChanged();
    this[APPLY_CONTROLLER]?.changed();
  }
}
