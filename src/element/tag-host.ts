import type { ReactiveController } from '@lit/reactive-element';
import type { MutableFrame, Size } from '../core/frame.js';
import type { PlanLayout } from '../core/layout.js';
import type { FileSettings, Scope } from '../core/scope.js';
import { credentialsFor } from '../core/origin.js';
import { signals } from '../core/signals.js';
import { adoptStyle, boxStyle, type BoxFacts } from '../dom/box-style.js';
import { createMount, SLOT_STYLE, type Mount } from '../dom/mount.js';
import { setCaption, type Target } from '../dom/target.js';
import { watchBox, type BoxWatcher } from '../dom/watch-box.js';
import { setInputArea } from '../input/area.js';
import type { Values } from '../params/param.js';
import type { Picture } from '../picture/picture.js';
import type { Host, LoadState, Quality } from '../runtime/host.js';
import { loop } from '../runtime/loop.js';
import { View } from '../runtime/view.js';
import type { CommonParams } from '../stack/common-params.js';
import { clockLookup } from '../time/clocks.js';
import { appliedTargetOf, applications, type Application } from './application.js';
import { CHECK_NESTING, NESTING, STATES, TO_NODE } from './internals.js';
import { PageWatcher } from './page-watcher.js';
import { boxFactsOf, placeholderOf } from './tag-box.js';
import type { TagStates } from './tag-states.js';
import type { Tag } from './tag.js';

/** What only an outermost tag has: a box on the page, and a view in the frame loop. It is that view's host. */
export class TagHost implements ReactiveController, Host, BoxWatcher {
  readonly box: HTMLElement;
  readonly view: View;
  quality!: Quality;
  /** Set if the tag is a copy that draws on another element. */
  readonly #application?: Application;
  readonly #mount: Mount;
  readonly #states: TagStates;
  readonly #watcher: PageWatcher;
  readonly #poster = Object.assign(document.createElement('slot'), { name: 'poster' });
  #unwatch?: () => void;
  #layout: PlanLayout = {};
  #facts?: BoxFacts;
  #caption?: HTMLElement;
  /** The CSS image that shows until the first frame. */
  #placeholder?: string;
  #hasDrawn = false;
  /** How the tags nested, and the size attributes, when the box was last worked out. */
  #factsKey: unknown[] = [];
  /** The picture's size, where that is the content's. */
  #contentSize?: Size;
  /** The box's size, as it was last observed. */
  #boxSize?: Size;
  #suspended = false;

  constructor(readonly element: Tag) {
    const root = element.shadowRoot!;
    root.querySelector('slot')!.style.cssText = SLOT_STYLE;
    // Whether a background fills its child depends on the tag's size, which only the slot can tell.
    element[CHECK_NESTING]();
    this.#application = applications.get(element);
    this.#mount = this.#application?.mount ?? createMount(root);
    this.box = this.#mount.box;
    this.box.append(this.#poster);
    this.view = new View(this, loop);
    this.#states = element[STATES];
    this.#watcher = new PageWatcher(element, this.#mount, this.view, this.#states, this);
    setInputArea(element, { box: this.box, target: this.#application?.element ?? element });
    element.addController(this);
    // A framework fills an empty text node in place, which no slot reports.
    if (element.definition.kind || element.definition.joins) {
      const edits = new MutationObserver(() => this.#facts?.target || this.#facts?.flow || element.nestingChanged());
      edits.observe(element, { characterData: true, subtree: true });
    }
  }

  readonly fileSettings: FileSettings = {
    credentials: () => credentialsFor(this.#common.crossOrigin),
    currentColor: () => this.element.css.color('currentColor'),
  };

  readonly plan = (scope: Scope): Picture | undefined => {
    const { element } = this;
    let node = element[TO_NODE]();
    element.definition.inspect?.(node, scope);
    if (element[CHECK_NESTING]()) node = element[TO_NODE]();
    return this.#watcher.plan(node, scope);
  };

  /** The parameters that every tag has, read through their properties. */
  get #common(): Values<CommonParams> {
    return this.element as unknown as Values<CommonParams>;
  }

  /** Takes in the tag's values, and joins the loop if it has not yet. */
  update(): void {
    const { view, element } = this;
    const { alt, fps, maxPixelRatio, quality, width, height } = this.#common;
    const ratioIsSet = element.givenValue('maxPixelRatio') !== undefined;
    this.quality = { fps, maxPixelRatio: ratioIsSet ? maxPixelRatio : undefined, adaptive: quality === 'auto' };
    this.#states.name(alt, this.box);
    this.relink();
    const nesting = element[NESTING];
    const holder = nesting.holder as Tag;
    const text = nesting.source === 'text' && !this.#application ? (holder.sharedValue('text') as string).trim() : '';
    this.#placeholder = this.#hasDrawn || this.#application ? undefined : placeholderOf(element);
    const onPage = element.definition.drawsOnPage?.(element);
    const key = [nesting, text, width, height, onPage, this.#placeholder, element.ownerDocument];
    if (!this.#unwatch || key.some((part, i) => part !== this.#factsKey[i])) {
      this.#factsKey = key;
      const caption = setCaption(holder.shadowRoot!, text);
      if (caption !== this.#caption) this.#caption?.remove();
      this.#caption = caption;
      this.#watcher.connect(this.findTarget());
      this.#applyStyle();
      view.invalidate();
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
      if (this.#unwatch) return;
      this.#watcher.disconnect();
      this.view.disconnect();
    });
  }

  /** The tag has become part of another's picture. */
  giveUpBox(): void {
    this.hostDisconnected();
    this.#watcher.disconnect();
    // The caption stays for as long as the tag has `text`, since the outermost tag may show it.
    this.#caption = undefined;
  }

  /** Has the tag follow the page until the signal aborts, even off screen, because another tag shows its picture. */
  keepFollowing(signal: AbortSignal): void {
    this.#watcher.keepFollowing(signal);
  }

  resized(size: Size): void {
    this.#boxSize = size;
    this.view.resize(size.width ? (this.#contentSize ?? size) : size);
  }

  seen(visible: boolean): void {
    this.view.setVisible(visible);
    this.#watcher.wake();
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

  arrange(layout: PlanLayout): void {
    // A tag that has just become a layer may get one more frame, which must not give it a box again.
    if (!this.#unwatch) return;
    this.#layout = layout;
    this.#applyStyle();
    const hadContent = !!this.#contentSize;
    this.#contentSize = this.#watcher.arrange(layout);
    const lostContent = hadContent && !this.#application && !this.#facts?.target;
    if (lostContent && this.#boxSize) this.view.resize(this.#boxSize);
    // The observer would only report it after this frame had been drawn at the old size.
    if (this.#contentSize && this.view.size) this.view.resize(this.#contentSize);
  }

  setSuspended(suspended: boolean): void {
    this.#suspended = suspended;
    this.#reportHalt();
  }

  setState(state: LoadState): void {
    if (!this.#states.setLoadState(state)) return;
    this.#reportHalt();
    this.#application?.report();
  }

  showPoster(shown: boolean): void {
    this.#poster.style.display = shown ? '' : 'none';
    this.#hasDrawn = !shown;
    if (shown || !this.#placeholder) return;
    this.#placeholder = undefined;
    if (this.#unwatch) this.#applyStyle();
  }

  emit(type: string, error?: Error): void {
    this.element.emit(type, error);
  }

  findTarget(): Target | undefined {
    const { element } = this;
    if (this.#application) return appliedTargetOf(element[NESTING], this.#application.element);
    this.#facts = signals.untracked(() => boxFactsOf(element, this.#caption));
    return this.#facts.target;
  }

  boxIsOutdated(): boolean {
    const before = this.#facts;
    if (!before) return false;
    const now = boxFactsOf(this.element, this.#caption);
    return boxStyle(now, this.#layout) !== boxStyle(before, this.#layout);
  }

  /** After a failure the last good picture would be of content that may have changed, so the content itself shows. */
  #reportHalt(): void {
    const failed = this.#states.loadState === 'error' && !(this.#caption && this.view.picture);
    this.#watcher.setHalted(failed || this.#suspended);
  }

  #applyStyle(): void {
    if (this.#facts) adoptStyle(this.#mount.root, boxStyle(this.#facts, this.#layout, this.#placeholder));
  }
}
