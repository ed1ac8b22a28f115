// Plays dialogs and popovers as they open and close.
import { loadStills, Presence, skipsMotion, type Stills, type Tag } from '../../src/kit.js';
import { overlaysOf } from './content.js';
import { playOf, secondsOf, stage, type Stage } from './play.js';

/** An opening waits this many milliseconds for its picture, and otherwise fades. */
const LONGEST_WAIT = 150;
/** While it is open, a new still is taken once it has not changed for this many milliseconds. */
const QUIET = 60;
const OWN = /^(id|class|style|slot|hidden|apply-?to|subject|width|height|on.*)$/i;
const EVERYTHING = { attributes: true, childList: true, characterData: true, subtree: true };

const isOpen = (overlay: HTMLElement): boolean => overlay.isConnected && overlay.matches('dialog[open],:popover-open');

/** What the tag has been given, as attributes or as properties. */
function attributesOf(tag: Tag): Stills.Attributes {
  const given = Object.keys(Reflect.get(tag.constructor, 'params')).filter((name) => !OWN.test(name));
  return Object.fromEntries(given.map((name) => [name, tag.givenValue(name)]));
}

/** One time that an overlay is open, and its closing. */
class Showing {
  readonly #open = new AbortController();
  readonly #edits = new MutationObserver((records) => this.#edited(records));
  #staging?: AbortController;
  #stage?: Stage;
  #where?: Stills.Whereabouts;
  #timer?: number;
  #leaving?: Presence;

  constructor(
    private readonly tag: Tag,
    private readonly overlay: HTMLElement,
  ) {
    const options = { capture: true, passive: true, signal: this.#open.signal };
    const view = overlay.ownerDocument.defaultView!;
    for (const type of ['input', 'scroll', 'load']) overlay.addEventListener(type, this.#outdate, options);
    view.addEventListener('resize', this.#outdate, options);
    view.addEventListener('scroll', this.#follow, options);
  }

  /** An overlay that was open from the start does not play in. */
  async open(plays: boolean): Promise<void> {
    const { tag, overlay } = this;
    const arrived = plays && (await playOf(overlay).to(1, { attributes: attributesOf(tag), wait: LONGEST_WAIT }));
    if (this.#open.signal.aborted) return;
    this.#edits.observe(overlay, EVERYTHING);
    await this.#keepStill();
    if (arrived && !this.#open.signal.aborted) tag.emit('ended');
  }

  /** Plays the last still out, or with none cuts. */
  async close(): Promise<void> {
    const staged = this.#stage;
    this.#stopWatching();
    if (staged) {
      staged.cover.place(this.#where!, staged.still.found.area, staged.still.found.width);
      staged.cover.show(this.#where!.opacity);
      this.#leaving = new Presence((progress) => Object.assign(staged.tag, { progress }));
      if (!(await this.#leaving.travel(0, secondsOf(attributesOf(this.tag))))) return;
    }
    this.#staging?.abort();
    this.tag.emit('ended');
  }

  dispose(): void {
    this.#stopWatching();
    this.#leaving?.set(0);
    this.#staging?.abort();
  }

  #stopWatching(): void {
    if (!this.#open.signal.aborted) playOf(this.overlay).cancel();
    this.#open.abort();
    this.#edits.disconnect();
    clearTimeout(this.#timer);
  }

  #edited(records: MutationRecord[]): void {
    if (isOpen(this.overlay) && records.some(({ attributeName }) => attributeName !== 'open')) this.#outdate();
  }

  readonly #follow = (): void => {
    if (isOpen(this.overlay)) this.#where = this.#stage?.code.whereIs(this.overlay);
  };

  readonly #outdate = (): void => {
    this.#staging?.abort();
    this.#stage = undefined;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#keepStill(), QUIET);
  };

  async #keepStill(): Promise<void> {
    if (skipsMotion()) return;
    const staging = new AbortController();
    this.#staging?.abort();
    this.#staging = staging;
    const options = { attributes: attributesOf(this.tag), presence: 1, alone: true };
    const staged = await stage(this.overlay, options, staging.signal).catch(() => undefined);
    if (!staged) return staging.abort();
    // Whole, it asks for no frames.
    staged.tag.progress = 1;
    if (staging.signal.aborted || !isOpen(this.overlay)) return;
    this.#stage = staged;
    this.#follow();
  }
}

/** Watches the tree that a tag is in for its overlays, until `signal` aborts. */
function watchOverlays(tag: Tag, signal: AbortSignal): void {
  const open = new Map<HTMLElement, Showing>();
  const closed = new Map<HTMLElement, Showing>();

  function look(plays: boolean): void {
    if (signal.aborted) return;
    const overlays = tag.sharedValue('disabled') ? [] : overlaysOf(tag);
    // The code must be there before the first opening.
    if (overlays.length && !skipsMotion()) loadStills().catch(() => {});
    for (const [overlay, showing] of open) {
      if (isOpen(overlay)) continue;
      open.delete(overlay);
      closed.set(overlay, showing);
      void showing.close().then(() => closed.get(overlay) === showing && closed.delete(overlay));
    }
    for (const overlay of overlays.filter((each) => isOpen(each) && !open.has(each))) {
      const showing = new Showing(tag, overlay);
      closed.get(overlay)?.dispose();
      open.set(overlay, showing);
      void showing.open(plays);
    }
  }

  // Both come before the next paint. A click's own listener ends before the popover has changed.
  const tree = tag.sharedValue('applyTo') ? tag.getRootNode() : tag;
  const observer = new MutationObserver(() => look(true));
  observer.observe(tree, { attributeFilter: ['open'], childList: tree === tag, subtree: true });
  tree.addEventListener('beforetoggle', () => requestAnimationFrame(() => look(true)), { capture: true, signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    for (const showing of [...open.values(), ...closed.values()]) showing.dispose();
  });
  look(false);
}

/** Has a tag play the overlays that it wraps or is applied to, for as long as it is in a page. */
export function playOverlays(element: HTMLElement): void {
  const tag = element as Tag;
  let watching: AbortController | undefined;
  let selector: unknown;

  function hostDisconnected(): void {
    watching?.abort();
    watching = undefined;
  }

  function hostUpdated(): void {
    if (!tag.isConnected || (watching && selector === tag.sharedValue('applyTo'))) return;
    hostDisconnected();
    selector = tag.sharedValue('applyTo');
    watching = new AbortController();
    watchOverlays(tag, watching.signal);
  }

  tag.addController({ hostUpdated, hostDisconnected });
}
