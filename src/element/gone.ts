import { oncePerPage } from '../core/once-per-page.js';
import { signals } from '../core/signals.js';
import { within } from '../core/within.js';
import { conceal } from '../dom/conceal.js';
import { Fade } from '../dom/fade.js';
import { applications } from './application.js';
import type { EffectElement } from './effect-element.js';
import { HOST } from './internals.js';
import { Presence, skipsMotion } from './presence.js';
import type { Tag } from './tag.js';

/** How many milliseconds a play waits for its picture. It starts as a CSS fade after that. */
const LONGEST_WAIT = 600;
/** A tag that is whole has stepped aside, and needs a reason to make its picture. */
const ALMOST_WHOLE = 0.9999;

export interface GoneOptions {
  /** The seconds that the whole way takes. */
  seconds(): number;
  /** How much shows when the tag is first told to go, if that may not be all. */
  shown?(): number;
}

const controllers = oncePerPage('gone controllers', () => new WeakMap<Element, Gone>());

/** Plays a tag out when its `gone` flag is set, and in when that is removed. Make it in the tag's constructor. */
export class Gone {
  readonly #tag: Tag;
  readonly #presence = new Presence(() => this.#tag.root[HOST]?.view.redraw());
  readonly #state = signals.signal<'unused' | 'leaving' | 'gone' | 'arriving' | 'back'>('unused');
  readonly #veil = new Fade();
  #wasWanted?: boolean;
  #play?: AbortController;
  #played?: Promise<void>;
  #show?: () => void;

  static of = (element: Element): Gone | undefined => controllers.get(element);

  constructor(
    tag: EffectElement & { readonly gone: boolean },
    private readonly options: GoneOptions,
  ) {
    this.#tag = tag as EffectElement as Tag;
    this.#tag.addController(this);
    controllers.set(tag, this);
  }

  /** From 0, gone, to 1, at an even pace. `undefined` until the flag has been set. Plans follow it, and the next two. */
  get presence(): number | undefined {
    return this.#state.value === 'unused' ? undefined : this.#presence.value;
  }

  get playing(): boolean {
    return this.#state.value === 'leaving' || this.#state.value === 'arriving';
  }

  /** It is gone, or on its way out. */
  get leaving(): boolean {
    return this.#state.value === 'leaving' || this.#state.value === 'gone';
  }

  /** The tag's flag. */
  get wanted(): boolean {
    return Reflect.get(this.#tag, 'gone') as boolean;
  }

  /** What it has hidden may stay in the page. */
  hostDisconnected(): void {
    this.#show?.();
    this.#show = undefined;
  }

  hostUpdated(): void {
    // Its copies play for a tag with `apply-to`.
    if (this.#tag.sharedValue('applyTo')) return;
    if (this.#state.peek() === 'gone' && this.#tag.isConnected) this.#show ??= conceal(this.#element);
    const { wanted } = this;
    const before = this.#wasWanted;
    this.#wasWanted = wanted;
    if (wanted === !!before) return;
    this.#setInert(wanted);
    if (before === undefined) this.#rest(true);
    else this.#played = this.#playTo(wanted);
  }

  /** Resolves once no play is under way, and says whether one was. */
  async whenEnded(): Promise<boolean> {
    const { playing } = this;
    while (this.playing) await this.#played;
    return playing;
  }

  async #whenDrawn(): Promise<void> {
    const { root } = this.#tag;
    await root.updateComplete;
    await root[HOST]?.view.whenDrawn();
  }

  /** The element that goes. */
  get #element(): Element {
    return applications.get(this.#tag)?.element ?? this.#tag;
  }

  async #playTo(gone: boolean): Promise<void> {
    const tag = this.#tag;
    const presence = this.#presence;
    const before = this.#state.peek();
    const turns = before === 'leaving' || before === 'arriving';
    const play = new AbortController();
    this.#play?.abort();
    this.#play = play;
    const from = before === 'unused' || before === 'back' ? (this.options.shown?.() ?? 1) : presence.value;
    presence.set(Math.min(from, ALMOST_WHOLE));
    this.#state.value = gone ? 'leaving' : 'arriving';
    this.#show?.();
    this.#show = undefined;
    this.#veil.set(this.#element, before === 'gone' ? 0 : 1);
    // Without a picture, the tag fades its content only while it follows the page.
    tag.root[HOST]?.keepFollowing(play.signal);
    if (!turns && !skipsMotion()) await within(LONGEST_WAIT, this.#whenDrawn());
    if (play.signal.aborted) return;
    this.#veil.set(undefined, 1);
    const arrived = await presence.travel(gone ? 0 : 1, this.options.seconds());
    if (!arrived || play.signal.aborted) return;
    this.#rest(gone);
    tag.requestUpdate();
    play.abort();
    tag.emit('ended');
  }

  #rest(gone: boolean): void {
    this.#presence.set(gone ? 0 : 1);
    this.#state.value = gone ? 'gone' : 'back';
    if (gone && this.#tag.isConnected) this.#show = conceal(this.#element);
  }

  /** On the slot it holds for all content, and the page's own `inert` is left alone. */
  #setInert(inert: boolean): void {
    for (const slot of this.#tag.shadowRoot!.querySelectorAll('slot')) slot.inert = inert;
  }
}
