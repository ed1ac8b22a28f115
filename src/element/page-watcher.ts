import { Chunk } from '../core/chunk.js';
import type { Size } from '../core/frame.js';
import type { PlanLayout } from '../core/layout.js';
import { lineage } from '../core/lineage.js';
import type { Scope } from '../core/scope.js';
import type { Mount } from '../dom/mount.js';
import type { Target } from '../dom/target.js';
import { watchPage, type WatcherHandle } from '../dom/watch.js';
import type { Picture } from '../picture/picture.js';
import type { View } from '../runtime/view.js';
import type { EffectNode, UsePage } from '../stack/definition.js';
import { asksAboutPage, chunksToPlan, planTag } from '../stack/plan-tag.js';
import { chunksToRead, OverlayController } from './overlay-controller.js';
import { MOTIONS } from './internals.js';
import type { PageFacts } from './page-facts.js';
import type { TagStates } from './tag-states.js';
import { withParts, type Tag } from './tag.js';

const factsChunk = new Chunk(() => import('./page-facts.js'));

/** A target with more elements than this is compared only after events inside it, and by the timer. */
const MANY_ELEMENTS = 200;

/** A tag's target and the rules for its box both depend on the page's CSS. */
interface WatcherHost {
  findTarget(): Target | undefined;
  boxIsOutdated(): boolean;
}

/** Reads the page for each plan of an outermost tag, and asks for a new plan when what it has read changes. */
export class PageWatcher {
  #target?: Target;
  #overlay?: OverlayController;
  #facts?: PageFacts;
  #watch?: WatcherHandle;
  #printing?: AbortController;
  /** How many other plans show this tag's picture. */
  #readers = 0;
  #halted = false;

  constructor(
    private readonly tag: Tag,
    private readonly mount: Mount,
    private readonly view: View,
    private readonly states: TagStates,
    private readonly host: WatcherHost,
  ) {}

  /** The tag has joined a page, or what is in it has changed. */
  connect(target?: Target): void {
    const element = target?.element ?? this.tag;
    this.#setTarget(target);
    this.#watch?.stop();
    this.#watch = watchPage({
      element,
      observed: target ? [...new Set([target.child ?? element, element])] : [],
      needed: () => this.#isNeeded(),
      inherits: (property) => !!this.#target || this.#hasLiveValues() || property.startsWith('background'),
      reads: (inner) =>
        inner === this.#target?.child || (!!this.#overlay?.readsInside && lineage(inner).includes(element)),
      // A picture that lies outside a scroller, or is fixed, is not scrolled with its element.
      scrolls: element !== this.tag && element.matches('tr,input,textarea,select,dialog,[popover]'),
      costly: !!target && element.getElementsByTagName('*').length > MANY_ELEMENTS,
      check: () => this.#check(),
    });
  }

  disconnect(): void {
    this.#watch?.stop();
    this.#watch = undefined;
    this.#facts = undefined;
    this.#setTarget(undefined);
  }

  wake(): void {
    this.#watch?.wake();
  }

  keepFollowing(signal: AbortSignal): void {
    this.#readers++;
    signal.addEventListener('abort', () => this.#readers--);
    this.wake();
  }

  /** Loads the code that the tag needs, then measures the page, and plans the tag from that. */
  plan(node: EffectNode, scope: Scope): Picture | undefined {
    // An export, or a tag that has this one as an input, makes plans of its own.
    const isViewsPlan = scope.owner === this.view.planner;
    if (this.#watch && this.tag.isConnected) this.#setTarget(this.host.findTarget());
    const target = this.#target;
    const overlay = this.#overlay;
    const hasCode = this.#useChunks(node, scope);
    const measurement = target && overlay!.read(target, node, scope);
    // With no target, a tag that has content has left the page.
    if (!hasCode || (target ? !measurement : /^(content|media)$/.test(node.source))) return;
    let facts: PageFacts | undefined;
    const usePage: UsePage = () => {
      const code = factsChunk.use(scope);
      facts ??= code && new code.PageFacts(target?.element ?? this.tag, this.mount.box, measurement);
      if (isViewsPlan) this.#facts = facts;
      return facts?.page;
    };
    if (isViewsPlan) this.#facts = undefined;
    const picture = planTag(node, scope, usePage);
    // Only a plan finds a motion in a value that is in no table, such as a shader's uniform.
    for (const tag of withParts(this.tag)) tag[MOTIONS]?.chunk?.use(scope);
    if (target?.kind === 'area' && node.definition.kind === 'background') scope.layout.paint = 'replace';
    if (isViewsPlan) this.wake();
    return overlay ? overlay.pictureFor(scope, picture) : picture;
  }

  arrange(layout: PlanLayout): Size | undefined {
    return this.#overlay?.arrange(layout);
  }

  setHalted(halted: boolean): void {
    this.#halted = halted;
    this.#overlay?.setHalted(halted);
    this.wake();
  }

  /** Asks for all the chunks of a plan at once, and says whether they are there. */
  #useChunks(node: EffectNode, scope: Scope): boolean {
    const chunks = [
      ...(this.#target ? chunksToRead(this.#target) : []),
      ...chunksToPlan(node, scope),
      ...(asksAboutPage(node) ? [factsChunk] : []),
      ...withParts(this.tag).flatMap((tag) => [tag.definition.chunk, tag[MOTIONS]?.chunk]),
    ];
    const missing = chunks.filter((chunk) => chunk && !chunk.use(scope));
    return missing.length === 0;
  }

  #hasLiveValues(): boolean {
    return withParts(this.tag).some((tag) => tag.css.live);
  }

  #isNeeded(): boolean {
    if (this.#overlay?.fragile) return true;
    const shows = this.view.visible || this.#readers > 0;
    return shows && (!!this.#target || !!this.#facts?.asked || this.#hasLiveValues());
  }

  #setTarget(target?: Target): void {
    this.#target = target;
    if (target?.element === this.#overlay?.element) return;
    this.#overlay?.dispose();
    this.#printing?.abort();
    this.#overlay = undefined;
    if (!target) return;
    const { element } = target;
    const mark = (): string | undefined => (element === this.tag ? this.states.selector : undefined);
    const overlay = new OverlayController(element, this.mount, this.view, mark, (aside) =>
      this.states.set('aside', aside),
    );
    this.#overlay = overlay;
    overlay.setHalted(this.#halted);
    this.#printing = new AbortController();
    for (const type of ['beforeprint', 'afterprint'])
      element.ownerDocument.defaultView?.addEventListener(
        type,
        () => overlay.setPrinting(type === 'beforeprint'),
        this.#printing,
      );
  }

  #check(): boolean {
    if (!this.tag.isConnected) return false;
    const valuesChanged = withParts(this.tag).filter((tag) => tag.css.check()).length > 0;
    const factsChanged = !!this.#facts?.changed;
    if (factsChanged) this.view.invalidate();
    const before = this.#overlay?.latest;
    const contentChanged = !!this.#target && this.#overlay!.check(this.#target);
    if (before && before !== this.#overlay!.latest && this.host.boxIsOutdated()) this.view.invalidate();
    return valuesChanged || factsChanged || contentChanged;
  }
}
